using System;
using System.IO;

static class Start
{
    static void Main()
    {
        // doc-begin
        var zones = Zonesmith.ZoneSet.Load(File.ReadAllText("level.json"));
        foreach (var zone in zones.Query(10, 10))
            Console.WriteLine($"{zone.Name} {zone.Properties["track"]}");

        var player = zones.CreateBody();
        foreach (float x in new[] { -20f, 80f }) // In a game: once a frame.
            foreach (var e in player.Move(x, 10))
                Console.WriteLine($"{e.Kind} {e.Zone.Name} {e.T}");
        // doc-end
    }
}
