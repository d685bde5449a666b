// Two of our bots fight on a host's own hills, which hide them from each other at first.
//
// It plays the fight of crates/myomer-arena/examples/hills.rs, and prints the same lines.

using Myomer;

// The ground has so many points a side, 20 m apart.
const int Side = 101;
// To this host, a mech is a circle of so many metres, and its torso is so high.
const double Radius = 6, Torso = 8;

var heights = new double[Side * Side];
for (var at = 0; at < heights.Length; at++) heights[at] = HeightAt(at % Side * 20 - 1000, at / Side * 20 - 1000);
using var terrain = new WorldTerrain(2000, heights);

using Mech hawk = Spawn("black-hawk", 0, -500, 0), cat = Spawn("mad-cat", 1, 600, 180);
using BotPilot hawkBot = new("ace", hawk), catBot = new("ace", cat);
var sides = new[] { (id: 0, me: hawk, bot: hawkBot, enemy: cat), (id: 1, me: cat, bot: catBot, enemy: hawk) };
var (hits, highest) = (0, 0.0);

// An engine runs the body of this loop from its fixed update, 60 times a second.
for (var tick = 0; hawk.Pose().Alive && cat.Pose().Alive && tick < 600 * Library.TicksPerSecond; tick++)
{
    foreach (var (_, me, bot, enemy) in sides)
    {
        bot.See(enemy);
        bot.Fly(me, terrain);
        me.StandOn(terrain);
    }
    foreach (var side in sides) side.me.Step();
    foreach (var (id, me, _, enemy) in sides)
    {
        highest = Math.Max(highest, me.Pose().Position.Up);
        while (me.NextEvent(out var happened))
        {
            if (happened.Kind == EventKind.Fired && Trace(me.Pose(), happened.Shot, enemy)) hits++;
            if (happened.Kind == EventKind.Killed) Console.WriteLine($"mech {id} fell at tick {tick}");
        }
    }
}
Console.WriteLine($"{hits} hits, up to {(int)highest} m; digests {hawk.Digest():x16} {cat.Digest():x16}");

// Stands in for an engine's heightmap: a ridge in the middle, and a hill to the north-east.
static double HeightAt(double x, double y)
{
    var (east, north) = (x - 300, y - 400);
    return 45 / (1 + (x * x / 9 + y * y) / 14400) + 30 / (1 + (east * east + north * north) / 40000);
}

Mech Spawn(string stock, uint id, double north, double heading)
{
    var ground = new WorldSurface(terrain.Surface(0, north).Height);
    return new Mech(Design.Stock(stock), new Setup { Id = id, Seed = 1995, North = north, Heading = heading, Ground = ground });
}

static WorldVector TorsoOf(MechPose pose) => new(pose.Position.East, pose.Position.North, pose.Position.Up + Torso);

// The host's hit detection: a shot lands at once if it is aimed at the enemy and no hill is in the way.
bool Trace(MechPose pose, Shot shot, Mech enemy)
{
    var (from, to) = (TorsoOf(pose), TorsoOf(enemy.Pose()));
    var (east, north) = (to.East - from.East, to.North - from.North);
    var (aimEast, aimNorth) = Math.SinCos(pose.AimBearing * Math.PI / 180);
    var (ahead, aside) = (east * aimEast + north * aimNorth, east * aimNorth - north * aimEast);
    if (ahead <= 0 || Math.Abs(aside) >= Radius || terrain.Cast(from, to) is not null) return false;
    enemy.Impact(shot, to, new WorldVector(east, north, 0));
    return true;
}
