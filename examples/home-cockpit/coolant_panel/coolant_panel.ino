// A coolant panel for Myomer, on an Arduino Uno, Nano or Mega. docs/home-cockpit.md has the steps.
//
//   D2, D3, D4, D5   the four contacts of a rotary switch; its common goes to GND    loop 1's valve: 0, 1, 5, 50
//   D6               a push button to GND                                            flush
//   D13              a 330 ohm resistor, then an LED's long leg; its short leg, GND  the mech tech's caution
//   D9               a servo's signal wire; its red wire to 5V, its dark one to GND  the coolant in the tank

// On a Leonardo, a Pro Micro or a board that is not an AVR, write DCSBIOS_DEFAULT_SERIAL here.
#define DCSBIOS_IRQ_SERIAL

#include <DcsBios.h>

#include "Myomer.h"

const byte VALVE_PINS[] = {2, 3, 4, 5};

DcsBios::SwitchMultiPos valve("LOOP_1_VALVE", VALVE_PINS, 4);
DcsBios::Switch2Pos flushButton("FLUSH", 6);
DcsBios::LED cautionLamp(MYOMER_CAUTION_AM, 13);
DcsBios::ServoOutput tankGauge(MYOMER_TANK_FILL_A, 9, 544, 2400);

// The library tells of a switch only when it moves. So when frames begin, or begin again, say where it stands.
void onFrame(unsigned int) {
  static bool hasHeard = false;
  static unsigned long heardAt = 0;
  if (!hasHeard || millis() - heardAt > 500) valve.resetThisState();
  hasHeard = true;
  heardAt = millis();
}
DcsBios::IntegerBuffer frameCounter(0xFFFE, 0x00FF, 0, onFrame);

void setup() {
  DcsBios::setup();
}

void loop() {
  DcsBios::loop();
}
