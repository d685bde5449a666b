#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Myomer
{
    /// <summary>Reads the library's JSON. The only reader that .NET Standard has shows it as XML.</summary>
    internal static class Json
    {
        internal static XElement Read(Interop.Writer write)
        {
            using var reader = JsonReaderWriterFactory.CreateJsonReader(Interop.ReadBytes(write), XmlDictionaryReaderQuotas.Max);
            return XElement.Load(reader);
        }

        internal static T[] List<T>(this XElement list, Func<XElement, T> read) => list.Elements().Select(read).ToArray();

        internal static XElement Field(this XElement table, string name) => table.Element(name)!;

        /// <summary>A field, unless it is null.</summary>
        internal static XElement? Given(this XElement table, string name) =>
            table.Element(name) is { } field && field.Type() != "null" ? field : null;

        internal static string Type(this XElement value) => (string?)value.Attribute("type") ?? "string";

        /// <summary>A value as JSON text again, as <see cref="Mech.Command"/> takes it.</summary>
        internal static string Text(this XElement value)
        {
            using var bytes = new MemoryStream();
            using (var writer = JsonReaderWriterFactory.CreateJsonWriter(bytes, Encoding.UTF8, ownsStream: false))
                new XElement("root", value.Attributes(), value.Nodes()).WriteTo(writer);
            return Encoding.UTF8.GetString(bytes.ToArray());
        }

        internal static IReadOnlyList<string> Words(this XElement list) => list.List(word => word.Value);
    }
}
