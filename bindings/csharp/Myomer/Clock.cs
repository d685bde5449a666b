#nullable enable
using static Myomer.Interop;
using static Myomer.Native;

namespace Myomer
{
    /// <summary>Turns frame times into whole ticks, for mechs that must step in turn.</summary>
    public sealed unsafe class MechClock : NativeObject<MyomerClock>
    {
        /// <summary>One that owes no time.</summary>
        public MechClock() : base(Create()) { }

        private static MyomerClock* Create()
        {
            MyomerClock* clock;
            Check(myomer_clock_create(&clock));
            return clock;
        }

        /// <summary>Adds a frame's time, and gives the ticks that are due, 15 at most, and the part of one left over.</summary>
        public (uint ticks, double fraction) Advance(double frameSeconds)
        {
            using var me = Hold();
            uint ticks;
            double fraction;
            Check(myomer_clock_advance(me, frameSeconds, &ticks, &fraction));
            return (ticks, fraction);
        }

        private protected override void Free(MyomerClock* pointer) => myomer_clock_free(pointer);
    }
}
