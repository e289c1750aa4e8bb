// The C# loader against what a programmer would write: System.Text.Json, a uniform grid and point-in-polygon.
// Each figure is the median of rounds in CPU time, with the two taking turns.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.Json;
using Zonesmith;

const double ZoneRadius = 20;
const int Bodies = 100, Queries = 200_000;

CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
Console.WriteLine("| Zones | Task | Loader | Peer | Peer / loader | Loader's bytes | Peer's bytes |");
Console.WriteLine("|---|---|---|---|---|---|---|");
CompareLevel(100);
CompareLevel(10_000);
Console.WriteLine("\n| Vertices | Query | Step of a point | Step of a box |\n|---|---|---|---|");
foreach (int vertices in new[] { 1000, 10_000, 100_000 }) FollowOutline(vertices);

void CompareLevel(int count)
{
    var random = new Random(count);
    double side = Math.Sqrt(count * 2.4) * ZoneRadius; // About one zone deep.
    string text = GameFile(Enumerable.Range(0, count).Select(_ => ConvexRing(random, side)));
    var set = ZoneSet.Load(text);
    var grid = new PlainGrid(text);
    int loads = 20_000 / count;
    Compare(count, $"load {text.Length / 1e6:0.00} MB", loads,
        () => Enumerable.Range(0, loads).Sum(_ => ZoneSet.Load(text).Zones.Count),
        () => Enumerable.Range(0, loads).Sum(_ => new PlainGrid(text).Count));

    var points = Enumerable.Range(0, Queries)
        .Select(_ => new Point(random.NextDouble() * side, random.NextDouble() * side)).ToArray();
    List<Zone> found = [];
    List<PlainZone> plainFound = [];
    Compare(count, "query", Queries, () =>
    {
        int hits = 0;
        foreach (var p in points) hits += set.Query(p.X, p.Y, found).Count;
        return hits;
    }, () =>
    {
        int hits = 0;
        foreach (var p in points) hits += grid.Query(p.X, p.Y, plainFound).Count;
        return hits;
    });

    foreach (double stride in new[] { 2.0, 8.0 })
    {
        Point[] steps = Walks(random, side, stride);
        var bodies = Enumerable.Range(0, Bodies).Select(_ => set.CreateBody()).ToArray();
        var plainBodies = Enumerable.Range(0, Bodies).Select(_ => new PlainBody(grid)).ToArray();
        List<ZoneEvent> events = [];
        List<(bool, PlainZone)> plainEvents = [];
        // The peer does not sweep, so it misses grazes. Those cancel in this sum of the zones that bodies are in.
        int inside = 0, plainInside = 0;
        Compare(count, $"move {stride} px", steps.Length, () =>
        {
            for (int i = 0; i < steps.Length; i++)
                foreach (var e in bodies[i % Bodies].Move(steps[i].X, steps[i].Y, events))
                    inside += e.Kind == ZoneEventKind.Enter ? 1 : -1;
            return inside;
        }, () =>
        {
            for (int i = 0; i < steps.Length; i++)
                foreach (var (enters, _) in plainBodies[i % Bodies].Move(steps[i].X, steps[i].Y, plainEvents))
                    plainInside += enters ? 1 : -1;
            return plainInside;
        });
    }
}

// A wavy coast with edges of about 2 px, walked along.
void FollowOutline(int vertices)
{
    Point OnCoast(double place, double aside)
    {
        double radius = vertices / 3.0 + 4 * Math.Sin(place * Math.PI / 5) + aside, turn = Math.Tau * place / vertices;
        return new Point(radius * Math.Cos(turn), radius * Math.Sin(turn));
    }

    var set = ZoneSet.Load(GameFile([Enumerable.Range(0, vertices).Select(i => OnCoast(i, 0)).ToArray()]));
    var path = Enumerable.Range(0, 10_000).Select(i => OnCoast(i + 0.5, 9 * Math.Sin(i / 7.0))).ToArray();
    ZoneBody point = set.CreateBody(), box = set.CreateBody(new ZoneBodyOptions { Width = 10, Height = 10 });
    List<Zone> found = [];
    List<ZoneEvent> events = [];
    var costs = Measure(path.Length, () => path.Sum(p => set.Query(p.X, p.Y, found).Count),
        () => path.Sum(p => point.Move(p.X, p.Y, events).Count), () => path.Sum(p => box.Move(p.X, p.Y, events).Count));
    Console.WriteLine($"| {vertices} | {string.Join(" | ", costs.Select(cost => Show(cost.Nanoseconds)))} |");
}

static void Compare(int zones, string task, int calls, Func<int> loader, Func<int> peer)
{
    if (loader() != peer()) throw new InvalidOperationException($"The loader and the peer disagree: {task}");
    var costs = Measure(calls, loader, peer);
    Console.WriteLine($"| {zones} | {task} | {Show(costs[0].Nanoseconds)} | {Show(costs[1].Nanoseconds)} | " +
        $"{costs[1].Nanoseconds / costs[0].Nanoseconds:0.00} | {costs[0].Bytes:N0} | {costs[1].Bytes:N0} |");
}

static (double Nanoseconds, double Bytes)[] Measure(int calls, params Func<int>[] tasks)
{
    const int rounds = 7;
    // Until the JIT has optimised them.
    for (var start = Environment.CpuUsage.TotalTime; (Environment.CpuUsage.TotalTime - start).TotalSeconds < 1;)
        foreach (var task in tasks) task();
    var costs = tasks.Select(_ => new List<(double, double)>()).ToArray();
    for (int turn = 0; turn < rounds * tasks.Length; turn++)
    {
        GC.Collect();
        long bytes = GC.GetAllocatedBytesForCurrentThread();
        TimeSpan start = Environment.CpuUsage.TotalTime;
        tasks[turn % tasks.Length]();
        double spent = (Environment.CpuUsage.TotalTime - start).TotalNanoseconds;
        bytes = GC.GetAllocatedBytesForCurrentThread() - bytes;
        costs[turn % tasks.Length].Add((spent / calls, (double)bytes / calls));
    }
    return costs.Select(list => list.Order().ElementAt(rounds / 2)).ToArray();
}

static string Show(double nanoseconds) => nanoseconds < 1e5 ? $"{nanoseconds:0} ns" : $"{nanoseconds / 1e6:0.00} ms";

static Point[] ConvexRing(Random random, double side)
{
    int count = random.Next(3, 9);
    double x = random.NextDouble() * side, y = random.NextDouble() * side, first = random.NextDouble() * Math.Tau;
    double radius = ZoneRadius * (0.5 + random.NextDouble());
    return Enumerable.Range(0, count).Select(i => first + Math.Tau * (i + 0.6 * random.NextDouble()) / count)
        .Select(turn => new Point(x + radius * Math.Cos(turn), y + radius * Math.Sin(turn)))
        .Select(p => new Point(Math.Round(p.X, 3), Math.Round(p.Y, 3))).ToArray();
}

// Bodies take turns. Each drifts in its heading, and bounces off the level's sides.
static Point[] Walks(Random random, double side, double stride)
{
    var steps = new Point[Queries];
    for (int body = 0; body < Bodies; body++)
    {
        double x = random.NextDouble() * side, y = random.NextDouble() * side, heading = random.NextDouble() * Math.Tau;
        for (int i = body; i < steps.Length; i += Bodies)
        {
            heading += x < 0 || y < 0 || x > side || y > side ? Math.PI : (random.NextDouble() - 0.5) / 2;
            steps[i] = new Point(x += stride * Math.Cos(heading), y += stride * Math.Sin(heading));
        }
    }
    return steps;
}

// Spelled as the export spells it.
static string GameFile(IEnumerable<Point[]> rings) =>
    """{"format": "zonesmith-zones", "version": 1, "yAxis": "down", "pixelsPerUnit": 1, "zones": [""" +
    string.Join(",\n", rings.Select((ring, i) =>
        $$"""    {"id": "zone{{i}}", "name": "Zone {{i}}", "type": "trigger", "layer": "Main", "priority": 0, """ +
        $$""" "tags": [], "properties": {"damage": {{i % 9}}}, "shape": "polygon", "bounds": {""" +
        $$""" "minX": {{ring.Min(p => p.X)}}, "minY": {{ring.Min(p => p.Y)}}, "maxX": {{ring.Max(p => p.X)}}, """ +
        $$""" "maxY": {{ring.Max(p => p.Y)}}}, "parts": [{"points": [""" +
        string.Join(", ", ring.Select(p => $$"""{"x": {{p.X}}, "y": {{p.Y}}}""")) + "]}]}")) + "]}";

record struct Point(double X, double Y);

record struct PlainBounds(double MinX, double MinY, double MaxX, double MaxY);

sealed class PlainPart
{
    public Point[] Points { get; set; } = [];
}

sealed class PlainZone
{
    public string? Id { get; set; }
    public string? Name { get; set; }
    public string? Type { get; set; }
    public string? Layer { get; set; }
    public string? Shape { get; set; }
    public int Priority { get; set; }
    public string[]? Tags { get; set; }
    public Dictionary<string, JsonElement>? Properties { get; set; }
    public PlainBounds Bounds { get; set; }
    public PlainPart[] Parts { get; set; } = [];
}

sealed class PlainFile
{
    public PlainZone[] Zones { get; set; } = [];
}

// Cells half as wide as the mean zone, each with the bounds and points of the zones that may meet it.
sealed class PlainGrid
{
    static readonly JsonSerializerOptions Options = new() { PropertyNamingPolicy = JsonNamingPolicy.CamelCase };

    sealed record Item(PlainBounds Box, Point[] Ring, PlainZone Zone);

    readonly List<Item>?[] cells;
    readonly double left, top, scale;
    readonly int columns, rows;

    public int Count { get; }

    public PlainGrid(string text)
    {
        PlainZone[] zones = JsonSerializer.Deserialize<PlainFile>(text, Options)!.Zones;
        Count = zones.Length;
        left = zones.Min(zone => zone.Bounds.MinX);
        top = zones.Min(zone => zone.Bounds.MinY);
        scale = 2 / zones.Average(zone => zone.Bounds.MaxX - zone.Bounds.MinX);
        columns = Column(zones.Max(zone => zone.Bounds.MaxX)) + 1;
        rows = Row(zones.Max(zone => zone.Bounds.MaxY)) + 1;
        cells = new List<Item>?[columns * rows];
        foreach (var zone in zones)
        {
            var item = new Item(zone.Bounds, zone.Parts[0].Points, zone);
            for (int row = Row(item.Box.MinY); row <= Row(item.Box.MaxY); row++)
                for (int column = Column(item.Box.MinX); column <= Column(item.Box.MaxX); column++)
                    (cells[row * columns + column] ??= []).Add(item);
        }
    }

    int Column(double x) => (int)((x - left) * scale);
    int Row(double y) => (int)((y - top) * scale);

    public List<PlainZone> Query(double x, double y, List<PlainZone> found)
    {
        found.Clear();
        int column = Column(x), row = Row(y);
        if ((uint)column >= columns || (uint)row >= rows || cells[row * columns + column] is not { } items)
            return found;
        foreach (var item in items)
        {
            PlainBounds box = item.Box;
            if (x >= box.MinX && x <= box.MaxX && y >= box.MinY && y <= box.MaxY && Contains(item.Ring, x, y))
                found.Add(item.Zone);
        }
        return found;
    }

    static bool Contains(Point[] ring, double x, double y)
    {
        bool inside = false;
        for (int i = 0, previous = ring.Length - 1; i < ring.Length; previous = i++)
        {
            Point a = ring[i], b = ring[previous];
            if (a.Y > y != b.Y > y && x < (b.X - a.X) * (y - a.Y) / (b.Y - a.Y) + a.X) inside = !inside;
        }
        return inside;
    }
}

// Compares the zones at each position with those at the last.
sealed class PlainBody(PlainGrid grid)
{
    List<PlainZone> now = [], before = [];

    public List<(bool, PlainZone)> Move(double x, double y, List<(bool, PlainZone)> events)
    {
        events.Clear();
        (now, before) = (grid.Query(x, y, before), now);
        foreach (var zone in now) if (!Holds(before, zone)) events.Add((true, zone));
        foreach (var zone in before) if (!Holds(now, zone)) events.Add((false, zone));
        return events;
    }

    static bool Holds(List<PlainZone> zones, PlainZone wanted)
    {
        foreach (var zone in zones) if (zone == wanted) return true;
        return false;
    }
}
