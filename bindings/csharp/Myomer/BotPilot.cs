#nullable enable
using static Myomer.Interop;
using static Myomer.Native;

namespace Myomer
{
    /// <summary>Flies one mech: it finds its way, aims, fires and minds the heat.</summary>
    public sealed unsafe class BotPilot : NativeObject<MyomerBot>
    {
        /// <summary>A "rookie", "bot", "ace" or "trigger-happy" for a mech, whose seed and id fix its dice.</summary>
        public BotPilot(string pilot, Mech mech) : base(Create(pilot, mech)) { }

        private BotPilot(MyomerBot* bot) : base(bot) { }

        private static MyomerBot* Create(string pilot, Mech mech)
        {
            using var held = mech.Hold();
            MyomerBot* bot;
            fixed (byte* text = Utf8(pilot)) Check(myomer_bot_create(text, held, &bot));
            return bot;
        }

        /// <summary>A copy with the same memory, to keep beside a snapshot for rollback.</summary>
        public BotPilot Copy()
        {
            using var me = Hold();
            MyomerBot* bot;
            Check(myomer_bot_copy(me, &bot));
            return new BotPilot(bot);
        }

        /// <summary>Tells it of another mech, for the next <see cref="Fly"/>. A dead one is passed over.</summary>
        public void See(Mech other, bool friend = false)
        {
            using var me = Hold();
            using var held = other.Hold();
            Check(myomer_bot_see(me, held, friend));
        }

        /// <summary>The same for a mech that is not simulated here, or is <paramref name="hidden"/> and so only a blip.</summary>
        public void See(uint id, Design design, WorldVector position, WorldVector velocity = default, bool friend = false, bool hidden = false)
        {
            using var me = Hold();
            using var held = design.Hold();
            var contact = new MyomerContact { size = (uint)sizeof(MyomerContact), id = id };
            position.Write(contact.position);
            (contact.velocity[0], contact.velocity[1]) = (velocity.East, velocity.North);
            (contact.is_friend, contact.is_hidden) = (friend ? 1u : 0u, hidden ? 1u : 0u);
            Check(myomer_bot_see_contact(me, &contact, held));
        }

        /// <summary>
        /// Sends it to within <paramref name="radius"/> of a place. It fires on the way. There it fights as usual or,
        /// with no enemy, stands still.
        /// </summary>
        public void GoTo(double east, double north, double radius, double throttle = 1)
        {
            using var me = Hold();
            Check(myomer_bot_go_to(me, east, north, radius, throttle));
        }

        /// <summary>Leaves it to find the enemy by itself again.</summary>
        public void Roam()
        {
            using var me = Hold();
            Check(myomer_bot_roam(me));
        }

        /// <summary>Gives the mech its commands, and forgets what it was told to see. Call it before each step.</summary>
        public void Fly(Mech mech, WorldTerrain terrain)
        {
            using var me = Hold();
            using var held = mech.Hold();
            using var ground = terrain.Hold();
            Check(myomer_bot_fly(me, held, ground));
        }

        private protected override void Free(MyomerBot* pointer) => myomer_bot_free(pointer);
    }
}
