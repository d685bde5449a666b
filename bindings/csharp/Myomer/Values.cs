#nullable enable
using System;

namespace Myomer
{
    /// <summary>A point or a direction in Myomer's axes, in metres.</summary>
    public readonly struct WorldVector
    {
        /// <summary>From its three parts.</summary>
        public WorldVector(double east, double north, double up) => (East, North, Up) = (east, north, up);

        /// <summary>Myomer's x.</summary>
        public double East { get; }
        /// <summary>Myomer's y.</summary>
        public double North { get; }
        /// <summary>Myomer's z.</summary>
        public double Up { get; }

        /// <summary>From the parts of a Vector3 of Unity's, where +z is north.</summary>
        public static WorldVector FromUnity(float x, float y, float z) => new(x, z, y);
        /// <summary>From the parts of a Vector3 of Godot's, where -z is north.</summary>
        public static WorldVector FromGodot(float x, float y, float z) => new(x, -z, y);
        /// <summary>The parts of a Vector3 of Unity's.</summary>
        public (float x, float y, float z) ToUnity() => ((float)East, (float)Up, (float)North);
        /// <summary>The parts of a Vector3 of Godot's.</summary>
        public (float x, float y, float z) ToGodot() => ((float)East, (float)Up, (float)-North);

        internal static unsafe WorldVector Read(double* parts) => new(parts[0], parts[1], parts[2]);
        internal unsafe void Write(double* parts) => (parts[0], parts[1], parts[2]) = (East, North, Up);
    }

    /// <summary>Switches that change the model. All but the first two bring back a fault of 1995.</summary>
    [Flags]
    public enum Rules : uint
    {
        None = 0,
        NoJams = Native.MYOMER_RULE_NO_JAMS,
        NoCookOff = Native.MYOMER_RULE_NO_COOK_OFF,
        DeadSearchlight = Native.MYOMER_RULE_DEAD_SEARCHLIGHT,
        OverchargeDeadlock = Native.MYOMER_RULE_OVERCHARGE_DEADLOCK,
    }

    /// <summary>What a mech is spawned with. What is not set has Myomer's default.</summary>
    public sealed class Setup
    {
        private MyomerSetup native;

        /// <summary>An expert at the origin, facing north, in air of 300 K.</summary>
        public unsafe Setup()
        {
            var defaults = new MyomerSetup { size = (uint)sizeof(MyomerSetup) };
            Interop.Check(Native.myomer_setup_default(&defaults));
            native = defaults;
        }

        internal MyomerSetup ToNative() => native;

        /// <summary>The host's number for this mech. Its shots carry it, and it varies the random streams.</summary>
        public uint Id { get => native.id; set => native.id = value; }
        /// <summary>The seed of all randomness.</summary>
        public ulong Seed { get => native.seed; set => native.seed = value; }
        /// <summary>How much of the simulation the pilot has to deal with.</summary>
        public Experience Experience { get => (Experience)native.experience; set => native.experience = (uint)value; }
        /// <summary>Switches that change the model.</summary>
        public Rules Rules { get => (Rules)native.rules; set => native.rules = (uint)value; }
        /// <summary>The temperature of the air, in kelvin.</summary>
        public double Ambient { get => native.ambient; set => native.ambient = value; }
        /// <summary>Metres east at which it spawns.</summary>
        public double East { get => native.x; set => native.x = value; }
        /// <summary>Metres north at which it spawns.</summary>
        public double North { get => native.y; set => native.y = value; }
        /// <summary>Degrees clockwise from north.</summary>
        public double Heading { get => native.heading; set => native.heading = value; }
        /// <summary>The ground on which it spawns.</summary>
        public WorldSurface Ground
        {
            get => new(native.height, native.slope_east, native.slope_north);
            set => (native.height, native.slope_east, native.slope_north) = (value.Height, value.SlopeEast, value.SlopeNorth);
        }
    }

    /// <summary>Where a mech is and where it points. Angles are in degrees.</summary>
    public readonly unsafe struct MechPose
    {
        private readonly MyomerPose native;

        internal MechPose(MyomerPose native)
        {
            this.native = native;
            Forward = new WorldVector(native.forward[0], native.forward[1], 0);
            Velocity = new WorldVector(native.velocity[0], native.velocity[1], native.climb);
        }

        /// <summary>False once a vital part is lost.</summary>
        public bool Alive => native.alive;
        /// <summary>Where its feet are.</summary>
        public WorldVector Position => new(native.x, native.y, native.height);
        /// <summary>Where the legs point, clockwise from north.</summary>
        public double Heading => native.heading;
        /// <summary>The heading as a unit vector.</summary>
        public WorldVector Forward { get; }
        /// <summary>Metres a second along the heading.</summary>
        public double Speed => native.speed;
        /// <summary>Metres a second, in all three axes.</summary>
        public WorldVector Velocity { get; }
        /// <summary>Whether it is off the ground.</summary>
        public bool Airborne => native.airborne;
        /// <summary>The torso's angle to the right of the heading.</summary>
        public double Twist => native.twist;
        /// <summary>The torso's angle above the horizon.</summary>
        public double Elevation => native.elevation;
        /// <summary>Where the weapons point, clockwise from north.</summary>
        public double AimBearing => native.aim_bearing;
        /// <summary>Where the weapons point, above the horizon.</summary>
        public double AimElevation => native.aim_elevation;
    }

    /// <summary>One pull of a trigger. It stands alone, so it can land after its shooter has gone.</summary>
    public struct Shot
    {
        internal MyomerShot native;

        /// <summary>One that no weapon fired, such as a collision.</summary>
        public Shot(uint shooter, DamageType type, double damage) =>
            native = new MyomerShot { shooter = shooter, damage_type = (uint)type, damage = damage, count = 1 };

        /// <summary>The damage of all its projectiles together.</summary>
        public double Damage { readonly get => native.damage; set => native.damage = value; }
        /// <summary>How it does its harm.</summary>
        public readonly DamageType Type => (DamageType)native.damage_type;
        /// <summary>The id of the mech that fired.</summary>
        public readonly uint Shooter => native.shooter;
        /// <summary>How many projectiles share the damage.</summary>
        public readonly uint Count => native.count;
        /// <summary>The weapon's slot in the shooter's design, or 0. <see cref="Design.WeaponOf"/> gives the part.</summary>
        public readonly ushort Weapon => native.weapon;

        /// <summary>The heat that it carries into the zone that it strikes.</summary>
        public unsafe double Heat
        {
            readonly get
            {
                var shot = native;
                double heat;
                Interop.Check(Native.myomer_shot_heat(&shot, &heat));
                return heat;
            }
            set
            {
                fixed (MyomerShot* shot = &native) Interop.Check(Native.myomer_shot_set_heat(shot, value));
            }
        }

        /// <summary>The shot at a share of its damage and heat, such as <see cref="Design.StrengthAt"/> gives.</summary>
        public readonly unsafe Shot Weakened(double strength)
        {
            var weaker = this;
            Interop.Check(Native.myomer_shot_weaken(&weaker.native, strength));
            return weaker;
        }

        /// <summary>The part of a salvo that so many of its projectiles carry.</summary>
        public readonly unsafe Shot Share(uint count)
        {
            var part = this;
            Interop.Check(Native.myomer_shot_share(&part.native, count));
            return part;
        }
    }

    /// <summary>Something that happened. Each <see cref="EventKind"/> says which members go with it.</summary>
    public readonly unsafe struct MechEvent
    {
        private readonly MyomerEvent native;

        internal MechEvent(MyomerEvent native, Design design) =>
            (this.native, Part, Point) = (native, design.PartAt(native.part), WorldVector.Read(native.point));

        /// <summary>What happened. Skip a kind that you do not know.</summary>
        public EventKind Kind => native.kind;
        /// <summary>The mech's tick count once the step in which it happened was over.</summary>
        public ulong Tick => native.tick;
        /// <summary>The part that it happened to.</summary>
        public Part? Part { get; }
        /// <summary>The id of the mech that did it.</summary>
        public uint? Shooter => Interop.Optional(native.shooter);
        /// <summary>What was fired, or what landed.</summary>
        public Shot Shot => new() { native = native.shot };
        /// <summary>Heat, damage or speed.</summary>
        public double Amount => native.amount;
        /// <summary>Where to show an explosion.</summary>
        public WorldVector Point { get; }
        /// <summary>Seconds to wait before showing it.</summary>
        public double Delay => native.delay;
        /// <summary>Which explosion to show.</summary>
        public uint Resource => native.resource;
        /// <summary>A word such as "critical", "cook-off" or "no-free-tap".</summary>
        public string Cause => Interop.Text(native.cause);
    }
}
