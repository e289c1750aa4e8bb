// Answers the commands that script.h describes.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using Zonesmith;

static class Driver
{
    static ZoneSet zones;
    static ZoneBody body;

    static void Main()
    {
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR"); // A decimal comma, and its own rules for letters.
        var answers = File.ReadLines("commands.txt").Select(line => Answer(line.Split(' ')));
        Console.Write(string.Join("\n", answers) + "\n");
    }

    static string Answer(string[] words)
    {
        if (words[0] == "load")
        {
            try { zones = ZoneSet.Load(Encoding.UTF8.GetString(File.ReadAllBytes(words[1]))); }
            catch (FormatException error) { return "refused: " + error.Message; }
            body = zones.CreateBody();
            return $"{zones.Zones.Count} {(zones.YUp ? "up" : "down")} {Show(zones.PixelsPerUnit)}";
        }
        if (words[0] == "get") return Show(words.Skip(2).Aggregate((object)zones.Find(TextFrom(words[1])), Member));
        double x = NumberFrom(words[1]), y = NumberFrom(words[2]);
        if (words[0] == "query") return List(zones.Query(x, y));
        var events = words[0] == "move" ? body.Move(x, y) : body.Teleport(x, y);
        return string.Concat(events.Select(e => $"{e.Kind.ToString().ToLowerInvariant()} {e.Zone.Id} {Show(e.T)} ")) +
            List(body.Zones());
    }

    static object Member(object owner, string word)
    {
        if (word[0] != '\'') return ((IList)owner)[int.Parse(word)];
        string key = TextFrom(word);
        if (owner is IDictionary) return ((IDictionary)owner)[key];
        if (owner is ZonePoint) return key == "x" ? ((ZonePoint)owner).X : ((ZonePoint)owner).Y;
        if (key == "points") return owner;
        var zone = (Zone)owner;
        if (key == "bounds")
        {
            return new Dictionary<string, double>
            {
                { "minX", zone.Min.X }, { "minY", zone.Min.Y }, { "maxX", zone.Max.X }, { "maxY", zone.Max.Y }
            };
        }
        const BindingFlags anyCase = BindingFlags.Public | BindingFlags.Instance | BindingFlags.IgnoreCase;
        return typeof(Zone).GetProperty(key, anyCase).GetValue(zone);
    }

    static double NumberFrom(string hex) => BitConverter.Int64BitsToDouble(Convert.ToInt64(hex, 16));

    static string TextFrom(string word) => Encoding.UTF8.GetString(
        Enumerable.Range(0, word.Length / 2).Select(i => Convert.ToByte(word.Substring(1 + 2 * i, 2), 16)).ToArray());

    static string List(IEnumerable<Zone> found) => "in" + string.Concat(found.Select(zone => " " + zone.Id));

    static string Show(object value)
    {
        if (value == null) return "null";
        if (value is bool) return (bool)value ? "true" : "false";
        if (value is string)
            return "'" + string.Concat(Encoding.UTF8.GetBytes((string)value).Select(part => part.ToString("x2")));
        return BitConverter.DoubleToInt64Bits(Convert.ToDouble(value)).ToString("x16");
    }
}
