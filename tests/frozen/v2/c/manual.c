#include <stdio.h>
#include <stdlib.h>
#include "myomer.h"

#define CHECK(call) if ((call) < 0) fprintf(stderr, "%s\n", myomer_error_message()), exit(1)

int main(void) {
  MyomerDesign *design;
  MyomerMech *player, *enemy;
  MyomerSetup setup = {.size = sizeof setup};
  CHECK(myomer_design_stock("black-hawk", &design)); // or myomer_design_load(), from bytes
  CHECK(myomer_setup_default(&setup));
  CHECK(myomer_mech_create(design, &setup, &player));
  setup.id = 1;
  CHECK(myomer_mech_create(design, &setup, &enemy));

  CHECK(myomer_mech_command(player, "{\"do\": \"trigger\", \"on\": \"PPC\", \"held\": true}"));
  for (int tick = 0; tick < 6 * 60; tick++) {
    CHECK(myomer_mech_step(player, 1));
    CHECK(myomer_mech_step(enemy, 1));
    for (MyomerEvent event = {.size = sizeof event}; myomer_mech_next_event(player, &event) == MYOMER_STATUS_OK;) {
      if (event.kind != MYOMER_EVENT_KIND_FIRED) continue;
      // Your raycast goes here. This one always hits, travelling north.
      MyomerImpact hit = {.size = sizeof hit, .zone = MYOMER_NONE, .shot = event.shot, .direction = {0, 1, 0}};
      CHECK(myomer_mech_impact(enemy, &hit));
      printf("a hit for %.1f at tick %d\n", event.shot.damage, tick);
    }
  }
  myomer_mech_free(player), myomer_mech_free(enemy), myomer_design_free(design);
}
