using System;
using System.IO;
using System.Linq;
using TownTypes;

static class Use
{
    static void Hurt(int damage, SpikeTrap.FacingChoice facing) => Console.Write($"{damage} {facing} ");

    static void Main()
    {
        var zones = Zonesmith.ZoneSet.Load(File.ReadAllText("town.json")).Zones;
        var zone = zones[0];
        // doc-begin
        if (zone.Type == SpikeTrap.TypeName)
        {
            var trap = new SpikeTrap(zone.Properties);
            Hurt(trap.Damage, trap.Facing);
        }
        // doc-end
        Console.Write(new SpikeTrap(zone.Properties).Speed.HasValue);

        // Each odd name must find its zone, and each of its fields the choice of the same name.
        var types = typeof(SpikeTrap).Assembly.GetTypes()
            .Where(type => type.IsClass && type.GetField("TypeName") != null).ToList();
        int choices = 0;
        foreach (var type in types.Where(type => type != typeof(SpikeTrap)))
        {
            var name = (string)type.GetField("TypeName").GetValue(null);
            var typed = Activator.CreateInstance(type, zones.Single(one => one.Type == name).Properties);
            choices += type.GetProperties().Select(field => (int)field.GetValue(typed)).Distinct().Count();
        }
        Console.WriteLine($"; {types.Count} types, {choices} choices");
    }
}
