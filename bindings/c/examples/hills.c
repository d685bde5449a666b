// Two of our bots fight on a host's own hills, which hide them from each other at first.
//
// It plays the fight of crates/myomer-arena/examples/hills.rs, and prints the same lines.

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "myomer.h"

#define CHECK(call) if ((call) < 0) fprintf(stderr, "%s\n", myomer_error_message()), exit(1)

// The ground has so many points a side, 20 m apart.
enum { SIDE = 101 };
// To this host, a mech is a circle of so many metres, and its torso is so high.
static const double RADIUS = 6, TORSO = 8;

// Stands in for an engine's heightmap: a ridge in the middle, and a hill to the north-east.
static double height_at(double x, double y) {
  double east = x - 300, north = y - 400;
  return 45 / (1 + (x * x / 9 + y * y) / 14400) + 30 / (1 + (east * east + north * north) / 40000);
}

static MyomerMech *spawn(const MyomerTerrain *terrain, const char *stock, uint32_t id, double y, double heading) {
  MyomerDesign *design;
  MyomerMech *mech;
  MyomerSetup setup = {.size = sizeof setup};
  MyomerSurface ground = {.size = sizeof ground};
  CHECK(myomer_design_stock(stock, &design));
  CHECK(myomer_setup_default(&setup));
  CHECK(myomer_terrain_surface(terrain, 0, y, &ground));
  setup.id = id, setup.seed = 1995, setup.y = y, setup.heading = heading, setup.height = ground.height;
  CHECK(myomer_mech_create(design, &setup, &mech));
  myomer_design_free(design);
  return mech;
}

static MyomerPose pose_of(const MyomerMech *mech) {
  MyomerPose pose = {.size = sizeof pose};
  CHECK(myomer_mech_pose(mech, &pose));
  return pose;
}

// The host's hit detection: a shot lands at once if it is aimed at the enemy and no hill is in the way.
static bool trace(const MyomerTerrain *terrain, const MyomerMech *shooter, MyomerShot shot, MyomerMech *enemy) {
  MyomerPose pose = pose_of(shooter), target = pose_of(enemy);
  double east = target.x - pose.x, north = target.y - pose.y, aim = pose.aim_bearing * (3.14159265358979323846 / 180);
  double from[3] = {pose.x, pose.y, pose.height + TORSO}, to[3] = {target.x, target.y, target.height + TORSO};
  bool blocked;
  CHECK(myomer_terrain_cast(terrain, from, to, &blocked, NULL));
  if (blocked || east * sin(aim) + north * cos(aim) <= 0 || fabs(east * cos(aim) - north * sin(aim)) >= RADIUS) return false;
  MyomerImpact hit = {sizeof hit, MYOMER_NONE, shot, {to[0], to[1], to[2]}, {east, north, 0}};
  CHECK(myomer_mech_impact(enemy, &hit));
  return true;
}

int main(void) {
  static double heights[SIDE * SIDE];
  for (int at = 0; at < SIDE * SIDE; at++) heights[at] = height_at(at % SIDE * 20 - 1000, at / SIDE * 20 - 1000);
  MyomerTerrain *terrain;
  CHECK(myomer_terrain_create(2000, heights, SIDE * SIDE, NULL, &terrain));

  MyomerMech *mechs[2] = {spawn(terrain, "black-hawk", 0, -500, 0), spawn(terrain, "mad-cat", 1, 600, 180)};
  MyomerBot *bots[2];
  for (int id = 0; id < 2; id++) CHECK(myomer_bot_create("ace", mechs[id], &bots[id]));

  int hits = 0, tick = 0;
  double highest = 0;
  for (; pose_of(mechs[0]).alive && pose_of(mechs[1]).alive && tick < 600 * MYOMER_TICKS_PER_SECOND; tick++) {
    for (int id = 0; id < 2; id++) {
      CHECK(myomer_bot_see(bots[id], mechs[1 - id], false));
      CHECK(myomer_bot_fly(bots[id], mechs[id], terrain));
      CHECK(myomer_mech_stand_on(mechs[id], terrain));
    }
    for (int id = 0; id < 2; id++) CHECK(myomer_mech_step(mechs[id], 1));
    for (int id = 0; id < 2; id++) {
      highest = fmax(highest, pose_of(mechs[id]).height);
      for (MyomerEvent event = {.size = sizeof event}; myomer_mech_next_event(mechs[id], &event) == MYOMER_STATUS_OK;) {
        if (event.kind == MYOMER_EVENT_KIND_FIRED) hits += trace(terrain, mechs[id], event.shot, mechs[1 - id]);
        if (event.kind == MYOMER_EVENT_KIND_KILLED) printf("mech %d fell at tick %d\n", id, tick);
      }
    }
  }

  uint64_t digests[2];
  for (int id = 0; id < 2; id++) {
    CHECK(myomer_mech_digest(mechs[id], &digests[id]));
    myomer_bot_free(bots[id]), myomer_mech_free(mechs[id]);
  }
  myomer_terrain_free(terrain);
  printf("%d hits, up to %d m; digests %016" PRIx64 " %016" PRIx64 "\n", hits, (int)highest, digests[0], digests[1]);
}
