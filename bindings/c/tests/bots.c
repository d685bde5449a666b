// A host's own ground, and our bots on it.

#include <math.h>
#include <stddef.h>

#include "check.h"

static MyomerDesign *design;

static void a_mech_follows_the_ground_that_it_is_given(void) {
  MyomerSetup setup = default_setup();
  setup.height = -40, setup.slope_north = 0.5;
  MyomerMech *mech = spawn(design, setup);
  OK(myomer_mech_steer(mech, 1, 0, 0, 0));
  OK(myomer_mech_step(mech, 300));
  CHECK(fabs(number(mech, "mech/height") + 40 - 0.5 * number(mech, "mech/y")) < 1e-9 && number(mech, "mech/speed") < 14);
  OK(myomer_mech_set_gravity(mech, 1.62));
  OK(myomer_mech_set_ground(mech, -100, 0, 0));
  OK(myomer_mech_step(mech, 60));
  CHECK(fabs(number(mech, "mech/climb") + 1.62) < 1e-9);
  REFUSED(myomer_mech_set_ground(mech, 0, NAN, 0), BAD_COMMAND, "`slope`");
  myomer_mech_free(mech);
}

static void a_setup_of_the_first_release_is_still_read(void) {
  MyomerSetup setup = default_setup();
  setup.size = offsetof(MyomerSetup, height), setup.height = 99;
  MyomerMech *mech = spawn(design, setup);
  CHECK(number(mech, "mech/height") == 0);
  myomer_mech_free(mech);
}

static void a_terrain_answers_and_bad_ground_is_refused(void) {
  const double heights[] = {0, 10, 20, 30}, from[] = {-50, -50, 15}, to[] = {50, 50, 15};
  MyomerTerrain *terrain;
  OK(myomer_terrain_create(100, heights, 4, "{\"water_level\": 20}", &terrain));
  MyomerSurface ground = {.size = sizeof ground};
  OK(myomer_terrain_surface(terrain, 0, 0, &ground));
  CHECK(ground.height == 15 && ground.slope_east == 0.1 && ground.slope_north == 0.2 && ground.water_depth == 5);
  bool blocked;
  double point[3];
  OK(myomer_terrain_cast(terrain, from, to, &blocked, point));
  CHECK(blocked && point[0] == 0 && point[1] == 0 && point[2] == 15);
  REFUSED(myomer_terrain_cast(terrain, from, NULL, &blocked, NULL), NULL_POINTER, "`to`");
  myomer_terrain_free(terrain);
  REFUSED(myomer_terrain_create(100, heights, 3, NULL, &terrain), BAD_ARGUMENT, "square");
  REFUSED(myomer_terrain_create(-1, NULL, 0, NULL, &terrain), BAD_ARGUMENT, "size");
  REFUSED(myomer_terrain_create(100, NULL, 0, "{\"building\": []}", &terrain), BAD_ARGUMENT, "`buildings`");
  const char *hollow = "{\"obstacles\": [{\"x\": 0, \"y\": 0, \"radius\": -1, \"height\": 5}]}";
  REFUSED(myomer_terrain_create(100, NULL, 0, hollow, &terrain), BAD_ARGUMENT, "`radius`");
}

static void a_bot_walks_round_a_wall_to_its_goal(const MyomerTerrain *walled) {
  MyomerMech *mech = spawn(design, default_setup());
  MyomerBot *bot;
  OK(myomer_bot_create("bot", mech, &bot));
  OK(myomer_bot_go_to(bot, 0, 200, 30, 1));
  double widest = 0;
  for (int tick = 0; tick < 40 * MYOMER_TICKS_PER_SECOND; tick += 6) {
    OK(myomer_bot_fly(bot, mech, walled));
    OK(myomer_mech_step(mech, 6));
    widest = fmax(widest, fabs(number(mech, "mech/x")));
  }
  CHECK(widest > 100 && hypot(number(mech, "mech/x"), number(mech, "mech/y") - 200) < 30 && number(mech, "mech/speed") == 0);
  OK(myomer_bot_roam(bot));
  OK(myomer_bot_fly(bot, mech, walled));
  OK(myomer_mech_step(mech, 6));
  CHECK(number(mech, "mech/speed") > 0);
  myomer_bot_free(bot), myomer_mech_free(mech);
}

// The PPC's shots in 8 s at a contact that is 300 m away, to the north behind the wall or to the south.
static double shots_at(const MyomerTerrain *walled, double y, bool is_friend, bool is_hidden) {
  MyomerSetup setup = default_setup();
  setup.heading = y > 0 ? 0 : 180;
  MyomerMech *mech = spawn(design, setup);
  MyomerBot *bot, *copy;
  OK(myomer_bot_create("ace", mech, &bot));
  OK(myomer_bot_go_to(bot, 0, y, 1, 0));
  OK(myomer_bot_copy(bot, &copy));
  MyomerContact contact = {sizeof contact, 7, {0, y, 0}, {0, 0}, is_friend, is_hidden};
  for (int tick = 0; tick < 8 * MYOMER_TICKS_PER_SECOND; tick++) {
    OK(myomer_bot_see_contact(copy, &contact, design));
    OK(myomer_bot_fly(copy, mech, walled));
    OK(myomer_mech_step(mech, 1));
  }
  double shots = number(mech, "PPC/shots");
  myomer_bot_free(bot), myomer_bot_free(copy), myomer_mech_free(mech);
  return shots;
}

static void misuse_is_refused(const MyomerTerrain *terrain) {
  MyomerDesign *other = stock("mad-cat");
  MyomerMech *mech = spawn(design, default_setup()), *cat = spawn(other, default_setup());
  MyomerBot *bot;
  REFUSED(myomer_bot_create("acee", mech, &bot), UNKNOWN_NAME, "`ace`");
  REFUSED(myomer_bot_create("none", mech, &bot), BAD_ARGUMENT, "no bot");
  OK(myomer_bot_create("rookie", mech, &bot));
  REFUSED(myomer_bot_fly(bot, cat, terrain), BAD_ARGUMENT, "another design");
  REFUSED(myomer_bot_fly(bot, mech, NULL), NULL_POINTER, "`terrain`");
  REFUSED(myomer_bot_go_to(bot, 0, 0, 10, 2), BAD_ARGUMENT, "`throttle`");
  MyomerContact lost = {.size = sizeof lost, .position = {NAN, 0, 0}};
  REFUSED(myomer_bot_see_contact(bot, &lost, NULL), BAD_ARGUMENT, "`position`");
  myomer_bot_free(bot), myomer_mech_free(mech), myomer_mech_free(cat), myomer_design_free(other);
}

int main(void) {
  MyomerTerrain *walled;
  const char *wall = "{\"buildings\": [{\"x\": 0, \"y\": 100, \"width\": 200, \"length\": 20, \"height\": 30}]}";
  design = stock("black-hawk");
  OK(myomer_terrain_create(800, NULL, 0, wall, &walled));
  a_mech_follows_the_ground_that_it_is_given();
  a_setup_of_the_first_release_is_still_read();
  a_terrain_answers_and_bad_ground_is_refused();
  a_bot_walks_round_a_wall_to_its_goal(walled);
  CHECK(shots_at(walled, -300, false, false) > 0 && shots_at(walled, 300, false, false) == 0);
  CHECK(shots_at(walled, -300, true, false) == 0 && shots_at(walled, -300, false, true) == 0);
  misuse_is_refused(walled);
  myomer_terrain_free(walled), myomer_design_free(design);
  return EXIT_SUCCESS;
}
