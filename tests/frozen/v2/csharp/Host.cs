// A host with its own loop and hit detection: two mechs close in and fight until one falls.
//
// It plays the fight of crates/myomer/examples/host.rs, and prints the same lines.

using Myomer;

// To this host, a mech is a circle of so many metres.
const double Radius = 6;

using var hawk = new Mech(Design.Stock("black-hawk"), new Setup { Id = 0, Seed = 1995, Heading = 30 });
using var cat = new Mech(Design.Stock("mad-cat"), new Setup { Id = 1, Seed = 1995, East = 100, North = 900, Heading = 200 });
var sides = new[] { (id: 0, me: hawk, enemy: cat), (id: 1, me: cat, enemy: hawk) };
var hits = 0;

// An engine runs the body of this loop from its fixed update, 60 times a second.
while (hawk.Pose().Alive && cat.Pose().Alive && hawk.Tick() < 600 * Library.TicksPerSecond)
{
    foreach (var (_, me, enemy) in sides) Pilot(me, enemy.Pose());
    foreach (var (_, me, _) in sides) me.Step();
    foreach (var (id, me, enemy) in sides)
    {
        while (me.NextEvent(out var happened))
        {
            if (happened.Kind == EventKind.Fired && Trace(me, happened, enemy)) hits++;
            if (happened.Kind == EventKind.Killed)
                Console.WriteLine($"mech {id} lost its {happened.Part} at tick {happened.Tick}: {happened.Cause}");
        }
    }
}
Console.WriteLine($"{hits} hits; digests {hawk.Digest():x16} {cat.Digest():x16}");

static (double east, double north, double distance) Line(MechPose from, MechPose to)
{
    var (east, north) = (to.Position.East - from.Position.East, to.Position.North - from.Position.North);
    return (east, north, Math.Sqrt(east * east + north * north));
}

// Stands in for a player: turns to face the enemy, closes to 300 m, and fires from 500 m.
static void Pilot(Mech mech, MechPose enemy)
{
    var pose = mech.Pose();
    var (east, north, distance) = Line(pose, enemy);
    var toTheRight = (east * pose.Forward.North - north * pose.Forward.East) / distance;
    mech.Steer(throttle: distance > 300 ? 1 : 0, turn: Math.Clamp(4 * toTheRight, -1, 1));
    mech.TriggerGroup(0, held: distance < 500);
}

// The host's hit detection: a ray along the aim, which here reaches its target at once.
static bool Trace(Mech shooter, MechEvent fired, Mech enemy)
{
    var (pose, target) = (shooter.Pose(), enemy.Pose());
    var (east, north, distance) = Line(pose, target);
    var (aimEast, aimNorth) = Math.SinCos(pose.AimBearing * Math.PI / 180);
    var (ahead, aside) = (east * aimEast + north * aimNorth, east * aimNorth - north * aimEast);
    if (ahead <= 0 || Math.Abs(aside) >= Radius) return false;

    var shot = fired.Shot.Weakened(shooter.Design.StrengthAt(fired.Part!, distance));
    enemy.Impact(shot, new WorldVector(target.Position.East, target.Position.North, 8), new WorldVector(east, north, 0));
    return true;
}
