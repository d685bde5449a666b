// Myomer: the heat, coolant, power and damage inside a mech. MIT OR Apache-2.0.
//
// Errors    A call returns a MyomerStatus. Below 0 it has done nothing, and myomer_error_message() says why.
// Pointers  NULL is refused unless a parameter is called optional. Any other pointer must be valid.
// Text      UTF-8, ended by a NUL. A call that writes text sets the optional `length` to its bytes without the NUL,
//           even when `capacity` is too small for both. So a NULL buffer of capacity 0 asks for the length.
// Structs   One that begins with `size` may grow. Zero it and set that first: MyomerPose pose = {.size = sizeof pose};
// Objects   Free each with its own call, in any order. Freeing NULL does nothing.
// Handles   Parts and attributes are numbers that hold for one design. Look them up by name after loading it.
// Threads   None is started. A design may be shared; any other object takes one call at a time, from any thread.
// Axes      x runs east, y north and z up, in metres. Angles are in degrees, and headings clockwise from north.

#ifndef MYOMER_H
#define MYOMER_H

// Written by cbindgen. To renew it: MYOMER_BLESS=1 cargo test -p myomer-c

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Stands for no part, or for no shooter.
#define MYOMER_NONE 4294967295

// A rule: no weapon jams.
#define MYOMER_RULE_NO_JAMS 1

// A rule: no ammo bin explodes.
#define MYOMER_RULE_NO_COOK_OFF 2

// A rule that brings back a fault of 1995: the searchlight never lights.
#define MYOMER_RULE_DEAD_SEARCHLIGHT 4

// A rule that brings back a fault of 1995: a charge left above a newly selected gear never loads again.
#define MYOMER_RULE_OVERCHARGE_DEADLOCK 8

// How a call went. Below 0 is an error; later releases may add more.
enum MyomerStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It worked.
  MYOMER_STATUS_OK = 0,
  // There is no event or cue left to take.
  MYOMER_STATUS_NO_MORE = 1,
  // A pointer was NULL.
  MYOMER_STATUS_NULL_POINTER = -1,
  // The buffer is too small. Nothing is lost: call again with a larger one.
  MYOMER_STATUS_SHORT_BUFFER = -2,
  // A handle, a number or a struct's `size` is out of range, or text is not UTF-8.
  MYOMER_STATUS_BAD_ARGUMENT = -3,
  // Nothing has that name. The message suggests the nearest.
  MYOMER_STATUS_UNKNOWN_NAME = -4,
  // The design was refused. The message lists every fault, with its line.
  MYOMER_STATUS_BAD_DESIGN = -5,
  // The command makes no sense for this design.
  MYOMER_STATUS_BAD_COMMAND = -6,
  // The snapshot is damaged, too new, or of another design.
  MYOMER_STATUS_BAD_SNAPSHOT = -7,
  // The update is damaged, or for another mech, design or model version.
  MYOMER_STATUS_BAD_UPDATE = -8,
  // A bug in Myomer. Free the objects that the call was given, and please report the message.
  MYOMER_STATUS_INTERNAL = -9,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MyomerStatus MyomerStatus;
#else
typedef int32_t MyomerStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What happened, and the fields of MyomerEvent that go with it. Skip a kind that you do not know.
enum MyomerEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // One that only the JSON form can tell.
  MYOMER_EVENT_KIND_OTHER = 0,
  // A weapon fired: `shot`, and its heat as `amount`. Hand the shot back as an impact where it lands.
  MYOMER_EVENT_KIND_FIRED = 1,
  // A weapon jammed in place of firing.
  MYOMER_EVENT_KIND_JAMMED = 2,
  // A jam has been cleared.
  MYOMER_EVENT_KIND_EJECTED = 3,
  // A weapon has no round left.
  MYOMER_EVENT_KIND_EMPTY = 4,
  // A body warmed to its degradation temperature.
  MYOMER_EVENT_KIND_DEGRADED = 5,
  // A weapon, generator, sensor or the myomers reached failure heat, and stopped.
  MYOMER_EVENT_KIND_SHUTDOWN = 6,
  // Any other body reached failure heat.
  MYOMER_EVENT_KIND_OVERHEATED = 7,
  // A body has cooled from failure heat.
  MYOMER_EVENT_KIND_RECOVERED = 8,
  // A consumer's power is no longer ready.
  MYOMER_EVENT_KIND_POWER_LOST = 9,
  // A consumer's power is ready again.
  MYOMER_EVENT_KIND_POWER_RESTORED = 10,
  // A generator shorted.
  MYOMER_EVENT_KIND_SHORTED = 11,
  // A body's leak lamp lit.
  MYOMER_EVENT_KIND_LEAK = 12,
  // A flush began: draw the bluish cloud at torso height.
  MYOMER_EVENT_KIND_FLUSH_STARTED = 13,
  // The flush was released, or the tank ran dry.
  MYOMER_EVENT_KIND_FLUSH_ENDED = 14,
  // The mech turned a command down: `cause`.
  MYOMER_EVENT_KIND_REFUSED = 15,
  // An impact landed on a zone: `shot`, `shooter`.
  MYOMER_EVENT_KIND_HIT = 16,
  // A hit went through to a subsystem: `amount`, `shooter`.
  MYOMER_EVENT_KIND_CRITICAL = 17,
  // Show an explosion: `resource`, `point`, `delay`, `shooter`.
  MYOMER_EVENT_KIND_EXPLOSION = 18,
  // An ammo bin will cook off unless it cools.
  MYOMER_EVENT_KIND_COOKING = 19,
  // An ammo bin blew up, for the damage in `amount`.
  MYOMER_EVENT_KIND_EXPLODED = 20,
  // A subsystem or zone was lost: `cause`, `shooter`.
  MYOMER_EVENT_KIND_DESTROYED = 21,
  // The mech died of losing this part: `cause`, `shooter`.
  MYOMER_EVENT_KIND_KILLED = 22,
  // The mech is back in its spawn state.
  MYOMER_EVENT_KIND_RESET = 23,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MyomerEventKind MyomerEventKind;
#else
typedef uint32_t MyomerEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How much of the simulation a pilot has to deal with.
enum MyomerExperience
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // No heat, jams or criticals, and the engineering buttons are locked.
  MYOMER_EXPERIENCE_NOVICE = 0,
  // No heat or jams.
  MYOMER_EXPERIENCE_STANDARD = 1,
  // Everything, and consumers find another generator by themselves.
  MYOMER_EXPERIENCE_VETERAN = 2,
  // Everything, by hand.
  MYOMER_EXPERIENCE_EXPERT = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MyomerExperience MyomerExperience;
#else
typedef uint32_t MyomerExperience;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a hit does its harm.
enum MyomerDamageType
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Running into something.
  MYOMER_DAMAGE_TYPE_COLLISION = 0,
  // Shells and slugs.
  MYOMER_DAMAGE_TYPE_BALLISTIC = 1,
  // Missiles and exploding ammunition.
  MYOMER_DAMAGE_TYPE_EXPLOSIVE = 2,
  // Laser beams.
  MYOMER_DAMAGE_TYPE_LASER = 3,
  // Particle beams.
  MYOMER_DAMAGE_TYPE_ENERGY = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MyomerDamageType MyomerDamageType;
#else
typedef uint32_t MyomerDamageType;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A checked design. Any number of mechs and threads may share one.
typedef struct MyomerDesign MyomerDesign;

// Writes the updates for one mech's replicants.
typedef struct MyomerMaster MyomerMaster;

// One simulated mech.
typedef struct MyomerMech MyomerMech;

// What can be seen of a mech that is simulated elsewhere.
typedef struct MyomerReplicant MyomerReplicant;

// A mech's whole state in memory, with its waiting commands.
typedef struct MyomerSnapshot MyomerSnapshot;

// One pull of a trigger. It stands alone, so it can land after its shooter has gone.
typedef struct MyomerShot {
  // The damage of all its projectiles together.
  double damage;
  // A MyomerDamageType.
  uint32_t damage_type;
  // The id of the mech that fired.
  uint32_t shooter;
  // How many projectiles share the damage.
  uint32_t count;
  // The weapon's slot in the shooter's roster; 0 if no weapon fired it.
  uint16_t weapon;
  // The explosion resource to show where it lands; 0 for none.
  uint16_t explosion;
  // Room to grow. Pass it on as it came, or leave it 0.
  uint32_t reserved[4];
} MyomerShot;

// A shot that has reached a mech.
typedef struct MyomerImpact {
  // Set it to the struct's sizeof.
  uint32_t size;
  // The part handle of the zone that it hit. With MYOMER_NONE, area and direction decide.
  uint32_t zone;
  // The shot, from the shooter's `fired` event.
  struct MyomerShot shot;
  // Where it hit. It is only passed on to the explosions.
  double point[3];
  // The way that it was travelling, of any length. All zeros is no direction.
  double direction[3];
} MyomerImpact;

// A subsystem or zone. Its strings last as long as the design.
typedef struct MyomerPartInfo {
  // Set it to the struct's sizeof.
  uint32_t size;
  // Its place in the roster, which a shot's `weapon` gives; 0 for a zone.
  uint32_t slot;
  // Its name.
  const char *name;
  // Its kind, such as "ppc", or "zone".
  const char *kind;
  // For a weapon, the metres at which its shots have faded to nothing. 0 for any other part.
  double reach;
  // Its shots' metres a second, or 0 for a beam, which hits at once.
  double speed;
  // Whether they seek the locked target.
  bool guided;
  // Whether it fires backwards.
  bool rear;
} MyomerPartInfo;

// An entry of the catalogue. Its strings last as long as the design.
typedef struct MyomerAttributeInfo {
  // Set it to the struct's sizeof.
  uint32_t size;
  // The part that has it, or MYOMER_NONE for the mech's own.
  uint32_t part;
  // Such as "PPC/temperature".
  const char *path;
  // Its unit, or "".
  const char *unit;
  // What it can be: "0 to 1", or its words in the order of their numbers.
  const char *values;
  // What it means.
  const char *meaning;
  // The least number that it reads as, which may be infinite.
  double min;
  // The greatest.
  double max;
  // False where the number stands for a flag or a word.
  bool is_number;
  // Whether a replicant has it too.
  bool replicated;
} MyomerAttributeInfo;

// Something that happened. A field that its kind does not have is 0, "" or MYOMER_NONE.
typedef struct MyomerEvent {
  // Set it to the struct's sizeof.
  uint32_t size;
  // What happened.
  MyomerEventKind kind;
  // The mech's tick count once the step in which it happened was over.
  uint64_t tick;
  // The part that it happened to.
  uint32_t part;
  // The id of the mech that did it.
  uint32_t shooter;
  // What was fired, or what landed.
  struct MyomerShot shot;
  // Heat or damage.
  double amount;
  // Where to show the explosion.
  double point[3];
  // Seconds to wait before showing it.
  double delay;
  // A word that lasts for good, such as "critical", "cook-off" or "no-free-tap".
  const char *cause;
  // Which explosion to show: the weapon's `explosion` key.
  uint32_t resource;
} MyomerEvent;

// What a mech is spawned with. Start from myomer_setup_default().
typedef struct MyomerSetup {
  // Set it to the struct's sizeof.
  uint32_t size;
  // The host's number for this mech. Its shots carry it, and it varies the random streams.
  uint32_t id;
  // The seed of all randomness.
  uint64_t seed;
  // A MyomerExperience.
  uint32_t experience;
  // Any of MYOMER_RULE_*, or-ed together.
  uint32_t rules;
  // The temperature of the air, in kelvin.
  double ambient;
  // Where it spawns, and where a reset returns it.
  double x;
  // The same, north.
  double y;
  // Its heading there.
  double heading;
  // Its metres a second there.
  double speed;
} MyomerSetup;

// Where a mech is and where it points.
typedef struct MyomerPose {
  // Set it to the struct's sizeof.
  uint32_t size;
  // False once a vital part is lost.
  bool alive;
  // Metres east.
  double x;
  // Metres north.
  double y;
  // Where the legs point.
  double heading;
  // Metres a second along the heading.
  double speed;
  // The heading as a unit vector: east, then north.
  double forward[2];
  // The torso's angle to the right of the heading.
  double twist;
  // The torso's angle above the horizon.
  double elevation;
  // Where the weapons point, clockwise from north: heading, twist and sway.
  double aim_bearing;
  // Where the weapons point, above the horizon: elevation and sway.
  double aim_elevation;
} MyomerPose;

// What a host needs in order to decide who sees whom.
typedef struct MyomerSenses {
  // Set it to the struct's sizeof.
  uint32_t size;
  // The HUD: 0 steady, 1 flickering, 2 dark.
  uint8_t hud;
  // Whether a searchlight is lit.
  bool searchlight;
  // Whether a thermal sight is working.
  bool thermal_sight;
  // Metres that the radar reaches now.
  double radar_range;
  // How hot the mech looks to others, in kelvin.
  double signature;
} MyomerSenses;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's release, such as "0.1.0".
const char *myomer_version(void);

// Rises whenever the same inputs would give other results. Digests and replicant updates hold within one.
uint32_t myomer_model_version(void);

// Queues any command for the next tick, as JSON of 64 KiB at most: {"do": "eject", "on": "SRM1"}.
// One that the mech turns down succeeds here, and gives a `refused` event.
MyomerStatus myomer_mech_command(struct MyomerMech *mech, const char *json);

// The same, for the step that starts at `tick`, or the next if that has passed.
MyomerStatus myomer_mech_command_at(struct MyomerMech *mech, uint64_t tick, const char *json);

// Sets the four axes, each from -1 (reverse, left, left, down) to 1. They stay until changed.
MyomerStatus myomer_mech_steer(struct MyomerMech *mech,
                               double throttle,
                               double turn,
                               double twist,
                               double elevate);

// Holds or releases one weapon's trigger.
MyomerStatus myomer_mech_trigger(struct MyomerMech *mech, uint32_t weapon, bool held);

// Holds or releases the triggers of a group from 1 to 99, or with 0 of every weapon.
MyomerStatus myomer_mech_trigger_group(struct MyomerMech *mech, uint32_t group, bool held);

// Holds or releases the flush.
MyomerStatus myomer_mech_flush(struct MyomerMech *mech, bool held);

// Puts the mech where the host's physics has it, at the start of the next tick.
MyomerStatus myomer_mech_place(struct MyomerMech *mech, double x, double y, double heading, double speed);

// Lands a shot on this mech in the next tick.
MyomerStatus myomer_mech_impact(struct MyomerMech *mech, const struct MyomerImpact *impact);

// Loads a built-in design: "black-hawk" or "mad-cat".
MyomerStatus myomer_design_stock(const char *name, struct MyomerDesign **out);

// Loads the content of a .toml, .mtf, .ssw or packed file, of 4 MiB at most. No file is opened: messages cite
// `file_name`, and its extension tells the format where the content does not.
MyomerStatus myomer_design_load(const void *bytes,
                                size_t length,
                                const char *file_name,
                                struct MyomerDesign **out);

// Frees a design. What was made from it keeps working.
void myomer_design_free(struct MyomerDesign *design);

// Writes what was doubtful about the design's file, or "".
MyomerStatus myomer_design_warnings(const struct MyomerDesign *design,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

// Finds a subsystem or zone by its name, or by "panel:N", "loop:N" or "generator:N".
MyomerStatus myomer_design_part(const struct MyomerDesign *design, const char *name, uint32_t *out);

// The number of parts. Their handles count from 0: subsystems in roster order, then zones.
MyomerStatus myomer_design_part_count(const struct MyomerDesign *design, uint32_t *out);

// Describes a part.
MyomerStatus myomer_design_part_info(const struct MyomerDesign *design,
                                     uint32_t part,
                                     struct MyomerPartInfo *out);

// The share of its damage that a weapon's shot does at a distance. Scale the shot by it before its impact.
MyomerStatus myomer_design_strength_at(const struct MyomerDesign *design,
                                       uint32_t weapon,
                                       double metres,
                                       double *out);

// Finds an attribute by its path, such as "PPC/temperature" or "mech/speed".
MyomerStatus myomer_design_attribute(const struct MyomerDesign *design, const char *path, uint32_t *out);

// The number of attributes in the design's catalogue. Their handles count from 0.
MyomerStatus myomer_design_attribute_count(const struct MyomerDesign *design, uint32_t *out);

// Describes an attribute.
MyomerStatus myomer_design_attribute_info(const struct MyomerDesign *design,
                                          uint32_t attribute,
                                          struct MyomerAttributeInfo *out);

// Takes out the oldest event, or returns MYOMER_STATUS_NO_MORE. At least 256 are kept; past that the oldest go.
MyomerStatus myomer_mech_next_event(struct MyomerMech *mech,
                                    struct MyomerEvent *out);

// Takes out the events as a JSON list, oldest first. After a short buffer, the next call gives those same events.
MyomerStatus myomer_mech_events_json(struct MyomerMech *mech,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

// How many events were dropped because nobody took them in time.
MyomerStatus myomer_mech_events_dropped(const struct MyomerMech *mech, uint64_t *out);

// Fills in the defaults: an expert at the origin, facing north, in air of 300 K.
MyomerStatus myomer_setup_default(struct MyomerSetup *out);

// Spawns a mech, cold and whole.
MyomerStatus myomer_mech_create(const struct MyomerDesign *design,
                                const struct MyomerSetup *setup,
                                struct MyomerMech **out);

// Frees a mech.
void myomer_mech_free(struct MyomerMech *mech);

// Runs so many ticks of 1/60 s. It allocates nothing.
MyomerStatus myomer_mech_step(struct MyomerMech *mech, uint32_t ticks);

// Runs the ticks that a frame is worth, 15 at most. The optional `ticks` is set to how many, and the optional
// `fraction` to the part of a tick left over, for interpolating the picture.
MyomerStatus myomer_mech_advance(struct MyomerMech *mech,
                                 double frame_seconds,
                                 uint32_t *ticks,
                                 double *fraction);

// The number of ticks that it has run.
MyomerStatus myomer_mech_tick(const struct MyomerMech *mech, uint64_t *out);

// Reads an attribute as a number: a flag is 0 or 1, and a word its place in the catalogue's `values`.
MyomerStatus myomer_mech_read(const struct MyomerMech *mech, uint32_t attribute, double *out);

// Reads an attribute as text, such as "loaded", "true" or "77".
MyomerStatus myomer_mech_read_text(const struct MyomerMech *mech,
                                   uint32_t attribute,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

// Where the mech is and where it points.
MyomerStatus myomer_mech_pose(const struct MyomerMech *mech, struct MyomerPose *out);

// What the mech can see with, and how it shows to others.
MyomerStatus myomer_mech_senses(const struct MyomerMech *mech, struct MyomerSenses *out);

// Writes the engineering panels as a JSON list. Each button has the `command` that a press should send.
MyomerStatus myomer_mech_panels_json(const struct MyomerMech *mech,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

// Writes the warnings as a JSON list, most urgent first. Each has its `text`, and a `cure` to send or null.
MyomerStatus myomer_mech_warnings_json(const struct MyomerMech *mech,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *length);

// Writes the HUD's pips as a JSON list, against a target so many metres away, or with a negative number none.
MyomerStatus myomer_mech_pips_json(const struct MyomerMech *mech,
                                   double metres,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

// Makes a master, whose first update holds everything.
MyomerStatus myomer_master_create(struct MyomerMaster **out);

// Frees a master.
void myomer_master_free(struct MyomerMaster *master);

// Writes the next update, to send to every replicant. Updates may be lost, doubled or out of order.
MyomerStatus myomer_master_update(struct MyomerMaster *master,
                                  const struct MyomerMech *mech,
                                  void *buffer,
                                  size_t capacity,
                                  size_t *length);

// Writes an update that holds everything, for a replicant that joins late.
MyomerStatus myomer_master_keyframe(const struct MyomerMaster *master,
                                    const struct MyomerMech *mech,
                                    void *buffer,
                                    size_t capacity,
                                    size_t *length);

// Makes a replicant in the design's spawn state.
MyomerStatus myomer_replicant_create(const struct MyomerDesign *design, struct MyomerReplicant **out);

// Frees a replicant.
void myomer_replicant_free(struct MyomerReplicant *replicant);

// Takes in an update. Master and replicant must have the same design and model version.
MyomerStatus myomer_replicant_apply(struct MyomerReplicant *replicant, const void *bytes, size_t length);

// Takes out the oldest thing to show once, or returns MYOMER_STATUS_NO_MORE. It is of the kind FIRED,
// FLUSH_STARTED, DESTROYED or KILLED, and has a part or MYOMER_NONE. The last 1024 are kept.
MyomerStatus myomer_replicant_next_cue(struct MyomerReplicant *replicant,
                                       MyomerEventKind *kind,
                                       uint32_t *part);

// Reads an attribute that the catalogue marks as replicated, as myomer_mech_read() does, to a float's precision.
MyomerStatus myomer_replicant_read(const struct MyomerReplicant *replicant,
                                   uint32_t attribute,
                                   double *out);

// The master's tick in the newest update.
MyomerStatus myomer_replicant_tick(const struct MyomerReplicant *replicant, uint64_t *out);

// Whether every value has arrived at least once.
MyomerStatus myomer_replicant_is_complete(const struct MyomerReplicant *replicant, bool *out);

// Copies a mech's state into a new snapshot.
MyomerStatus myomer_snapshot_create(const struct MyomerMech *mech, struct MyomerSnapshot **out);

// Frees a snapshot.
void myomer_snapshot_free(struct MyomerSnapshot *snapshot);

// Copies the state over an earlier snapshot. It allocates nothing, unless more commands wait than ever did there.
MyomerStatus myomer_mech_snapshot(const struct MyomerMech *mech,
                                  struct MyomerSnapshot *snapshot);

// Returns to a snapshot of the same design. Events that were not taken are dropped.
MyomerStatus myomer_mech_restore(struct MyomerMech *mech, const struct MyomerSnapshot *snapshot);

// Writes the state, setup and waiting commands as versioned JSON, which every later release loads.
MyomerStatus myomer_mech_save(const struct MyomerMech *mech, char *buffer, size_t capacity, size_t *length);

// Makes the mech that myomer_mech_save() wrote. It needs the same design, and the length that was given then.
MyomerStatus myomer_mech_load(const struct MyomerDesign *design,
                              const void *bytes,
                              size_t length,
                              struct MyomerMech **out);

// A hash of the state. The same inputs give the same one on every platform, within one model version.
MyomerStatus myomer_mech_digest(const struct MyomerMech *mech, uint64_t *out);

// Why the last call that failed on this thread did, or "". It is valid until the next one fails.
const char *myomer_error_message(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MYOMER_H */
