#nullable enable
using static Myomer.Interop;
using static Myomer.Native;

namespace Myomer
{
    /// <summary>One simulated mech. Commands go in; events and attributes come out.</summary>
    public sealed unsafe partial class Mech : NativeObject<MyomerMech>
    {
        /// <summary>Spawns a mech, cold and whole.</summary>
        public Mech(Design design, Setup? setup = null) : this(Create(design, setup ?? new Setup()), design) { }

        private Mech(MyomerMech* mech, Design design) : base(mech) => Design = design;

        /// <summary>Its design.</summary>
        public Design Design { get; }

        private static MyomerMech* Create(Design design, Setup setup)
        {
            using var held = design.Hold();
            var native = setup.ToNative();
            MyomerMech* mech;
            Check(myomer_mech_create(held, &native, &mech));
            return mech;
        }

        /// <summary>Makes the mech that <see cref="Save"/> wrote, on a design of the same name.</summary>
        public static Mech Load(Design design, string saved)
        {
            using var held = design.Hold();
            var bytes = Utf8(saved);
            MyomerMech* mech;
            fixed (byte* start = bytes) Check(myomer_mech_load(held, start, (nuint)bytes.Length, &mech));
            return new Mech(mech, design);
        }

        /// <summary>Loads a saved mech on to any design, part by part by name, and tells how it fitted.</summary>
        public static Mech LoadOnto(Design design, string saved, out CarriedParts carried)
        {
            using var held = design.Hold();
            var bytes = Utf8(saved);
            Mech? loaded = null;
            carried = new CarriedParts(Json.Read((buffer, capacity, length) =>
            {
                MyomerMech* mech;
                fixed (byte* start = bytes)
                {
                    var status = myomer_mech_load_onto(held, start, (nuint)bytes.Length, &mech, buffer, capacity, length);
                    if (status == Status.Ok) loaded = new Mech(mech, design);
                    return status;
                }
            }));
            return loaded!;
        }

        /// <summary>Its state, setup and waiting commands as versioned JSON, which every later release loads.</summary>
        public string Save()
        {
            using var me = Hold();
            return ReadText((buffer, capacity, length) => myomer_mech_save(me, buffer, capacity, length));
        }

        /// <summary>Queues any command, as JSON, for the next tick or for the step that starts at a later one.</summary>
        public void Command(string json, ulong tick = 0)
        {
            using var me = Hold();
            fixed (byte* text = Utf8(json)) Check(myomer_mech_command_at(me, tick, text));
        }

        /// <summary>Sets the four axes, each from -1 (reverse, left, left, down) to 1.</summary>
        public void Steer(double throttle, double turn, double twist = 0, double elevate = 0)
        {
            using var me = Hold();
            Check(myomer_mech_steer(me, throttle, turn, twist, elevate));
        }

        /// <summary>Holds or releases one weapon's trigger.</summary>
        public void Trigger(Part weapon, bool held)
        {
            using var me = Hold();
            Check(myomer_mech_trigger(me, Design.HandleOf(weapon), held));
        }

        /// <summary>Holds or releases the triggers of a group from 1 to 99, or with 0 of every weapon.</summary>
        public void TriggerGroup(uint group, bool held)
        {
            using var me = Hold();
            Check(myomer_mech_trigger_group(me, group, held));
        }

        /// <summary>Holds or releases the flush.</summary>
        public void Flush(bool held)
        {
            using var me = Hold();
            Check(myomer_mech_flush(me, held));
        }

        /// <summary>Switches a device on or off. For one that is held, true is a press.</summary>
        public void Switch(Part device, bool on)
        {
            using var me = Hold();
            Check(myomer_mech_switch(me, Design.HandleOf(device), on));
        }

        /// <summary>Holds or releases every device that gives thrust.</summary>
        public void Jump(bool held)
        {
            using var me = Hold();
            Check(myomer_mech_jump(me, held));
        }

        /// <summary>Sets the share of its height that is under water, from 0 to 1.</summary>
        public void Immerse(double share)
        {
            using var me = Hold();
            Check(myomer_mech_immerse(me, share));
        }

        /// <summary>Gives it the ground where it is, which it follows until it is given another. Call it before each step.</summary>
        public void SetGround(WorldSurface ground)
        {
            using var me = Hold();
            Check(myomer_mech_set_ground(me, ground.Height, ground.SlopeEast, ground.SlopeNorth));
        }

        /// <summary>The same, from a terrain. Walls, roofs and water are still for the host to apply.</summary>
        public void StandOn(WorldTerrain terrain)
        {
            using var me = Hold();
            using var ground = terrain.Hold();
            Check(myomer_mech_stand_on(me, ground));
        }

        /// <summary>Sets gravity, from 0.1 to 100 metres a second squared, in place of 9.81.</summary>
        public void SetGravity(double gravity)
        {
            using var me = Hold();
            Check(myomer_mech_set_gravity(me, gravity));
        }

        /// <summary>
        /// Puts the mech where the host's physics has it, at the start of the next tick. It stands there, unless the
        /// height of the <paramref name="ground"/> under it is given and lower.
        /// </summary>
        public void Place(WorldVector position, double heading, double speed, double sideways = 0, double climb = 0, double? ground = null)
        {
            using var me = Hold();
            var place = new MyomerPlace { size = (uint)sizeof(MyomerPlace), x = position.East, y = position.North };
            (place.height, place.ground, place.heading) = (position.Up, ground ?? position.Up, heading);
            (place.speed, place.sideways, place.climb) = (speed, sideways, climb);
            Check(myomer_mech_place_at(me, &place));
        }

        /// <summary>Lands a shot in the next tick. Without a zone, area and the shot's direction pick one.</summary>
        public void Impact(Shot shot, WorldVector point, WorldVector direction, Part? zone = null)
        {
            using var me = Hold();
            var impact = new MyomerImpact { size = (uint)sizeof(MyomerImpact), shot = shot.native };
            impact.zone = zone is null ? MYOMER_NONE : Design.HandleOf(zone);
            point.Write(impact.point);
            direction.Write(impact.direction);
            Check(myomer_mech_impact(me, &impact));
        }

        /// <summary>Runs ticks of 1/60 s.</summary>
        public void Step(uint ticks = 1)
        {
            using var me = Hold();
            Check(myomer_mech_step(me, ticks));
        }

        /// <summary>Runs the ticks that a frame is worth, 15 at most, and gives the fraction of one left over.</summary>
        public double Advance(double frameSeconds)
        {
            using var me = Hold();
            double fraction;
            Check(myomer_mech_advance(me, frameSeconds, null, &fraction));
            return fraction;
        }

        /// <summary>Takes out the oldest event, if there is one.</summary>
        public bool NextEvent(out MechEvent happened)
        {
            using var me = Hold();
            var native = new MyomerEvent { size = (uint)sizeof(MyomerEvent) };
            var found = Check(myomer_mech_next_event(me, &native));
            happened = found ? new MechEvent(native, Design) : default;
            return found;
        }

        private protected override void Free(MyomerMech* pointer) => myomer_mech_free(pointer);
    }
}
