#nullable enable
using System;
using System.Collections.Generic;
using static Myomer.Interop;
using static Myomer.Native;

namespace Myomer
{
    /// <summary>A subsystem or zone of one design.</summary>
    public sealed unsafe class Part
    {
        internal Part(uint handle, in MyomerPartInfo info)
        {
            Handle = handle;
            Name = Text(info.name);
            Kind = Text(info.kind);
            (Reach, Speed, Guided, Rear) = (info.reach, info.speed, info.guided, info.rear);
            (Range, MinRange, Accuracy, MarkTime, Melee) = (info.range, info.min_range, info.accuracy, info.mark_time, info.melee);
        }

        internal uint Handle { get; }
        /// <summary>Its name.</summary>
        public string Name { get; }
        /// <summary>Such as "ppc", or "zone".</summary>
        public string Kind { get; }
        /// <summary>For a weapon, the metres at which its shots have faded to nothing. 0 for any other part.</summary>
        public double Reach { get; }
        /// <summary>Its shots' metres a second, or 0 for a beam, which hits at once.</summary>
        public double Speed { get; }
        /// <summary>Whether they seek the locked target.</summary>
        public bool Guided { get; }
        /// <summary>Whether it fires backwards.</summary>
        public bool Rear { get; }
        /// <summary>The metres up to which its shots do their full damage.</summary>
        public double Range { get; }
        /// <summary>The metres under which they fade.</summary>
        public double MinRange { get; }
        /// <summary>The share by which the host cuts their scatter; negative widens it.</summary>
        public double Accuracy { get; }
        /// <summary>The seconds for which the host keeps a mark on whoever it hits.</summary>
        public double MarkTime { get; }
        /// <summary>Whether it strikes a blow at arm's length.</summary>
        public bool Melee { get; }

        /// <summary>Its name.</summary>
        public override string ToString() => Name;
    }

    /// <summary>An attribute of one design, looked up once so that reading it costs little.</summary>
    public sealed unsafe class Gauge
    {
        internal Gauge(Design design, uint handle, in MyomerAttributeInfo info)
        {
            (Design, Handle, Part) = (design, handle, design.PartAt(info.part));
            (Path, Unit, Values, Meaning) = (Text(info.path), Text(info.unit), Text(info.values), Text(info.meaning));
            (Min, Max, IsNumber, Replicated) = (info.min, info.max, info.is_number, info.replicated);
        }

        internal Design Design { get; }
        internal uint Handle { get; }
        /// <summary>Such as "PPC/temperature".</summary>
        public string Path { get; }
        /// <summary>The part that has it, unless it is the mech's own.</summary>
        public Part? Part { get; }
        /// <summary>Its unit, or "".</summary>
        public string Unit { get; }
        /// <summary>What it can be: "0 to 1", or its words in the order of their numbers.</summary>
        public string Values { get; }
        /// <summary>What it means.</summary>
        public string Meaning { get; }
        /// <summary>The least number that it reads as, which may be infinite.</summary>
        public double Min { get; }
        /// <summary>The greatest.</summary>
        public double Max { get; }
        /// <summary>False where the number stands for a flag or a word.</summary>
        public bool IsNumber { get; }
        /// <summary>Whether a replicant has it too.</summary>
        public bool Replicated { get; }

        /// <summary>Its path.</summary>
        public override string ToString() => Path;
    }

    /// <summary>A checked design. Any number of mechs may share one.</summary>
    public sealed unsafe class Design : NativeObject<MyomerDesign>
    {
        private readonly Part[] parts;

        private Design(MyomerDesign* design) : base(design)
        {
            uint count;
            Check(myomer_design_part_count(design, &count));
            parts = new Part[count];
            for (uint handle = 0; handle < count; handle++)
            {
                var info = new MyomerPartInfo { size = (uint)sizeof(MyomerPartInfo) };
                Check(myomer_design_part_info(design, handle, &info));
                parts[handle] = new Part(handle, info);
            }
        }

        /// <summary>A built-in design: "black-hawk" or "mad-cat".</summary>
        public static Design Stock(string name)
        {
            MyomerDesign* design;
            fixed (byte* text = Utf8(name)) Check(myomer_design_stock(text, &design));
            return new Design(design);
        }

        /// <summary>Reads the content of a .toml, .mtf, .ssw or packed file. Messages cite the file's name.</summary>
        public static Design Load(ReadOnlySpan<byte> content, string fileName)
        {
            MyomerDesign* design;
            fixed (byte* bytes = Addressable(content), name = Utf8(fileName))
                Check(myomer_design_load(bytes, (nuint)content.Length, name, &design));
            return new Design(design);
        }

        /// <summary>Its subsystems in roster order, then its zones.</summary>
        public IReadOnlyList<Part> Parts => parts;

        /// <summary>What was doubtful about its file, or "".</summary>
        public string Warnings()
        {
            using var me = Hold();
            return ReadText((buffer, capacity, length) => myomer_design_warnings(me, buffer, capacity, length));
        }

        /// <summary>Finds a subsystem or zone by its name, or by "panel:N", "loop:N" or "generator:N".</summary>
        public Part Part(string name)
        {
            using var me = Hold();
            uint handle;
            fixed (byte* text = Utf8(name)) Check(myomer_design_part(me, text, &handle));
            return parts[handle];
        }

        /// <summary>Finds an attribute by its path, such as "PPC/temperature" or "mech/speed".</summary>
        public Gauge Gauge(string path)
        {
            using var me = Hold();
            uint handle;
            fixed (byte* text = Utf8(path)) Check(myomer_design_attribute(me, text, &handle));
            return GaugeAt(me, handle);
        }

        /// <summary>Every attribute that its mechs have.</summary>
        public IReadOnlyList<Gauge> Gauges()
        {
            using var me = Hold();
            uint count;
            Check(myomer_design_attribute_count(me, &count));
            var gauges = new Gauge[count];
            for (uint handle = 0; handle < count; handle++) gauges[handle] = GaugeAt(me, handle);
            return gauges;
        }

        private Gauge GaugeAt(MyomerDesign* design, uint handle)
        {
            var info = new MyomerAttributeInfo { size = (uint)sizeof(MyomerAttributeInfo) };
            Check(myomer_design_attribute_info(design, handle, &info));
            return new Gauge(this, handle, info);
        }

        /// <summary>The weapon of this design that fired a shot, unless none did.</summary>
        public Part? WeaponOf(Shot shot)
        {
            using var me = Hold();
            uint handle;
            Check(myomer_design_in_slot(me, shot.Weapon, &handle));
            return PartAt(handle);
        }

        /// <summary>A checked copy with other values: {"PPC/link": "Condenser1", "mech/mass": 55}. null is the default.</summary>
        public Design Replace(string json)
        {
            using var me = Hold();
            MyomerDesign* design;
            fixed (byte* text = Utf8(json)) Check(myomer_design_replace(me, text, &design));
            return new Design(design);
        }

        /// <summary>Its design file.</summary>
        public string ToToml()
        {
            using var me = Hold();
            return ReadText((buffer, capacity, length) => myomer_design_to_toml(me, buffer, capacity, length));
        }

        /// <summary>A key's number, such as that of "mech/mass" or of a game's own "Shield/extra/strength".</summary>
        public double KeyNumber(string path)
        {
            using var me = Hold();
            double number;
            fixed (byte* text = Utf8(path)) Check(myomer_design_number(me, text, &number));
            return number;
        }

        /// <summary>A key's text, such as that of "mech/name".</summary>
        public string KeyText(string path)
        {
            using var me = Hold();
            return ReadText((buffer, capacity, length) =>
            {
                fixed (byte* text = Utf8(path)) return myomer_design_text(me, text, buffer, capacity, length);
            });
        }

        /// <summary>The share of its damage that a weapon's shot does at a distance.</summary>
        public double StrengthAt(Part weapon, double metres)
        {
            using var me = Hold();
            double strength;
            Check(myomer_design_strength_at(me, HandleOf(weapon), metres, &strength));
            return strength;
        }

        /// <summary>Checks a command, and tells who may give it. Let only a pilot's through from a player.</summary>
        public Authority AuthorityOf(string json)
        {
            using var me = Hold();
            uint authority;
            fixed (byte* text = Utf8(json)) Check(myomer_design_check_command(me, text, &authority));
            return (Authority)authority;
        }

        internal Part? PartAt(uint handle) => handle < parts.Length ? parts[handle] : null;

        // A handle of another design would name some other part without a word.
        internal uint HandleOf(Part part) =>
            PartAt(part.Handle) == part ? part.Handle : throw new ArgumentException($"{part} is of another design");

        internal uint HandleOf(Gauge gauge) =>
            gauge.Design == this ? gauge.Handle : throw new ArgumentException("the gauge is of another design");

        private protected override void Free(MyomerDesign* pointer) => myomer_design_free(pointer);
    }
}
