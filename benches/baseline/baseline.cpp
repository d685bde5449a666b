// The yardstick for speed: docs/model.md written the plain 1995 way, with one heap object per
// subsystem, one virtual call each per tick and one exp() per thermal link. It does the work of
// workload.toml and prints the shots fired and the sum of the final temperatures, which
// `myomer bench` must match.
//
//   Build with g++ -O2, and run as: baseline COPIES
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

constexpr double kDt = 1.0 / 60, kRated = 10000, kAmbient = 300, kThrottle = 0.7;
constexpr int kTicks = 600 * 60;
enum Heat { Normal, Degraded, Failure };

struct Subsystem {
  double damage = 0, release = 0.9;
  Heat heat = Normal;
  virtual ~Subsystem() = default;
  virtual void Simulate() {}
  void Grade(double t) {
    heat = t >= 2000 * (heat == Failure ? release : 1)  ? Failure
           : t >= 1000 * (heat != Normal ? release : 1) ? Degraded
                                                        : Normal;
  }
};

struct Body : Subsystem {
  double mass, conductance, energy, temperature = 77, pending = 0, incoming = 0;
  double coolant = 1, capacity = 1, flow = 1, scale = 1, load = 0, samples[15] = {};
  int cursor = 0;
  Body *link;
  Body(double m, double g, Body *l) : mass(m), conductance(g), energy(77 * m), link(l) {}
  virtual void Conduct() {
    double tau = mass / scale, denom = tau + link->mass, own = energy + pending;
    double response = 1 - std::exp(-kDt * conductance * (coolant / capacity) * flow / denom);
    double moved = (own / mass * scale - (own + link->energy + link->pending) / denom) * tau * response;
    incoming -= moved;
    link->incoming += moved;
  }
  void Settle() {
    energy += pending + incoming;
    pending = incoming = 0;
    temperature = energy / mass;
    samples[cursor] = std::clamp(0.002 * temperature, 0.0, 1.0);
    cursor = (cursor + 1) % 15;
    double sum = 0;
    for (double sample : samples) sum += sample;
    load = sum / 15;
    Grade(temperature);
    if (damage * load >= 0.0025) coolant = std::max(0.0, coolant - damage * load * kDt);
    if (!link) return;
    double gap = link->coolant / link->capacity - coolant / capacity;
    if (std::abs(gap) <= 1e-4) return;
    double moved = gap * std::min(capacity, link->capacity) * flow * kDt;
    coolant += moved;
    link->coolant -= moved;
  }
};

struct Bank : Body {
  Bank() : Body(1.39e6, 138600, nullptr) {}
  void Conduct() override {
    double rate = conductance * (1 - damage) * (coolant / capacity) * flow / mass;
    incoming += (kAmbient - energy / mass) * mass * (1 - std::exp(-rate * kDt));
  }
};

struct Condenser : Body {
  explicit Condenser(Body *bank) : Body(410000, 280000, bank) { flow = 1.0 / 6; }
  void Simulate() override { scale = std::max(1.0, (1 - damage) * 3); }
};

struct Generator : Body {
  enum { Ready, Overheated, Starting } state = Ready;
  int timer = 0;
  double voltage = kRated;
  explicit Generator(Body *loop) : Body(716000, 180000, loop) {}
  void Simulate() override {
    if (heat == Failure) state = Overheated;
    else if (state == Overheated) state = Starting, timer = 180;
    else if (state == Starting && --timer <= 0) state = Ready;
    voltage = state == Ready ? kRated * (1 - damage) : 0;
  }
};

struct Powered : Body {
  enum { Starting, GeneratorOff, Ready } power = Ready;
  int power_timer = 0;
  double output = 1, movement_heat = 0;
  Generator *source;
  Powered(double m, double g, Body *loop, Generator *s) : Body(m, g, loop), source(s) {}
  void Simulate() override {
    if (source->state != Generator::Ready) power = GeneratorOff;
    else if (power == GeneratorOff) power = Starting, power_timer = 60;
    else if (power == Starting && --power_timer <= 0) power = Ready;
    output = power != Ready || heat == Failure ? 0 : (1 - damage) * (heat == Degraded ? 0.5 : 1);
    pending += movement_heat * kThrottle * kThrottle * output * output * kDt;
  }
};

struct Weapon : Powered {
  Weapon(double m, double g, Body *loop, Generator *s) : Powered(m, g, loop, s) { release = 1; }
  enum { Loading, Loaded, Firing, Unavailable } state = Loading;
  int timer = 0, shots = 0;
};

struct Emitter : Weapon {
  double shot_heat, capacitance, resistance, charge = 0;
  Emitter(double m, double g, Body *loop, Generator *s, double shot_damage, double heat, double recharge)
      : Weapon(m, g, loop, s), shot_heat(heat * 1e7), capacitance(2 * (shot_damage + heat) * 1e7 / 64e6),
        resistance(recharge / -std::log(0.2) / capacitance) {}
  void Simulate() override {
    Powered::Simulate();
    if (heat == Failure) state = Unavailable, charge = 0;
    else if (state == Unavailable || (state == Firing && --timer <= 0)) state = Loading;
    else if (power != Ready) return;
    else if (state == Loaded) {
      pending += shot_heat * (charge / 8000) * (charge / 8000);
      state = Firing, charge = 0, timer = 12, ++shots;
    } else if (state == Loading) {
      double r = resistance * (1 + 0.0003 * std::max(0.0, source->temperature - 77));
      double current = std::max(0.0, source->voltage - charge) / r;
      charge = std::min(8000.0, charge + current / capacitance * kDt);
      source->pending += current * current * r * kDt;
      if (charge >= 7920) state = Loaded;
    }
  }
};

struct Launcher : Weapon {
  int rounds = 15;
  Launcher(Body *loop, Generator *s) : Weapon(79000, 120000, loop, s) { state = Loaded; }
  void Simulate() override {
    Powered::Simulate();
    if (heat == Failure) state = Unavailable;
    else if (rounds == 0) return;
    else if (state == Unavailable) state = Loading, timer = 300;
    else if (power != Ready) return;
    else if (state == Loaded) pending += 5.06e7, state = Loading, timer = 300, --rounds, ++shots;
    else if (--timer <= 0) state = Loaded;
  }
};

struct Watcher : Subsystem {
  Powered *watched;
  bool ready = true;
  explicit Watcher(Powered *w) : watched(w) {}
  void Simulate() override {
    Grade(watched->temperature);
    ready = watched->power == Powered::Ready && watched->source->voltage > 0.5 * kRated;
  }
};

struct Mech {
  std::vector<std::unique_ptr<Subsystem>> roster;
  std::vector<Body *> bodies;
  std::vector<Weapon *> weapons;
  template <class T, class... Args> T *Add(Args... args) {
    T *part = new T(args...);
    roster.emplace_back(part);
    if (auto *body = dynamic_cast<Body *>(part)) bodies.push_back(body);
    if (auto *weapon = dynamic_cast<Weapon *>(part)) weapons.push_back(weapon);
    return part;
  }
  Mech() {
    Body *bank = Add<Bank>(), *loop[7];
    Add<Body>(100000.0, 10000.0, bank);
    for (int i = 1; i <= 6; ++i) loop[i] = Add<Condenser>(bank);
    Generator *a = Add<Generator>(loop[1]), *b = Add<Generator>(loop[2]);
    Generator *c = Add<Generator>(loop[3]), *d = Add<Generator>(loop[6]);
    Powered *sensor = Add<Powered>(100000.0, 50000.0, loop[6], d);
    Powered *myomers = Add<Powered>(300000.0, 150000.0, loop[6], c);
    myomers->movement_heat = 0.6e7;
    for (Powered *watched : {myomers, myomers, sensor, sensor, sensor}) Add<Watcher>(watched);
    Add<Emitter>(174000.0, 86800.0, loop[4], a, 12.0, 11.0, 5.0);
    for (int i = 0; i < 2; ++i) Add<Emitter>(40000.0, 110000.0, loop[5], b, 4.0, 2.5, 3.0);
    for (int i = 2; i <= 3; ++i) Add<Watcher>(Add<Launcher>(loop[i], c));
  }
  void Step() {
    for (auto &part : roster) part->Simulate();
    for (Body *body : bodies) body->Conduct();
    for (Body *body : bodies) body->Settle();
  }
};

int main(int argc, char **argv) {
  long shots = 0;
  double temperatures = 0;
  for (int copies = argc > 1 ? std::atoi(argv[1]) : 100; copies > 0; --copies) {
    Mech mech;
    for (int tick = 0; tick < kTicks; ++tick) mech.Step();
    for (Weapon *weapon : mech.weapons) shots += weapon->shots;
    for (Body *body : mech.bodies) temperatures += body->temperature;
  }
  std::printf("shots %ld\ntemperatures %.1f\n", shots, temperatures);
}
