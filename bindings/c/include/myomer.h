// Myomer: the heat, coolant, power and damage inside a mech. MIT OR Apache-2.0.
//
// Errors    A call returns a MyomerStatus. Below 0 it has done nothing, and myomer_error_message() says why.
// Pointers  NULL is refused unless a parameter is called optional. Any other pointer must be valid.
// Text      UTF-8, ended by a NUL. A call that writes text sets the optional `length` to its bytes without the NUL,
//           even when `capacity` is too small for both. So a NULL buffer of capacity 0 asks for the length.
// Structs   One that begins with `size` may grow. Zero it and set that first: MyomerPose pose = {.size = sizeof pose};
// Objects   Free each with its own call, in any order. Freeing NULL does nothing.
// Handles   Parts and attributes are numbers that hold for one design. Look them up by name after loading it.
// Threads   None is started. A design or a terrain may be shared; any other object takes one call at a time.
// Axes      x runs east, y north and z up, in metres. Angles are in degrees, and headings clockwise from north.

#ifndef MYOMER_H
#define MYOMER_H

// Written by cbindgen. To renew it: MYOMER_BLESS=1 cargo test -p myomer-c

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Stands for no part, or for no shooter.
#define MYOMER_NONE 4294967295

// The rate at which a mech steps.
#define MYOMER_TICKS_PER_SECOND 60

// A rule: no weapon jams.
#define MYOMER_RULE_NO_JAMS 1

// A rule: no ammo bin explodes.
#define MYOMER_RULE_NO_COOK_OFF 2

// A rule that brings back a fault of 1995: the searchlight never lights.
#define MYOMER_RULE_DEAD_SEARCHLIGHT 4

// A rule that brings back a fault of 1995: a charge left above a newly selected gear never loads again.
#define MYOMER_RULE_OVERCHARGE_DEADLOCK 8

// A rule that brings back a fault of 1995: all of a shooter's hits in a tick go to whoever was hit first.
// It works through myomer_land_impacts().
#define MYOMER_RULE_FIRST_VICTIM_TAKES_ALL 16

// The explosion resource to show where a shot hits the ground.
#define MYOMER_TERRAIN_EXPLOSION 6

// How a call went. Below 0 is an error; later releases may add more.
enum MyomerStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It worked.
  MYOMER_STATUS_OK = 0,
  // There is no event, cue or damage stream left to take.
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
  // The update or damage stream is damaged, or for another mech, design or model version.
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
  // A device began to run.
  MYOMER_EVENT_KIND_STARTED = 24,
  // A device stopped running.
  MYOMER_EVENT_KIND_STOPPED = 25,
  // A device shot missiles down: `shooter`, and in `shot` their `count` and `damage`.
  MYOMER_EVENT_KIND_INTERCEPTED = 26,
  // The mech came down, at the metres a second in `amount`.
  MYOMER_EVENT_KIND_LANDED = 27,
  // A part, or the whole mech, was repaired.
  MYOMER_EVENT_KIND_REPAIRED = 28,
  // A part, or the whole mech, was rearmed.
  MYOMER_EVENT_KIND_REARMED = 29,
  // A body's coolant, or the whole mech's, was refilled.
  MYOMER_EVENT_KIND_REFILLED = 30,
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

// Who may give a command.
enum MyomerAuthority
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The mech's own pilot, and so any player.
  MYOMER_AUTHORITY_PILOT = 0,
  // An instructor, who sets up faults and repairs.
  MYOMER_AUTHORITY_INSTRUCTOR = 1,
  // The host, which owns the world.
  MYOMER_AUTHORITY_HOST = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MyomerAuthority MyomerAuthority;
#else
typedef uint32_t MyomerAuthority;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Flies one mech: it finds its way, aims, fires and minds the heat.
typedef struct MyomerBot MyomerBot;

// Turns a host's frame times into whole ticks, for mechs that must step in turn.
typedef struct MyomerClock MyomerClock;

// A checked design. Any number of mechs and threads may share one.
typedef struct MyomerDesign MyomerDesign;

// Minds a mech's valves, generators, gears, leaks and jams, and says when to hold fire.
typedef struct MyomerEngineer MyomerEngineer;

// Writes the updates for one mech's replicants.
typedef struct MyomerMaster MyomerMaster;

// One simulated mech.
typedef struct MyomerMech MyomerMech;

// What can be seen of a mech that is simulated elsewhere.
typedef struct MyomerReplicant MyomerReplicant;

// A mech's whole state in memory, with its waiting commands.
typedef struct MyomerSnapshot MyomerSnapshot;

// A square of ground whose middle is at x = y = 0, with what stands on it. Any number of threads may share one.
typedef struct MyomerTerrain MyomerTerrain;

// A mech that a bot knows of.
typedef struct MyomerContact {
  // Set it to the struct's sizeof.
  uint32_t size;
  // The host's number for it.
  uint32_t id;
  // Metres east, north and up, of its feet.
  double position[3];
  // Metres a second east and north.
  double velocity[2];
  // Not 0 if it is on the bot's side.
  uint32_t is_friend;
  // Not 0 if the host's fog or night hides it, so that it is only a blip. The terrain hides it by itself.
  uint32_t is_hidden;
} MyomerContact;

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

// What a mech's running devices come to. The mech applies all but those that are marked as the host's.
typedef struct MyomerEffects {
  // Set it to the struct's sizeof.
  uint32_t size;
  // The share added to the top speed.
  double speed;
  // The share added to a melee weapon's damage.
  double force;
  // Metres a second squared, upwards.
  double thrust;
  // Metres a second over the ground under thrust, at full throttle.
  double jump_speed;
  // The share of gravity that is cancelled.
  double lift;
  // The share added to the radar's range.
  double sight;
  // The host's: the share of others' jamming that the mech sees through.
  double probe;
  // The host's: the share by which enemies' radar and locks are weakened against the mech.
  double jamming;
  // The host's: the share by which direct fire scatters less.
  double aim;
  // The host's: the share by which salvos scatter less.
  double guidance;
  // The host's: how well the mech shares contacts with its team, from 0 to 1.
  double network;
  // The share of incoming missiles that are shot down.
  double intercept;
  // The share of an impact that is stopped.
  double shield;
  // The share of every body's heat that is carried off in a second.
  double chill;
} MyomerEffects;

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
  // Its heat, for myomer_shot_heat(), and room to grow. Pass it on as it came, or leave it 0.
  uint32_t reserved[4];
} MyomerShot;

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
  // Heat, damage or speed.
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
  // The height of the ground there, on which it stands.
  double height;
  // Metres that the ground rises in a metre east.
  double slope_east;
  // Metres that the ground rises in a metre north.
  double slope_north;
} MyomerSetup;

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
  // The metres up to which its shots do their full damage.
  double range;
  // The metres under which they fade.
  double min_range;
  // The share by which their scatter is cut; negative widens it.
  double accuracy;
  // The seconds for which a hit marks its victim.
  double mark_time;
  // Whether it strikes a blow at arm's length.
  bool melee;
} MyomerPartInfo;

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
  // Metres up, of its feet.
  double height;
  // Metres a second upwards.
  double climb;
  // Metres a second to the right of the heading.
  double sideways;
  // Metres a second east and north.
  double velocity[2];
  // Whether it is off the ground.
  bool airborne;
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

// The ground at one place.
typedef struct MyomerSurface {
  // Set it to the struct's sizeof.
  uint32_t size;
  // Metres up.
  double height;
  // Metres that it rises in a metre east.
  double slope_east;
  // Metres that it rises in a metre north.
  double slope_north;
  // Metres of water over it.
  double water_depth;
} MyomerSurface;

// Where the host's physics has a mech, and how it moves there.
typedef struct MyomerPlace {
  // Set it to the struct's sizeof.
  uint32_t size;
  // Metres east.
  double x;
  // Metres north.
  double y;
  // Metres up, of its feet. Above `ground` it falls.
  double height;
  // Metres up, of what is under it.
  double ground;
  // Where the legs point.
  double heading;
  // Metres a second along the heading.
  double speed;
  // Metres a second to the right of the heading.
  double sideways;
  // Metres a second upwards.
  double climb;
} MyomerPlace;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's release, such as "0.1.0".
const char *myomer_version(void);

// Rises whenever the same inputs would give other results. Digests and replicant updates hold within one.
uint32_t myomer_model_version(void);

// Runs a copy of the mech up to 600 seconds ahead under its present controls, and writes what gives out and when,
// as a JSON object. The optional `commands` is a JSON list to give the copy first. The mech is not disturbed.
MyomerStatus myomer_mech_forecast_json(const struct MyomerMech *mech,
                                       double seconds,
                                       const char *commands,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *length);

// Makes an engineer, for one mech, that glances at the gauges every so many seconds, or with 0 at the usual pace.
MyomerStatus myomer_engineer_create(double every,
                                    struct MyomerEngineer **out);

// Makes a copy with the same memory, to keep beside a snapshot for rollback.
MyomerStatus myomer_engineer_copy(const struct MyomerEngineer *engineer, struct MyomerEngineer **out);

// Frees an engineer.
void myomer_engineer_free(struct MyomerEngineer *engineer);

// Gives the mech the engineer's commands. Call it before each step: between glances it returns at once.
MyomerStatus myomer_engineer_tend(struct MyomerEngineer *engineer, struct MyomerMech *mech);

// Writes those commands as a JSON list instead, for a host that sends commands on or shows them.
MyomerStatus myomer_engineer_advise_json(struct MyomerEngineer *engineer,
                                         const struct MyomerMech *mech,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

// Whether a weapon should wait. The engineer never touches a trigger: that is for the host or the pilot.
MyomerStatus myomer_engineer_holds_fire(const struct MyomerEngineer *engineer,
                                        const struct MyomerMech *mech,
                                        uint32_t weapon,
                                        bool *out);

// Makes a "rookie", "bot", "ace" or "trigger-happy" for a mech, whose seed and id fix its dice.
MyomerStatus myomer_bot_create(const char *pilot, const struct MyomerMech *mech, struct MyomerBot **out);

// Makes a copy with the same memory, to keep beside a snapshot for rollback.
MyomerStatus myomer_bot_copy(const struct MyomerBot *bot, struct MyomerBot **out);

// Frees a bot.
void myomer_bot_free(struct MyomerBot *bot);

// Tells it of another mech, for the next myomer_bot_fly(). A dead one is passed over.
MyomerStatus myomer_bot_see(struct MyomerBot *bot, const struct MyomerMech *other, bool is_friend);

// The same for a mech that is not simulated here, or is only a blip. Without the optional `design`, the bot takes it
// for a match of its own.
MyomerStatus myomer_bot_see_contact(struct MyomerBot *bot,
                                    const struct MyomerContact *contact,
                                    const struct MyomerDesign *design);

// Sends it to within `radius` of a place, at no more than a `throttle` from 0 to 1. It fires on the way. There it
// fights as usual or, with no enemy, stands still.
MyomerStatus myomer_bot_go_to(struct MyomerBot *bot,
                              double x,
                              double y,
                              double radius,
                              double throttle);

// Leaves it to find the enemy by itself again.
MyomerStatus myomer_bot_roam(struct MyomerBot *bot);

// Gives the mech the bot's commands, and forgets what the bot was told to see. Call it before each step: the bot
// decides ten times a second, and returns at once in between.
MyomerStatus myomer_bot_fly(struct MyomerBot *bot,
                            struct MyomerMech *mech,
                            const struct MyomerTerrain *terrain);

// Finds an attribute by its path, such as "PPC/temperature" or "mech/speed".
MyomerStatus myomer_design_attribute(const struct MyomerDesign *design, const char *path, uint32_t *out);

// The number of attributes in the design's catalogue. Their handles count from 0.
MyomerStatus myomer_design_attribute_count(const struct MyomerDesign *design, uint32_t *out);

// Describes an attribute.
MyomerStatus myomer_design_attribute_info(const struct MyomerDesign *design,
                                          uint32_t attribute,
                                          struct MyomerAttributeInfo *out);

// Makes a clock that owes no time.
MyomerStatus myomer_clock_create(struct MyomerClock **out);

// Frees a clock.
void myomer_clock_free(struct MyomerClock *clock);

// Adds a frame's time, and sets `ticks` to how many are due, 15 at most. The optional `fraction` is set to the
// part of a tick left over.
MyomerStatus myomer_clock_advance(struct MyomerClock *clock,
                                  double frame_seconds,
                                  uint32_t *ticks,
                                  double *fraction);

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

// Checks a command without giving it, and sets `out` to the MyomerAuthority that it takes. Let only
// MYOMER_AUTHORITY_PILOT through from a player.
MyomerStatus myomer_design_check_command(const struct MyomerDesign *design, const char *json, uint32_t *out);

// Writes every verb of a command as a JSON list, with its fields, its meaning and who may give it.
MyomerStatus myomer_verbs_json(char *buffer, size_t capacity, size_t *length);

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

// What its running devices come to now.
MyomerStatus myomer_mech_effects(const struct MyomerMech *mech, struct MyomerEffects *out);

// Switches a device on or off. For one that is held, true is a press and false its release.
MyomerStatus myomer_mech_switch(struct MyomerMech *mech, uint32_t device, bool on);

// Holds or releases every device that gives thrust.
MyomerStatus myomer_mech_jump(struct MyomerMech *mech, bool held);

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

// A key's number, or else its default; a flag is 0 or 1. The path is "PART/KEY" or "mech/KEY", and may go on into
// a table or a list: "PPC/shot_heat", "PPC/gears/0", or a game's own "Shield/extra/strength".
MyomerStatus myomer_design_number(const struct MyomerDesign *design,
                                  const char *path,
                                  double *out);

// Writes a key's text, such as that of "mech/name" or "Shield/extra/model".
MyomerStatus myomer_design_text(const struct MyomerDesign *design,
                                const char *path,
                                char *buffer,
                                size_t capacity,
                                size_t *length);

// Writes any key's value as JSON, such as all of "mech/extra". It is null if there is none and no fixed default.
MyomerStatus myomer_design_value_json(const struct MyomerDesign *design,
                                      const char *path,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

// Makes a checked copy with other values: {"PPC/link": "Condenser1", "mech/mass": 55}. null stands for the default.
MyomerStatus myomer_design_replace(const struct MyomerDesign *design,
                                   const char *json,
                                   struct MyomerDesign **out);

// A hash of all its keys but labels and `extra`. Peers with the same one have the same design.
MyomerStatus myomer_design_hash(const struct MyomerDesign *design, uint64_t *out);

// Writes its design file.
MyomerStatus myomer_design_to_toml(const struct MyomerDesign *design,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

// Writes its binary resource stream.
MyomerStatus myomer_design_pack(const struct MyomerDesign *design,
                                void *buffer,
                                size_t capacity,
                                size_t *length);

// Writes the JSON Schema of a design file: every key, with its range, default and meaning.
MyomerStatus myomer_design_schema_json(char *buffer, size_t capacity, size_t *length);

// Spawns a mech, cold and whole.
MyomerStatus myomer_mech_create(const struct MyomerDesign *design,
                                const struct MyomerSetup *setup,
                                struct MyomerMech **out);

// Makes a copy that runs on by itself, with the commands and events that wait.
MyomerStatus myomer_mech_copy(const struct MyomerMech *mech, struct MyomerMech **out);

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

// What it was spawned with.
MyomerStatus myomer_mech_setup(const struct MyomerMech *mech, struct MyomerSetup *out);

// Gives its design, as a new object to free.
MyomerStatus myomer_mech_design(const struct MyomerMech *mech, struct MyomerDesign **out);

// The id of the mech that it is locked on to, or MYOMER_NONE.
MyomerStatus myomer_mech_target(const struct MyomerMech *mech, uint32_t *out);

// Finds a subsystem or zone by its name, or by "panel:N", "loop:N", "generator:N" or "device:N".
MyomerStatus myomer_design_part(const struct MyomerDesign *design, const char *name, uint32_t *out);

// The number of parts. Their handles count from 0: subsystems in roster order, then zones.
MyomerStatus myomer_design_part_count(const struct MyomerDesign *design, uint32_t *out);

// Describes a part.
MyomerStatus myomer_design_part_info(const struct MyomerDesign *design,
                                     uint32_t part,
                                     struct MyomerPartInfo *out);

// The share of its damage that a weapon's shot does at a distance. Weaken the shot by it before its impact.
MyomerStatus myomer_design_strength_at(const struct MyomerDesign *design,
                                       uint32_t weapon,
                                       double metres,
                                       double *out);

// The chance that a pull jams a weapon at a temperature, where jams are on. 0 for a part that cannot jam.
MyomerStatus myomer_design_jam_chance(const struct MyomerDesign *design,
                                      uint32_t weapon,
                                      double kelvin,
                                      double *out);

// The part in a slot of the roster, such as a shot's `weapon`, or MYOMER_NONE.
MyomerStatus myomer_design_in_slot(const struct MyomerDesign *design, uint16_t slot, uint32_t *out);

// Reads an attribute as a number: a flag is 0 or 1, and a word its place in the catalogue's `values`.
MyomerStatus myomer_mech_read(const struct MyomerMech *mech, uint32_t attribute, double *out);

// Reads an attribute as text, such as "loaded", "true" or "77".
MyomerStatus myomer_mech_read_text(const struct MyomerMech *mech,
                                   uint32_t attribute,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

// Writes what keeps a weapon out of action, such as "jammed" or "low-voltage", or "" if nothing does.
MyomerStatus myomer_mech_outage(const struct MyomerMech *mech,
                                uint32_t weapon,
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

// Writes where heat and coolant came from and went, as a JSON object.
MyomerStatus myomer_mech_ledger_json(const struct MyomerMech *mech,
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

// Reads such an attribute as text, as myomer_mech_read_text() does.
MyomerStatus myomer_replicant_read_text(const struct MyomerReplicant *replicant,
                                        uint32_t attribute,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

// Where the mech is and where it points. Its aim lacks the cockpit's sway, which is not replicated.
MyomerStatus myomer_replicant_pose(const struct MyomerReplicant *replicant, struct MyomerPose *out);

// The master's tick in the newest update.
MyomerStatus myomer_replicant_tick(const struct MyomerReplicant *replicant, uint64_t *out);

// Whether every value has arrived at least once.
MyomerStatus myomer_replicant_is_complete(const struct MyomerReplicant *replicant, bool *out);

// Fills in the defaults: an expert at the origin, facing north, in air of 300 K.
MyomerStatus myomer_setup_default(struct MyomerSetup *out);

// Cuts a salvo down to the part that `count` of its projectiles carry.
MyomerStatus myomer_shot_share(struct MyomerShot *shot, uint32_t count);

// Scales a shot's damage and heat, as by what myomer_design_strength_at() gives.
MyomerStatus myomer_shot_weaken(struct MyomerShot *shot, double strength);

// The heat that a shot carries into the zone that it strikes.
MyomerStatus myomer_shot_heat(const struct MyomerShot *shot, double *out);

// Sets that heat, as for a fire of the host's own.
MyomerStatus myomer_shot_set_heat(struct MyomerShot *shot, double heat);

// Lands a shot on this mech in the next tick.
MyomerStatus myomer_mech_impact(struct MyomerMech *mech, const struct MyomerImpact *impact);

// Lands all the shots of a tick, each impact on the victim at its place in the list. A victim may be listed more
// than once. This is how to honour MYOMER_RULE_FIRST_VICTIM_TAKES_ALL, which is read from the first victim.
MyomerStatus myomer_land_impacts(struct MyomerMech *const *victims,
                                 const struct MyomerImpact *const *impacts,
                                 uint32_t count);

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

// Makes the mech that myomer_mech_save() wrote. It needs a design of the same name, and the length that was given
// then. If the design has changed since, it does what myomer_mech_load_onto() does.
MyomerStatus myomer_mech_load(const struct MyomerDesign *design,
                              const void *bytes,
                              size_t length,
                              struct MyomerMech **out);

// Loads a saved mech on to any design, part by part by name. It writes a report as a JSON object, which lists the
// parts that were `kept`, `new` and `dropped`.
MyomerStatus myomer_mech_load_onto(const struct MyomerDesign *design,
                                   const void *bytes,
                                   size_t length,
                                   struct MyomerMech **out,
                                   char *report,
                                   size_t capacity,
                                   size_t *report_length);

// A hash of the state. The same inputs give the same one on every platform, within one model version.
MyomerStatus myomer_mech_digest(const struct MyomerMech *mech, uint64_t *out);

// Why the last call that failed on this thread did, or "". It is valid until the next one fails.
const char *myomer_error_message(void);

// Writes the hits that one shooter landed on this mech in its last tick, as a damage stream. `index` counts the
// shooters from 0; past the last, it returns MYOMER_STATUS_NO_MORE.
MyomerStatus myomer_mech_damage_stream(const struct MyomerMech *mech,
                                       uint32_t index,
                                       void *buffer,
                                       size_t capacity,
                                       size_t *length);

// The id of the mech whose hits a damage stream holds.
MyomerStatus myomer_damage_stream_shooter(const void *bytes, size_t length, uint32_t *out);

// Lands a damage stream's hits on this mech in the next tick. `shooter` is the design of the mech that fired.
MyomerStatus myomer_mech_apply_damage_stream(struct MyomerMech *mech,
                                             const struct MyomerDesign *shooter,
                                             const void *bytes,
                                             size_t length);

// Makes ground of `size` metres a side from a square of `count` heights, up to 513 a side: row by row from the
// south-west corner, each row running east. With a `count` of 0 it is level, and `heights` is optional. The optional
// `features` is a JSON object of `buildings`, `obstacles`, `pools` and a `water_level`, as the manual describes.
MyomerStatus myomer_terrain_create(double size,
                                   const double *heights,
                                   size_t count,
                                   const char *features,
                                   struct MyomerTerrain **out);

// Frees a terrain.
void myomer_terrain_free(struct MyomerTerrain *terrain);

// The ground at a place, whatever stands on it.
MyomerStatus myomer_terrain_surface(const struct MyomerTerrain *terrain,
                                    double x,
                                    double y,
                                    struct MyomerSurface *out);

// Sets `blocked` to whether the line between two points, each of three numbers, meets the ground or what stands on
// it. If it does, the optional `point` is set to where it first does.
MyomerStatus myomer_terrain_cast(const struct MyomerTerrain *terrain,
                                 const double *from,
                                 const double *to,
                                 bool *blocked,
                                 double *point);

// Gives a mech the ground where it is, as myomer_mech_set_ground() would. Call it before each step. Walls, roofs and
// water are still for the host to apply.
MyomerStatus myomer_mech_stand_on(struct MyomerMech *mech,
                                  const struct MyomerTerrain *terrain);

// Puts the mech where the host's physics has it, at the start of the next tick. Its height stays as it is.
MyomerStatus myomer_mech_place(struct MyomerMech *mech, double x, double y, double heading, double speed);

// The same, with height and sideways speed.
MyomerStatus myomer_mech_place_at(struct MyomerMech *mech, const struct MyomerPlace *place);

// Gives the height of the ground where the mech is, and the metres that it rises in a metre east and in a metre north.
// The mech follows that plane until it is given another. Call it before each step.
MyomerStatus myomer_mech_set_ground(struct MyomerMech *mech,
                                    double height,
                                    double slope_east,
                                    double slope_north);

// Sets gravity, from 0.1 to 100 metres a second squared, in place of 9.81.
MyomerStatus myomer_mech_set_gravity(struct MyomerMech *mech, double gravity);

// Takes `amount`, from 0 to 1, off the damage of a part, or with MYOMER_NONE of every part.
MyomerStatus myomer_mech_repair(struct MyomerMech *mech, uint32_t part, double amount);

// Adds `amount` of a full load, from 0 to 1, to a bin, a weapon's bins or a device, or with MYOMER_NONE to all.
MyomerStatus myomer_mech_rearm(struct MyomerMech *mech,
                               uint32_t part,
                               double amount);

// Adds `amount` of its capacity, from 0 to 1, to the coolant of a body, or with MYOMER_NONE of every body.
MyomerStatus myomer_mech_refill(struct MyomerMech *mech, uint32_t part, double amount);

// Adds heat to a body, in the unit of `shot_heat`.
MyomerStatus myomer_mech_add_heat(struct MyomerMech *mech, uint32_t part, double heat);

// Takes heat from a body, or with MYOMER_NONE from the whole mech. INFINITY takes all that it has gained.
MyomerStatus myomer_mech_remove_heat(struct MyomerMech *mech, uint32_t part, double heat);

// Sets the temperature of the air.
MyomerStatus myomer_mech_set_ambient(struct MyomerMech *mech, double kelvin);

// Sets the share of the mech's height that is under water, from 0 to 1.
MyomerStatus myomer_mech_immerse(struct MyomerMech *mech, double share);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MYOMER_H */
