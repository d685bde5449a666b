#nullable enable
using System.Collections.Generic;
using static Myomer.Interop;
using static Myomer.Native;

namespace Myomer
{
    /// <summary>Minds one mech's valves, generators, gears, leaks and jams, and says when to hold fire.</summary>
    public sealed unsafe class Engineer : NativeObject<MyomerEngineer>
    {
        /// <summary>One that glances at the gauges every so many seconds, or with 0 at the usual pace.</summary>
        public Engineer(double every = 0) : base(Create(every)) { }

        private static MyomerEngineer* Create(double every)
        {
            MyomerEngineer* engineer;
            Check(myomer_engineer_create(every, &engineer));
            return engineer;
        }

        /// <summary>Gives the mech its commands. Call it before each step.</summary>
        public void Tend(Mech mech)
        {
            using var me = Hold();
            using var held = mech.Hold();
            Check(myomer_engineer_tend(me, held));
        }

        /// <summary>Returns those commands instead, each as JSON, for a host that sends them on or shows them.</summary>
        public IReadOnlyList<string> Advise(Mech mech)
        {
            using var me = Hold();
            using var held = mech.Hold();
            return Json.Read((buffer, capacity, length) => myomer_engineer_advise_json(me, held, buffer, capacity, length)).List(Json.Text);
        }

        /// <summary>Whether a weapon should wait. The engineer never touches a trigger.</summary>
        public bool HoldsFire(Mech mech, Part weapon)
        {
            using var me = Hold();
            using var held = mech.Hold();
            bool holds;
            Check(myomer_engineer_holds_fire(me, held, mech.Design.HandleOf(weapon), &holds));
            return holds;
        }

        private protected override void Free(MyomerEngineer* pointer) => myomer_engineer_free(pointer);
    }
}
