// Holds the loader to runtime.json, whose path it takes, and tests what data can't say.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Zonesmith;
using Members = System.Collections.Generic.Dictionary<string, object>;

static class Cases
{
    static int failures;

    static int Main(string[] arguments)
    {
        if (arguments.Length != 1)
        {
            Console.Error.WriteLine("Usage: Cases RUNTIME_JSON");
            return 2;
        }
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR"); // A decimal comma, and its own rules for letters.
        var scenarios = ((List<object>)Data.Parse(File.ReadAllText(arguments[0]))).Cast<Members>().ToList();
        foreach (var scenario in scenarios) Run((string)scenario["name"], () => new Scenario(scenario).Play());
        Action[] tests =
        {
            WrongArgumentsThrow, HandlersMayReenter, AThrowingHandlerLeavesTheBodyUsable, DelaysTellTheirBody,
            StateKeepsAnyText, BadFilesChangeNothing, KeysMayComeInAnyOrder, OutlinesHaveColors, TheLogIsCsv,
            ShortStepsAgreeWithOverlaps, ALongOutlineAgreesWithItsTeeth, KeptListsAllocateNothing
        };
        foreach (var test in tests) Run(test.Method.Name, test);
        Console.WriteLine($"{scenarios.Count} scenarios and {tests.Length} tests, {failures} failed.");
        return failures == 0 && scenarios.Count > 0 ? 0 : 1;
    }

    static void Run(string name, Action test)
    {
        try { test(); }
        catch (Exception error)
        {
            Console.WriteLine($"{name}: {error}");
            failures++;
        }
    }

    static void Throws<T>(params Action[] calls) where T : Exception
    {
        for (int i = 0; i < calls.Length; i++)
        {
            try { calls[i](); }
            catch (T) { continue; }
            throw new InvalidOperationException($"call {i} threw no {typeof(T).Name}");
        }
    }

    static string Game(string zones, string more = "") =>
        ("{'format': 'zonesmith-zones', 'version': 1, " + more + "'zones': [" + zones + "]}").Replace('\'', '"');

    static string Points(IEnumerable<ZonePoint> ring) =>
        "[" + string.Join(", ", ring.Select(p => "{'x': " + Data.Show(p.X) + ", 'y': " + Data.Show(p.Y) + "}")) + "]";

    static string Polygon(string id, IList<ZonePoint> ring, string more = "") =>
        "{'id': '" + id + "', 'shape': 'polygon', " + more + "'outline': " + Points(ring) + ", 'bounds': " +
        Data.Show(new Members
        {
            { "minX", ring.Min(p => p.X) }, { "minY", ring.Min(p => p.Y) },
            { "maxX", ring.Max(p => p.X) }, { "maxY", ring.Max(p => p.Y) }
        }) + "}";

    static ZonePoint[] Corners(double left, double top, double right, double bottom) => new[]
    {
        new ZonePoint(left, top), new ZonePoint(right, top), new ZonePoint(right, bottom), new ZonePoint(left, bottom)
    };

    static string Strip(string id, double left, double right, string more = "") =>
        Polygon(id, Corners(left, -10, right, 10), more);

    const string Well = "{'id': 'well', 'shape': 'circle', 'center': {'x': 50, 'y': 0}, 'radius': 5, " +
        "'bounds': {'minX': 45, 'minY': -5, 'maxX': 55, 'maxY': 5}}";

    static string Told(IEnumerable<ZoneEvent> events) => string.Join(", ", events.Select(e => $"{e.Kind} {e.Zone.Id}"));

    static void WrongArgumentsThrow()
    {
        var set = ZoneSet.Load(Game(Strip("a", 0, 10)));
        var body = set.CreateBody();
        foreach (var options in new[]
        {
            new ZoneBodyOptions { Radius = -1 }, new ZoneBodyOptions { Radius = double.NaN },
            new ZoneBodyOptions { Width = 1 }, new ZoneBodyOptions { Height = 1 },
            new ZoneBodyOptions { Radius = 2, Height = 3 }, new ZoneBodyOptions { Radius = 1, Width = 4, Height = 4 },
            new ZoneBodyOptions { ExitMargin = -1 }, new ZoneBodyOptions { Tags = new string[1] }
        })
            Throws<ArgumentException>(() => set.CreateBody(options), () => set.Overlap(0, 0, options));
        Throws<ArgumentException>(
            () => set.Overlap(0, 0, new ZoneBodyOptions { Logic = true }), () => set.Update(-1),
            () => set.Update(double.NaN), () => set.SetEnabled("b", false), () => new ZoneRandom(-1),
            () => set.Zones[0].SignedDistance(double.NaN, 0));
        Throws<ArgumentNullException>(
            () => ZoneSet.Load(null), () => ZoneSet.Load(Game(""), null), () => set.CreateBody(null),
            () => set.Query(0, 0, null), () => body.Move(0, 0, null), () => body.OnWinner("music", null),
            () => set.State.Set(null), () => set.IsActive(null), () => set.Zones[0].GetInt(null));
        Data.Expect(set.Place(null), null);
        Data.Expect(body.Position, null);
    }

    static void HandlersMayReenter()
    {
        var set = ZoneSet.Load(Game(Strip("door", 0, 10, "'door': {'at': [50, 0]}, ") + "," + Well));
        var body = set.CreateBody(new ZoneBodyOptions { Logic = true });
        var heard = new List<ZoneEvent>();
        var events = new List<ZoneEvent>();
        body.Entered += heard.Add;
        body.Exited += heard.Add;
        body.Fired += e =>
        {
            if (e.Zone.Door == null) return;
            body.Teleport(e.Zone.Door.At.Value.X, e.Zone.Door.At.Value.Y, events);
            set.Reload(Game(Well));
        };
        body.Move(-5, 0);
        Data.Expect(Told(body.Move(15, 0, events)), "Enter door, Fire door, Exit door");
        Data.Expect(Told(heard), "Enter door, Enter well, Exit door");
        Data.Expect(Told(body.Move(50, 0)), "");
        Data.Expect(body.Zones().Single() == set.Find("well"), true);
    }

    static void AThrowingHandlerLeavesTheBodyUsable()
    {
        var body = ZoneSet.Load(Game(Strip("a", 0, 10))).CreateBody();
        body.Entered += e => { throw new TimeoutException(); };
        Throws<TimeoutException>(() => body.Move(5, 0));
        Data.Expect(Told(body.Move(15, 0)), "Exit a");
    }

    static void DelaysTellTheirBody()
    {
        var set = ZoneSet.Load(Game(Strip("bomb", 0, 10, "'logic': {'delay': 1}, ")));
        var body = set.CreateBody(new ZoneBodyOptions { Logic = true });
        var heard = new List<ZoneEvent>();
        body.Fired += e => heard.AddRange(set.Update(1).Concat(new[] { e }));
        body.Move(5, 0);
        Data.Expect(Told(set.Update(1, new List<ZoneEvent>())), "Fire bomb");
        Data.Expect(Told(heard), "Fire bomb");
    }

    static void StateKeepsAnyText()
    {
        const string awkward = "\"\\\n\0é門😀";
        var set = ZoneSet.Load(Game(Strip("key", 0, 10, "'logic': {'once': true}, ")), new ZoneState(), awkward);
        set.State.Set(awkward);
        set.CreateBody(new ZoneBodyOptions { Logic = true }).Move(5, 0);
        var loaded = ZoneState.Load(set.State.Save());
        Data.Expect(loaded.Flags(), new[] { awkward });
        Data.Expect(((Members)Data.Parse(loaded.Save()))["spent"],
            new[] { new Members { { "level", awkward }, { "zone", "key" } } });
    }

    static void BadFilesChangeNothing()
    {
        var set = ZoneSet.Load(Game(Strip("a", 0, 10)));
        Throws<FormatException>(
            () => set.Reload("{"), () => set.Reload(Game(Strip("b", 0, 1, "'logic': {'sets': 'red'}, "))),
            () => set.Reload(Game("", "'markers': [{'id': 'm', 'x': 1}], ")), () => ZoneState.Load(Game("")));
        Data.Expect(set.Query(5, 0), new[] { "a" });
    }

    static void KeysMayComeInAnyOrder()
    {
        string text = "{'markers': [{'y': 2, 'x': 1e0, 'id': 'm', 'name': null}], 'zones': [" + Well +
            "], 'version': 1, 'format': 'zonesmith-zones'}";
        var set = ZoneSet.Load(text.Replace('\'', '"'));
        Data.Expect(set.Query(50, 0), new[] { "well" });
        Data.Expect(set.Place("m"), new[] { 1, 2 });
    }

    static void OutlinesHaveColors()
    {
        string wet = "'type': 'wet', 'holes': [{'points': " + Points(Corners(2, 2, 4, 4)) + "}], ";
        string zones = Strip("moat", 0, 10, wet) + "," + Well;
        var outlines = ZoneSet.Load(Game(zones, "'types': [{'name': 'wet', 'color': '#0080ff'}], ")).Outlines();
        Data.Expect(outlines.Select(one => one.Zone), new[] { "moat", "moat", "well" });
        Data.Expect(outlines[1].Points, Corners(2, 2, 4, 4));
        Data.Expect(outlines[1].Color, new[] { 0, 128, 255, 255 });
        Data.Expect(outlines[2].Points.Length, 32);
        Data.Expect(outlines[2].Points[8], new[] { 50, 5 }, 1e-9);
    }

    static void TheLogIsCsv()
    {
        var body = ZoneSet.Load(Game("")).CreateBody();
        body.Record();
        body.Move(0.5, -1);
        body.Move(0.1 + 0.2, 2);
        body.Teleport(3, 4);
        Data.Expect(body.Log(), "x,y,teleport\n0.5,-1,1\n0.30000000000000004,2,0\n3,4,1\n");
    }

    static readonly ZoneBodyOptions[] Shapes =
    {
        new ZoneBodyOptions(), new ZoneBodyOptions { Radius = 1 }, new ZoneBodyOptions { Width = 1, Height = 3 },
        new ZoneBodyOptions { Radius = 0.5, Height = 3 }
    };

    // On whole numbers, so that steps of a half often end on an edge.
    static ZoneSet Crowd(Random random) => ZoneSet.Load(Game(string.Join(",", Enumerable.Range(0, 60).Select(i =>
    {
        int x = random.Next(60), y = random.Next(60), count = 3 + i % 6;
        var ring = Enumerable.Range(0, count).Select(k => i + 2 * Math.PI * k / count)
            .Select(turn => new ZonePoint(x + Math.Round(7 * Math.Cos(turn)), y + Math.Round(7 * Math.Sin(turn))));
        if (i % 5 == 0) ring = Corners(x, y, x + 9, y + 6);
        return Polygon("z" + i, ring.ToArray(), "'logic': {'cooldown': 1}, ");
    })) + "," + Well));

    static ZonePoint[] Stroll(Random random)
    {
        int x = 60, y = 60;
        return Enumerable.Range(0, 3000).Select(i => new ZonePoint(
            (x = (x + 120 + random.Next(-3, 4)) % 120) / 2.0,
            (y = (y + 120 + random.Next(-3, 4)) % 120) / 2.0)).ToArray();
    }

    // Steps and points go through the grid; overlaps and Contains don't.
    static void ShortStepsAgreeWithOverlaps()
    {
        var random = new Random(1);
        var set = Crowd(random);
        foreach (var shape in Shapes)
        {
            var body = set.CreateBody(shape);
            foreach (var p in Stroll(random))
            {
                body.Move(p.X, p.Y);
                Data.Expect(body.Zones(), set.Overlap(p.X, p.Y, shape));
                Data.Expect(set.Query(p.X, p.Y), set.Zones.Where(zone => zone.Contains(p.X, p.Y)));
            }
        }
    }

    static void ALongOutlineAgreesWithItsTeeth()
    {
        var teeth = Enumerable.Range(0, 12).Select(i => Corners(5 * i, 0, 5 * i + 2, 20)).ToArray();
        var holes = Enumerable.Range(0, 12).Select(i => Corners(5 * i, 30, 5 * i + 4, 40)).ToArray();
        var ring = teeth.SelectMany(c => new[] { c[3], c[0], c[1], c[2] }).Concat(Corners(-5, 20, 65, 50).Skip(1))
            .Concat(new[] { new ZonePoint(-5, 20) }).ToArray();
        string listed = string.Join(", ", holes.Select(hole => "{'points': " + Points(hole) + "}"));
        var comb = ZoneSet.Load(Game(Polygon("comb", ring, "'holes': [" + listed + "], ")));
        var bars = Enumerable.Range(0, 11).Select(i => Corners(5 * i + 4, 30, 5 * i + 5, 40));
        var pieces = teeth.Concat(bars).Concat(new[]
        {
            Corners(-5, 20, 65, 30), Corners(-5, 40, 65, 50), Corners(-5, 30, 0, 40), Corners(59, 30, 65, 40)
        });
        var parts = ZoneSet.Load(Game(string.Join(",", pieces.Select((piece, i) => Polygon("p" + i, piece)))));
        foreach (var shape in Shapes)
        {
            var body = comb.CreateBody(shape);
            foreach (var p in Stroll(new Random(2)))
            {
                body.Move(p.X, p.Y);
                Data.Expect(body.Zones().Count > 0, parts.Overlap(p.X, p.Y, shape).Count > 0);
                double apart = Math.Max(0, parts.Zones.Min(zone => zone.SignedDistance(p.X, p.Y)));
                Data.Expect(Math.Max(0, comb.Zones[0].SignedDistance(p.X, p.Y)), apart, 1e-9);
            }
        }
    }

    static void KeptListsAllocateNothing()
    {
        var set = Crowd(new Random(3));
        var path = Stroll(new Random(4));
        var bodies = Shapes.Select(set.CreateBody).ToList();
        bodies.Add(set.CreateBody(new ZoneBodyOptions { Logic = true, ExitMargin = 1 }));
        int heard = 0;
        bodies[4].Fired += e => heard++;
        bodies[4].Stayed += zone => heard++;
        var events = new List<ZoneEvent>();
        var found = new List<Zone>();
        long allocated = 0;
        for (int round = 0; round < 3; round++) // The first rounds grow the lists.
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            foreach (var p in path)
            {
                set.Update(0.1, events);
                set.Query(p.X, p.Y, found);
                set.Overlap(p.X, p.Y, Shapes[2], found);
                foreach (var body in bodies) body.Move(p.X, p.Y, events);
            }
            allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        }
        Data.Expect(heard > 0, true);
        Data.Expect(allocated, 0);
    }
}

// Plays one entry of runtime.json.
sealed class Scenario
{
    readonly Members scenario;
    readonly double tolerance;
    readonly Dictionary<string, ZoneBody> bodies = new Dictionary<string, ZoneBody>();
    readonly List<ZoneEvent> heard = new List<ZoneEvent>();
    readonly List<Zone> stays = new List<Zone>(), winners = new List<Zone>();
    ZoneSet set;
    Members step;

    public Scenario(Members scenario)
    {
        this.scenario = scenario;
        tolerance = (bool)scenario["exact"] ? 0 : 1e-7;
        set = ZoneSet.Load(Data.Show(scenario["file"]));
    }

    public void Play()
    {
        foreach (Members next in (List<object>)scenario["steps"])
        {
            step = next;
            heard.Clear();
            stays.Clear();
            winners.Clear();
            Do(Text("do"));
            Check("flags", set.State.Flags());
            Check("stays", stays);
            Check("winners", winners);
        }
    }

    void Do(string what)
    {
        switch (what)
        {
            case "body": AddBody(); break;
            case "move": CheckMove(Body.Move(Point("to").X, Point("to").Y)); break;
            case "teleport": CheckMove(Body.Teleport(Point("to").X, Point("to").Y)); break;
            case "watch": Body.OnWinner(Text("type"), (winner, previous) => winners.Add(winner)); break;
            case "update": Check("events", set.Update((double)step["seconds"])); break;
            case "flag": set.State.Set(Text("name"), (bool)step["on"]); break;
            case "enable": set.SetEnabled(Text("zone"), (bool)step["on"]); break;
            case "load": set = ZoneSet.Load(Data.Show(step["file"]), NextState()); break;
            case "reload": set.Reload(Data.Show(step["file"])); break;
            case "overlap": Check("in", set.Overlap(Point("at").X, Point("at").Y, Options())); break;
            case "measure": Measure(set.Find(Text("zone")), Point("at")); break;
            case "random":
                var random = new ZoneRandom((long)(double)step["seed"]);
                Check("points", ((List<object>)step["points"]).ConvertAll(p => random.PointIn(set.Find(Text("zone")))));
                break;
            case "find":
                Check("found", Text("by") == "name" ? set.FindByName(Text("value"))
                    : Text("by") == "type" ? set.FindByType(Text("value")) : set.FindBySourceId(Text("value")));
                break;
            case "reference": Check("found", set.Reference(Owner, Text("property"))); break;
            case "place": Check("at", set.Place(Text("name"))); break;
            case "get": Get(Text("kind"), Text("property")); break;
            default: throw new InvalidOperationException("unknown step " + what);
        }
    }

    ZoneBody Body => bodies[Text("body")];
    ZoneItem Owner => (ZoneItem)set.Find(Text("of")) ?? set.FindMarker(Text("of"));

    string Text(string key) => (string)step[key];
    ZonePoint Point(string key) => new ZonePoint((double)((IList)step[key])[0], (double)((IList)step[key])[1]);

    void Check(string key, object found)
    {
        if (step.ContainsKey(key)) Data.Expect(found, step[key], tolerance, $"{key} of {Data.Show(step)}: ");
    }

    ZoneBodyOptions Options()
    {
        var options = new ZoneBodyOptions();
        foreach (var option in (Members)step["options"])
        {
            string name = char.ToUpperInvariant(option.Key[0]) + option.Key.Substring(1);
            object value = (option.Value as List<object>)?.Cast<string>().ToArray() ?? option.Value;
            typeof(ZoneBodyOptions).GetProperty(name).SetValue(options, value);
        }
        return options;
    }

    void AddBody()
    {
        var body = bodies[Text("body")] = set.CreateBody(Options());
        body.Entered += heard.Add;
        body.Exited += heard.Add;
        body.Fired += heard.Add;
        body.Stayed += stays.Add;
    }

    void CheckMove(ZoneEvent[] events)
    {
        Check("events", events);
        Check("events", heard);
        Check("in", Body.Zones());
    }

    ZoneState NextState() => "shared".Equals(step["state"]) ? set.State
        : ZoneState.Load("saved".Equals(step["state"]) ? set.State.Save() : Data.Show(step["state"]));

    void Measure(Zone zone, ZonePoint at)
    {
        Check("distance", zone.SignedDistance(at.X, at.Y));
        Check("nearest", zone.NearestPoint(at.X, at.Y));
        Check("weight", zone.BlendWeight(at.X, at.Y));
    }

    // Only the fallback differs when the fallback does.
    void Get(string kind, string name)
    {
        Func<byte, object> read = fallback => kind == "int" ? Owner.GetInt(name, fallback)
            : kind == "number" ? Owner.GetNumber(name, fallback)
            : kind == "bool" ? Owner.GetBool(name, fallback > 0)
            : kind == "text" ? Owner.GetString(name, new string('x', fallback))
            : (object)Owner.GetColor(name, new ZoneColor(fallback, 0, 0));
        Check("value", read(0).Equals(read(1)) ? read(0) : null);
    }
}

static class Data
{
    // The loader reads any JSON that is a property.
    public static object Parse(string json) => ZoneSet.Load(
        "{\"format\": \"zonesmith-zones\", \"version\": 1, \"zones\": [], \"markers\": [{\"id\": \"\", \"x\": 0, " +
        "\"y\": 0, \"properties\": {\"all\": " + json + "}}]}").Markers[0].Properties["all"];

    public static string Show(object value)
    {
        value = Plain(value);
        if (value == null) return "null";
        if (value is bool) return (bool)value ? "true" : "false";
        if (value is double) return ((double)value).ToString("G17", CultureInfo.InvariantCulture);
        if (value is string) return "\"" + ((string)value).Replace("\\", "\\\\").Replace("\"", "\\\"") + "\"";
        var members = value as Members;
        if (members != null)
            return "{" + string.Join(", ", members.Select(one => Show(one.Key) + ": " + Show(one.Value))) + "}";
        return "[" + string.Join(", ", ((List<object>)value).Select(Show)) + "]";
    }

    public static void Expect(object found, object wanted, double tolerance = 0, string where = "")
    {
        if (!Agree(Plain(found), Plain(wanted), tolerance))
            throw new InvalidOperationException($"{where}found {Show(found)}, wanted {Show(wanted)}");
    }

    static bool Agree(object a, object b, double tolerance)
    {
        if (a is double && b is double) return Math.Abs((double)a - (double)b) <= tolerance;
        List<object> first = a as List<object>, second = b as List<object>;
        if (first == null || second == null) return Show(a) == Show(b);
        return first.Count == second.Count && first.Zip(second, (x, y) => Agree(x, y, tolerance)).All(same => same);
    }

    // As runtime.json spells it.
    static object Plain(object value)
    {
        if (value is int || value is long || value is byte) return Convert.ToDouble(value);
        if (value is ZoneItem) return ((ZoneItem)value).Id;
        if (value is ZonePoint) return Plain(new[] { ((ZonePoint)value).X, ((ZonePoint)value).Y });
        if (value is ZoneColor)
        {
            var color = (ZoneColor)value;
            return Plain(new[] { color.R, color.G, color.B, color.A });
        }
        if (value is ZoneEvent)
        {
            var one = (ZoneEvent)value;
            return new List<object> { one.Kind.ToString().ToLowerInvariant(), one.Zone.Id, one.T };
        }
        bool isList = value is IEnumerable && !(value is string) && !(value is Members);
        return isList ? ((IEnumerable)value).Cast<object>().Select(Plain).ToList() : value;
    }
}
