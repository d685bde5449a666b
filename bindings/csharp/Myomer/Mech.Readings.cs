#nullable enable
using System.Collections.Generic;
using static Myomer.Interop;
using static Myomer.Native;

namespace Myomer
{
    public sealed unsafe partial class Mech
    {
        /// <summary>An attribute as a number: a flag is 0 or 1, and a word its place among the attribute's values.</summary>
        public double Read(Gauge gauge)
        {
            using var me = Hold();
            double number;
            Check(myomer_mech_read(me, Design.HandleOf(gauge), &number));
            return number;
        }

        /// <summary>An attribute as text, such as "loaded", "true" or "77".</summary>
        public string ReadWord(Gauge gauge)
        {
            using var me = Hold();
            var handle = Design.HandleOf(gauge);
            return ReadText((buffer, capacity, length) => myomer_mech_read_text(me, handle, buffer, capacity, length));
        }

        /// <summary>Where it is and where it points.</summary>
        public MechPose Pose()
        {
            using var me = Hold();
            var pose = new MyomerPose { size = (uint)sizeof(MyomerPose) };
            Check(myomer_mech_pose(me, &pose));
            return new MechPose(pose);
        }

        /// <summary>What its running devices come to now.</summary>
        public MyomerEffects Effects()
        {
            using var me = Hold();
            var effects = new MyomerEffects { size = (uint)sizeof(MyomerEffects) };
            Check(myomer_mech_effects(me, &effects));
            return effects;
        }

        /// <summary>What it can see with, and how it shows to others.</summary>
        public MyomerSenses Senses()
        {
            using var me = Hold();
            var senses = new MyomerSenses { size = (uint)sizeof(MyomerSenses) };
            Check(myomer_mech_senses(me, &senses));
            return senses;
        }

        /// <summary>The number of ticks that it has run.</summary>
        public ulong Tick()
        {
            using var me = Hold();
            ulong tick;
            Check(myomer_mech_tick(me, &tick));
            return tick;
        }

        /// <summary>A hash of its state, alike on every platform within one model version.</summary>
        public ulong Digest()
        {
            using var me = Hold();
            ulong digest;
            Check(myomer_mech_digest(me, &digest));
            return digest;
        }

        /// <summary>The engineering panels, by position.</summary>
        public IReadOnlyList<MechPanel> Panels()
        {
            using var me = Hold();
            var panels = Json.Read((buffer, capacity, length) => myomer_mech_panels_json(me, buffer, capacity, length));
            return panels.List(panel => new MechPanel(panel, Design));
        }

        /// <summary>The mech tech's warnings, most urgent first.</summary>
        public IReadOnlyList<MechWarning> Warnings()
        {
            using var me = Hold();
            var warnings = Json.Read((buffer, capacity, length) => myomer_mech_warnings_json(me, buffer, capacity, length));
            return warnings.List(warning => new MechWarning(warning, Design));
        }

        /// <summary>The engineering panels as a JSON list. Each button has the command that a press should send.</summary>
        public string PanelsJson()
        {
            using var me = Hold();
            return ReadText((buffer, capacity, length) => myomer_mech_panels_json(me, buffer, capacity, length));
        }

        /// <summary>The mech tech's warnings as a JSON list, most urgent first.</summary>
        public string WarningsJson()
        {
            using var me = Hold();
            return ReadText((buffer, capacity, length) => myomer_mech_warnings_json(me, buffer, capacity, length));
        }

        /// <summary>What gives out in so many seconds and when, as JSON, after a JSON list of commands.</summary>
        public string ForecastJson(double seconds, string commands = "[]")
        {
            using var me = Hold();
            return ReadText((buffer, capacity, length) =>
            {
                fixed (byte* text = Utf8(commands))
                    return myomer_mech_forecast_json(me, seconds, text, buffer, capacity, length);
            });
        }

        /// <summary>The HUD's pips as a JSON list, against a target so many metres away.</summary>
        public string PipsJson(double? metres = null)
        {
            using var me = Hold();
            return ReadText((buffer, capacity, length) => myomer_mech_pips_json(me, metres ?? -1, buffer, capacity, length));
        }
    }
}
