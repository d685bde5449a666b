#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Xml.Linq;

namespace Myomer
{
    /// <summary>One position of the engineering screens, as it stood when it was asked for.</summary>
    public sealed class MechPanel
    {
        internal MechPanel(XElement json, Design design)
        {
            (Position, Placement) = ((int)json.Field("position"), (int?)json.Given("placement"));
            (Cluster, Label) = (json.Field("cluster").Value, json.Field("label").Value);
            Part = design.Part(json.Field("subsystem").Value);
            var readings = json.Field("readings").Elements().ToLookup(reading => reading.Type());
            Numbers = readings["number"].ToDictionary(it => it.Name.LocalName, it => (double)it);
            Flags = readings["boolean"].ToDictionary(it => it.Name.LocalName, it => (bool)it);
            Words = readings["string"].ToDictionary(it => it.Name.LocalName, it => it.Value);
            Buttons = json.Field("buttons").List(button => new PanelButton(button));
        }

        /// <summary>From 1 to 12.</summary>
        public int Position { get; }
        /// <summary>The consumer that it shows.</summary>
        public Part Part { get; }
        /// <summary>Its layout: "heat-sink", "myomer", "energy-weapon" or "ballistic-weapon".</summary>
        public string Cluster { get; }
        /// <summary>Its title. This is the designer's text: escape it.</summary>
        public string Label { get; }
        /// <summary>The design's hint on where to draw it.</summary>
        public int? Placement { get; }
        /// <summary>The part's attributes that are numbers, by name, such as "temperature".</summary>
        public IReadOnlyDictionary<string, double> Numbers { get; }
        /// <summary>Those that are true or false, such as "leaking".</summary>
        public IReadOnlyDictionary<string, bool> Flags { get; }
        /// <summary>Those that are words, such as "heat_level".</summary>
        public IReadOnlyDictionary<string, string> Words { get; }
        /// <summary>Its buttons.</summary>
        public IReadOnlyList<PanelButton> Buttons { get; }
    }

    /// <summary>A button of a <see cref="MechPanel"/>.</summary>
    public sealed class PanelButton
    {
        internal PanelButton(XElement json) =>
            (Label, Command, Lit, Locked) =
                (json.Field("label").Value, json.Field("command").Text(), (bool)json.Field("lit"), (bool)json.Field("locked"));

        /// <summary>What to print on it.</summary>
        public string Label { get; }
        /// <summary>What a press gives to <see cref="Mech.Command"/>.</summary>
        public string Command { get; }
        /// <summary>Whether its lamp is on.</summary>
        public bool Lit { get; }
        /// <summary>Whether the pilot is a novice, for whom it does nothing.</summary>
        public bool Locked { get; }
    }

    /// <summary>How urgent a warning is, most urgent first.</summary>
    public enum WarningSeverity
    {
        /// <summary>The mech may die of it.</summary>
        Danger,
        /// <summary>Something is out of action, or is about to be.</summary>
        Caution,
        /// <summary>Worth knowing.</summary>
        Notice,
    }

    /// <summary>One line of the mech tech's list.</summary>
    public sealed class MechWarning
    {
        internal MechWarning(XElement json, Design design)
        {
            Severity = Enum.Parse<WarningSeverity>(json.Field("severity").Value, ignoreCase: true);
            (Problem, Text) = (json.Field("problem").Value, json.Field("text").Value);
            Part = design.Part(json.Field("part").Value);
            (Cure, Then) = (json.Given("cure")?.Text(), json.Given("then")?.Text());
            (Due, Effect) = ((double?)json.Given("due"), json.Given("effect")?.Value);
        }

        /// <summary>How urgent it is.</summary>
        public WarningSeverity Severity { get; }
        /// <summary>A word such as "leak", "jammed" or "no-power". Later releases may add more.</summary>
        public string Problem { get; }
        /// <summary>The subsystem or zone that has the problem.</summary>
        public Part Part { get; }
        /// <summary>The cause, the cure and what the cure costs, for the pilot.</summary>
        public string Text { get; }
        /// <summary>What to give to <see cref="Mech.Command"/>, where a command would help.</summary>
        public string? Cure { get; }
        /// <summary>A second command to give with the cure, where it needs one.</summary>
        public string? Then { get; }
        /// <summary>The seconds until the part shuts down or explodes, where it will.</summary>
        public double? Due { get; }
        /// <summary>What the cure would change, for the pilot.</summary>
        public string? Effect { get; }
    }

    /// <summary>How a saved mech fitted the design that it was loaded on to, by the names of the parts.</summary>
    public sealed class CarriedParts
    {
        internal CarriedParts(XElement json) =>
            (Kept, New, Dropped, CommandsDropped) = (
                json.Field("kept").Words(), json.Field("new").Words(), json.Field("dropped").Words(), (int)json.Field("commands_dropped"));

        /// <summary>Parts that have their saved state.</summary>
        public IReadOnlyList<string> Kept { get; }
        /// <summary>Parts that the save did not have.</summary>
        public IReadOnlyList<string> New { get; }
        /// <summary>Saved parts that the design does not have.</summary>
        public IReadOnlyList<string> Dropped { get; }
        /// <summary>How many waiting commands made no sense for the design.</summary>
        public int CommandsDropped { get; }
    }
}
