// A host with its own loop and hit detection: two mechs close in and fight until one falls.
//
// It plays the fight of crates/myomer/examples/host.rs, and prints the same lines.

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "myomer.h"

// To this host, a mech is a circle of so many metres.
#define RADIUS 6.0
#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180.0)

typedef struct {
  MyomerDesign *design;
  MyomerMech *mech;
} Fighter;

// The way from one mech to another.
typedef struct {
  double east, north, length;
} Line;

static MyomerStatus check(MyomerStatus status) {
  if (status < 0) {
    fprintf(stderr, "%s\n", myomer_error_message());
    exit(EXIT_FAILURE);
  }
  return status;
}

static Fighter spawn(const char *stock, uint32_t id, double x, double y, double heading) {
  MyomerSetup setup = {.size = sizeof setup};
  check(myomer_setup_default(&setup));
  setup.id = id;
  setup.seed = 1995;
  setup.x = x;
  setup.y = y;
  setup.heading = heading;
  Fighter fighter;
  check(myomer_design_stock(stock, &fighter.design));
  check(myomer_mech_create(fighter.design, &setup, &fighter.mech));
  return fighter;
}

static MyomerPose pose_of(Fighter fighter) {
  MyomerPose pose = {.size = sizeof pose};
  check(myomer_mech_pose(fighter.mech, &pose));
  return pose;
}

static Line line_between(MyomerPose from, MyomerPose to) {
  double east = to.x - from.x, north = to.y - from.y;
  return (Line){east, north, sqrt(east * east + north * north)};
}

// Stands in for a player: turns to face the enemy, closes to 300 m, and fires from 500 m.
static void pilot(Fighter me, MyomerPose enemy) {
  MyomerPose pose = pose_of(me);
  Line way = line_between(pose, enemy);
  double to_the_right = (way.east * pose.forward[1] - way.north * pose.forward[0]) / way.length;
  double turn = fmax(-1.0, fmin(1.0, 4.0 * to_the_right));
  check(myomer_mech_steer(me.mech, way.length > 300.0 ? 1.0 : 0.0, turn, 0.0, 0.0));
  check(myomer_mech_trigger_group(me.mech, 0, way.length < 500.0));
}

// The host's hit detection: a ray along the aim, which here reaches its target at once.
static bool trace(Fighter shooter, const MyomerEvent *fired, Fighter enemy) {
  MyomerPose pose = pose_of(shooter), target = pose_of(enemy);
  Line way = line_between(pose, target);
  double aim = pose.aim_bearing * RADIANS_PER_DEGREE;
  double ahead = way.east * sin(aim) + way.north * cos(aim);
  double aside = way.east * cos(aim) - way.north * sin(aim);
  if (ahead <= 0.0 || fabs(aside) >= RADIUS) return false;

  MyomerImpact impact = {
      .size = sizeof impact,
      .zone = MYOMER_NONE,
      .shot = fired->shot,
      .point = {target.x, target.y, 8.0},
      .direction = {way.east, way.north, 0.0},
  };
  double strength;
  check(myomer_design_strength_at(shooter.design, fired->part, way.length, &strength));
  check(myomer_shot_weaken(&impact.shot, strength));
  check(myomer_mech_impact(enemy.mech, &impact));
  return true;
}

// One tick of the world. Returns how many shots hit.
static int tick(Fighter fighters[2]) {
  MyomerPose poses[2] = {pose_of(fighters[0]), pose_of(fighters[1])};
  for (int me = 0; me < 2; me++) {
    pilot(fighters[me], poses[1 - me]);
    check(myomer_mech_step(fighters[me].mech, 1));
  }
  int hits = 0;
  for (int me = 0; me < 2; me++) {
    MyomerEvent event = {.size = sizeof event};
    while (check(myomer_mech_next_event(fighters[me].mech, &event)) == MYOMER_STATUS_OK) {
      if (event.kind == MYOMER_EVENT_KIND_FIRED) {
        hits += trace(fighters[me], &event, fighters[1 - me]);
      } else if (event.kind == MYOMER_EVENT_KIND_KILLED) {
        MyomerPartInfo part = {.size = sizeof part};
        check(myomer_design_part_info(fighters[me].design, event.part, &part));
        printf("mech %d lost its %s at tick %" PRIu64 ": %s\n", me, part.name, event.tick, event.cause);
      }
    }
  }
  return hits;
}

int main(void) {
  Fighter fighters[2] = {spawn("black-hawk", 0, 0.0, 0.0, 30.0), spawn("mad-cat", 1, 100.0, 900.0, 200.0)};
  int hits = 0;
  bool both_stand = true;
  // An engine calls tick() from its fixed update, 60 times a second.
  for (int ticks = 0; both_stand && ticks < 600 * 60; ticks++) {
    hits += tick(fighters);
    both_stand = pose_of(fighters[0]).alive && pose_of(fighters[1]).alive;
  }

  uint64_t digests[2];
  for (int me = 0; me < 2; me++) {
    check(myomer_mech_digest(fighters[me].mech, &digests[me]));
    myomer_mech_free(fighters[me].mech);
    myomer_design_free(fighters[me].design);
  }
  printf("%d hits; digests %016" PRIx64 " %016" PRIx64 "\n", hits, digests[0], digests[1]);
  return both_stand ? EXIT_FAILURE : EXIT_SUCCESS;
}
