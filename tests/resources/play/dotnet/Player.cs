// Plays Beacon along a route, and writes what happened in each visit to a level. Takes WORKDIR and route.json.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using Zonesmith;

string folder = args[0];
var state = new ZoneState();
ZoneDoor? door = null;
int number = 0;
using var route = JsonDocument.Parse(File.ReadAllText(args[1]));
foreach (JsonElement leg in route.RootElement.EnumerateArray())
{
    if (number > 0 && door == null) throw new InvalidOperationException($"Visit {number} ended in no door.");
    string name = door?.Level ?? "village";
    var level = ZoneSet.Load(File.ReadAllText(Path.Combine(folder, "beacon-export", name + ".json")), state);
    string stem = Path.Combine(folder, $"visit-{++number}");
    File.WriteAllText(stem + ".json", JsonSerializer.Serialize(new { level = name, flags = state.Flags() }));

    ZonePoint arrival = door?.At ?? level.Place(door?.Place ?? "Start")
        ?? throw new InvalidOperationException($"{name} has no place to arrive at.");
    var visit = new Visit(level, arrival);
    foreach (JsonElement point in leg.GetProperty("points").EnumerateArray())
        visit.WalkTo(point[0].GetDouble(), point[1].GetDouble());
    door = visit.Door;
    File.WriteAllText(stem + ".csv", visit.Body.Log());
    File.WriteAllLines(stem + ".events", visit.Events);
}

sealed class Visit
{
    const double Speed = 2, Size = 10;

    // A little smaller than the player, who may touch a wall.
    static readonly ZoneBodyOptions Hull = new() { Width = Size - 0.01, Height = Size - 0.01 };

    readonly ZoneSet level;
    ZonePoint at;
    int step;

    public ZoneBody Body { get; }
    public List<string> Events { get; } = [];
    public ZoneDoor? Door { get; private set; }

    public Visit(ZoneSet level, ZonePoint arrival)
    {
        this.level = level;
        at = arrival;
        Body = level.CreateBody(new ZoneBodyOptions { Width = Size, Height = Size, Logic = true });
        Body.Entered += Note;
        Body.Exited += Note;
        Body.Fired += Note;
        Body.Fired += e => Door ??= e.Zone.Door;
        Body.Record();
        Body.Teleport(at.X, at.Y);
    }

    public void WalkTo(double x, double y)
    {
        while (Door == null && (at.X != x || at.Y != y))
        {
            at = at.X != x ? new ZonePoint(Towards(at.X, x), at.Y) : new ZonePoint(x, Towards(at.Y, y));
            Zone? wall = level.Overlap(at.X, at.Y, Hull).FirstOrDefault(z => z.Terrain == "solid" && level.IsActive(z));
            if (wall != null) throw new InvalidOperationException($"{wall.Id} blocks the way at {at.X}, {at.Y}.");
            step++;
            level.Update(1.0 / 60);
            Body.Move(at.X, at.Y);
        }
    }

    static double Towards(double from, double to) => Math.Clamp(to, from - Speed, from + Speed);

    void Note(ZoneEvent e) => Events.Add(JsonSerializer.Serialize(
        new { @event = e.Kind.ToString().ToLowerInvariant(), zone = e.Zone.Id, step, t = e.T }));
}
