// Reads a game file that Zonesmith exported. Tells exactly which zones hold a point, and when a moving point enters
// and leaves them.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Zonesmith
{
    public struct ZonePoint
    {
        public readonly double X, Y;

        public ZonePoint(double x, double y) { X = x; Y = y; }
    }

    public enum ZoneEventKind { Enter, Exit }

    public struct ZoneEvent
    {
        public ZoneEventKind Kind { get; internal set; }
        public Zone Zone { get; internal set; }
        /// <summary>How far along the move, from 0 to 1.</summary>
        public double T { get; internal set; }
        internal int Round; // Keeps a re-entry after its exit when both have one T.
    }

    public sealed class Zone
    {
        public string Id { get; }
        public string Name { get; }
        public string Type { get; }
        public string Layer { get; }
        public int Priority { get; }
        public IReadOnlyList<string> Tags { get; }
        /// <summary>Each is a string, double, bool, null, List of object or Dictionary of string to object.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }
        /// <summary>"polygon", "triangle", "rect" or "circle".</summary>
        public string Shape { get; }
        public ZonePoint Min { get; }
        public ZonePoint Max { get; }
        /// <summary>Convex. A circle has none.</summary>
        public IReadOnlyList<ZonePoint[]> Parts { get; }
        public ZonePoint Center { get; }
        public double Radius { get; }

        internal readonly int Number;
        internal readonly List<ZonePoint[]> Rings = new List<ZonePoint[]>(); // The outline, then the holes.

        internal Zone(object json, int number)
        {
            Number = number;
            Id = Json.Get<string>(json, "id");
            Name = Json.Get(json, "name", "");
            Type = Json.Get(json, "type", "");
            Layer = Json.Get(json, "layer", "");
            Priority = (int)Json.Get(json, "priority", 0.0);
            Tags = Json.Get(json, "tags", new List<object>()).ConvertAll(tag => Json.As<string>(tag, "tags"));
            Properties = Json.Get(json, "properties", new Dictionary<string, object>());
            Shape = Json.Get<string>(json, "shape");
            var bounds = Json.Get<object>(json, "bounds");
            Min = new ZonePoint(Json.Get<double>(bounds, "minX"), Json.Get<double>(bounds, "minY"));
            Max = new ZonePoint(Json.Get<double>(bounds, "maxX"), Json.Get<double>(bounds, "maxY"));
            Parts = Json.Get(json, "parts", new List<object>()).ConvertAll(part => ReadRing(part, "points"));
            if (Shape == "circle")
            {
                Center = ReadPoint(Json.Get<object>(json, "center"));
                Radius = Json.Get<double>(json, "radius");
                return;
            }
            Rings.Add(Parts.Count == 1 ? Parts[0] : ReadRing(json, "outline"));
            Rings.AddRange(Json.Get(json, "holes", new List<object>()).Select(hole => ReadRing(hole, "points")));
        }

        static ZonePoint ReadPoint(object json) =>
            new ZonePoint(Json.Get<double>(json, "x"), Json.Get<double>(json, "y"));

        static ZonePoint[] ReadRing(object json, string key)
        {
            var ring = Json.Get<List<object>>(json, key).Select(ReadPoint).ToArray();
            if (ring.Length < 3) throw new FormatException($"\"{key}\" has fewer than 3 points");
            return ring;
        }
    }

    /// <summary>Never changes, so any number of threads may query it.</summary>
    public sealed class ZoneSet
    {
        /// <summary>In zone order: higher priority first.</summary>
        public IReadOnlyList<Zone> Zones { get; }
        public bool YUp { get; }
        public double PixelsPerUnit { get; }

        internal static readonly Comparison<Zone> ZoneOrder = (a, b) => a.Number - b.Number;
        internal readonly BoxTree Tree;
        readonly ILookup<string, Zone> byId;

        /// <summary>Takes the text of a game file. Throws a FormatException that says what is wrong with it.</summary>
        public static ZoneSet Load(string text) => new ZoneSet(Json.Parse(text));

        ZoneSet(object file)
        {
            if (Json.Get(file, "format", "") != "zonesmith-zones")
                throw new FormatException("not a Zonesmith game file: export the level");
            if (Json.Get(file, "version", 0.0) != 1)
                throw new FormatException("this loader reads only format version 1");
            YUp = Json.Get(file, "yAxis", "down") == "up";
            PixelsPerUnit = Json.Get(file, "pixelsPerUnit", 1.0);
            Zones = Json.Get<List<object>>(file, "zones").Select((json, number) =>
            {
                try { return new Zone(json, number); }
                catch (FormatException error) { throw new FormatException($"zones[{number}]: {error.Message}"); }
            }).ToArray();
            byId = Zones.ToLookup(zone => zone.Id);
            Tree = new BoxTree(Zones);
        }

        /// <summary>The zone with an id, or null.</summary>
        public Zone Find(string id) => byId[id].FirstOrDefault();

        /// <summary>The zones at a point, boundary included, in zone order.</summary>
        public List<Zone> Query(double x, double y) => Query(x, y, new List<Zone>());

        /// <summary>The same, into a list that you keep.</summary>
        public List<Zone> Query(double x, double y, List<Zone> found)
        {
            found.Clear();
            var point = Geometry.PointAt(x, y);
            if (point == null) return found;
            Tree.Search(point.Value, point.Value, found);
            int kept = 0;
            for (int i = 0; i < found.Count; i++)
                if (Geometry.Contains(found[i], point.Value)) found[kept++] = found[i];
            found.RemoveRange(kept, found.Count - kept);
            if (kept > 1) found.Sort(ZoneOrder);
            return found;
        }

        public ZoneBody CreateBody() => new ZoneBody(this);
    }

    /// <summary>A moving point, in no zone until it first moves. Events come by T, then enters first, then zone
    /// order.</summary>
    public sealed class ZoneBody
    {
        readonly ZoneSet set;
        readonly HashSet<Zone> inside = new HashSet<Zone>();
        readonly List<Zone> near = new List<Zone>();
        readonly List<double> fractions = new List<double>();
        readonly List<Geometry.Passing> passings = new List<Geometry.Passing>();
        readonly List<ZoneEvent> fired = new List<ZoneEvent>();
        ZonePoint? at;

        internal ZoneBody(ZoneSet set) { this.set = set; }

        /// <summary>The zones that it is in, in zone order.</summary>
        public List<Zone> Zones() => inside.OrderBy(zone => zone.Number).ToList();

        /// <summary>In a straight line, so no speed skips a zone.</summary>
        public ZoneEvent[] Move(double x, double y)
        {
            var target = Geometry.PointAt(x, y);
            if (at == null || target == null) return Teleport(x, y);
            ZonePoint from = at.Value, to = target.Value;
            at = to;
            near.Clear();
            if (from.X != to.X || from.Y != to.Y) set.Tree.Search(from, to, near);
            foreach (var zone in near)
            {
                fractions.Clear();
                if (zone.Rings.Count == 0) Geometry.SweepCircle(zone, from, to, fractions);
                else Geometry.SweepRings(zone, from, to, passings, fractions);
                double t = 0;
                for (int i = inside.Contains(zone) ? 1 : 0, round = 0; i < fractions.Count; i++)
                {
                    var kind = i % 2 == 0 ? ZoneEventKind.Enter : ZoneEventKind.Exit;
                    round = fractions[i] > t ? 0 : round + (i > 0 && kind == ZoneEventKind.Enter ? 1 : 0);
                    t = Math.Max(t, fractions[i]);
                    fired.Add(new ZoneEvent { Kind = kind, Zone = zone, T = t, Round = round });
                }
                if (fractions.Count % 2 == 1) inside.Add(zone);
                else inside.Remove(zone);
            }
            return TakeEvents();
        }

        /// <summary>Fires nothing for the zones on the way.</summary>
        public ZoneEvent[] Teleport(double x, double y)
        {
            at = Geometry.PointAt(x, y);
            foreach (var zone in set.Query(x, y, near))
                if (!inside.Remove(zone)) fired.Add(new ZoneEvent { Kind = ZoneEventKind.Enter, Zone = zone });
            foreach (var zone in inside) fired.Add(new ZoneEvent { Kind = ZoneEventKind.Exit, Zone = zone });
            inside.Clear();
            inside.UnionWith(near);
            return TakeEvents();
        }

        ZoneEvent[] TakeEvents()
        {
            if (fired.Count == 0) return Array.Empty<ZoneEvent>();
            fired.Sort((a, b) => a.T != b.T ? a.T.CompareTo(b.T)
                : a.Round != b.Round ? a.Round - b.Round
                : a.Kind != b.Kind ? a.Kind - b.Kind : a.Zone.Number - b.Zone.Number);
            var events = fired.ToArray();
            fired.Clear();
            return events;
        }
    }

    // A tree of boxes, halved by count, so that no size or distance can unbalance it.
    sealed class BoxTree
    {
        struct Box { public double MinX, MinY, MaxX, MaxY; }

        readonly Zone[] leaves;
        readonly Box[] boxes; // The halves of box n are 2n and 2n + 1.

        public BoxTree(IEnumerable<Zone> zones)
        {
            leaves = zones.ToArray();
            boxes = new Box[4 * leaves.Length];
            if (leaves.Length > 0) Build(1, 0, leaves.Length, new double[leaves.Length]);
        }

        // Adds the zones whose box meets the box of two points.
        public void Search(ZonePoint a, ZonePoint b, List<Zone> found)
        {
            var area = Spanning(a, b);
            if (leaves.Length > 0) Search(1, 0, leaves.Length, ref area, found);
        }

        static Box Spanning(ZonePoint a, ZonePoint b) => new Box
        {
            MinX = Math.Min(a.X, b.X), MinY = Math.Min(a.Y, b.Y), MaxX = Math.Max(a.X, b.X), MaxY = Math.Max(a.Y, b.Y)
        };

        Box Build(int node, int first, int count, double[] keys)
        {
            if (count == 1) return boxes[node] = Spanning(leaves[first].Min, leaves[first].Max);
            if (Sort(first, count, keys, true) > Sort(first, count, keys, false)) Sort(first, count, keys, true);
            Box a = Build(2 * node, first, count / 2, keys);
            Box b = Build(2 * node + 1, first + count / 2, count - count / 2, keys);
            return boxes[node] = new Box
            {
                MinX = Math.Min(a.MinX, b.MinX), MinY = Math.Min(a.MinY, b.MinY),
                MaxX = Math.Max(a.MaxX, b.MaxX), MaxY = Math.Max(a.MaxY, b.MaxY)
            };
        }

        // Returns the spread of the middle half, which outliers don't sway.
        double Sort(int first, int count, double[] keys, bool byX)
        {
            for (int i = first; i < first + count; i++)
                keys[i] = byX ? leaves[i].Min.X + leaves[i].Max.X : leaves[i].Min.Y + leaves[i].Max.Y;
            Array.Sort(keys, leaves, first, count);
            return keys[first + count - 1 - count / 4] - keys[first + count / 4];
        }

        void Search(int node, int first, int count, ref Box area, List<Zone> found)
        {
            Box box = boxes[node];
            if (area.MaxX < box.MinX || area.MinX > box.MaxX || area.MaxY < box.MinY || area.MinY > box.MaxY) return;
            if (count == 1)
            {
                found.Add(leaves[first]);
                return;
            }
            Search(2 * node, first, count / 2, ref area, found);
            Search(2 * node + 1, first + count / 2, count - count / 2, ref area, found);
        }
    }

    // In doubles where rounding can't matter, and otherwise exactly.
    static class Geometry
    {
        const double Epsilon = 1.0 / (1L << 52);
        const double TrustedShare = 1e-5; // A result above this share of its terms has its sign and ten good digits.

        public struct Passing
        {
            public double T;
            public Exact Dividend, Divisor;
            public int Flips;
            public bool AtEnd;
        }

        // Null for nowhere.
        public static ZonePoint? PointAt(double x, double y) => Math.Abs(x) <= 1e30 && Math.Abs(y) <= 1e30
            ? new ZonePoint(Math.Abs(x) < 1e-30 ? 0 : x, Math.Abs(y) < 1e-30 ? 0 : y)
            : (ZonePoint?)null;

        // For a polygon, counts the edges that a ray to the right passes.
        public static bool Contains(Zone zone, ZonePoint p)
        {
            if (zone.Rings.Count == 0) return Excess(zone, p) <= 0;
            bool inside = false;
            foreach (var ring in zone.Rings)
            {
                for (int i = 0, previous = ring.Length - 1; i < ring.Length; previous = i++)
                {
                    ZonePoint a = ring[previous], b = ring[i];
                    if ((a.Y < p.Y && b.Y < p.Y) || (a.Y > p.Y && b.Y > p.Y) || (a.X < p.X && b.X < p.X)) continue;
                    bool isAhead = a.X > p.X && b.X > p.X;
                    double side = isAhead ? b.Y - a.Y : Orientation(a, b, p);
                    if (side == 0 && !isAhead) return true;
                    if ((a.Y > p.Y) != (b.Y > p.Y) && (side > 0) == (b.Y > a.Y)) inside = !inside;
                }
            }
            return inside;
        }

        // Sweeps add the fractions of a move at which contact begins, ends, begins... An odd count ends in the zone.

        public static void SweepCircle(Zone circle, ZonePoint from, ZonePoint to, List<double> fractions)
        {
            double atStart = Excess(circle, from), atEnd = Excess(circle, to);
            if (atStart <= 0 && atEnd <= 0)
            {
                fractions.Add(0);
                return;
            }
            double ahead = Projection(from, to, circle.Center), behind = Projection(to, from, circle.Center);
            double depth = Discriminant(circle, from, to);
            if (atStart > 0 && atEnd > 0 && (ahead <= 0 || behind <= 0 || depth < 0)) return;
            double x = to.X - from.X, y = to.Y - from.Y, root = Math.Sqrt(Math.Max(depth, 0));
            // This form of the quadratic formula cancels nothing. Dividing keeps the sign of a zero.
            double far = 1 / ahead < 0 ? ahead - root : ahead + root;
            double one = far / (x * x + y * y), other = root > 0 ? atStart / far : one;
            fractions.Add(atStart <= 0 ? 0 : atEnd == 0 && behind <= 0 ? 1 : Clamp(Math.Min(one, other)));
            if (atEnd > 0) fractions.Add(Clamp(Math.Max(one, other)));
        }

        // Follows whether the zone lies just left and just right of the line, so corners need no special case.
        public static void SweepRings(
            Zone zone, ZonePoint from, ZonePoint to, List<Passing> passings, List<double> fractions)
        {
            passings.Clear();
            int flanks = 0;
            foreach (var ring in zone.Rings)
            {
                int side = Orientation(from, to, ring[ring.Length - 1]);
                for (int i = 0, previous = ring.Length - 1; i < ring.Length; previous = i++)
                {
                    int previousSide = side;
                    side = Orientation(from, to, ring[i]);
                    if (previousSide == side) continue;
                    ZonePoint a = ring[previousSide > side ? previous : i];
                    ZonePoint b = ring[previousSide > side ? i : previous];
                    int flips = (previousSide > 0 || side > 0 ? 1 : 0) | (previousSide < 0 || side < 0 ? 2 : 0);
                    int endSide = Orientation(a, b, to);
                    if (Orientation(a, b, from) > 0) flanks ^= flips;
                    else if (endSide >= 0)
                    {
                        Exact dividend = Cross(a, from, a, b), divisor = Cross(a, b, from, to);
                        double t = Clamp(Exact.Quotient(dividend, divisor));
                        passings.Add(new Passing
                        {
                            T = t, Dividend = dividend, Divisor = divisor, Flips = flips, AtEnd = endSide == 0
                        });
                    }
                }
            }
            if (passings.Count > 1) passings.Sort(Compare);
            if (flanks != 0) fractions.Add(0);
            for (int i = 0; i < passings.Count;)
            {
                Passing place = passings[i];
                if (flanks == 0) fractions.Add(place.T);
                do flanks ^= passings[i++].Flips;
                while (i < passings.Count && Compare(place, passings[i]) == 0);
                if (flanks == 0 && !place.AtEnd) fractions.Add(place.T);
            }
        }

        static double Clamp(double t) => t > 0 ? Math.Min(t, 1) : 0;

        static int Compare(Passing a, Passing b) => Math.Abs(a.T - b.T) > 2 * Epsilon
            ? a.T.CompareTo(b.T)
            : (a.Dividend * b.Divisor - b.Dividend * a.Divisor).Sign;

        // (b - a) x (d - c)
        static Exact Cross(ZonePoint a, ZonePoint b, ZonePoint c, ZonePoint d) =>
            new Exact(b.X, -a.X) * new Exact(d.Y, -c.Y) - new Exact(b.Y, -a.Y) * new Exact(d.X, -c.X);

        // (b - a) . (c - a)
        static Exact Dot(ZonePoint a, ZonePoint b, ZonePoint c) =>
            new Exact(b.X, -a.X) * new Exact(c.X, -a.X) + new Exact(b.Y, -a.Y) * new Exact(c.Y, -a.Y);

        static Exact Square(double value) => new Exact(value) * new Exact(value);

        static int Orientation(ZonePoint a, ZonePoint b, ZonePoint c)
        {
            double left = (b.X - a.X) * (c.Y - a.Y), right = (b.Y - a.Y) * (c.X - a.X);
            double bound = 4 * Epsilon * (Math.Abs(left) + Math.Abs(right));
            return Math.Abs(left - right) >= bound ? Math.Sign(left - right) : Cross(a, b, a, c).Sign;
        }

        // The squared distance less the squared radius.
        static double Excess(Zone circle, ZonePoint p)
        {
            double x = circle.Center.X - p.X, y = circle.Center.Y - p.Y;
            double apart = x * x + y * y, limit = circle.Radius * circle.Radius;
            if (Math.Abs(apart - limit) > TrustedShare * (apart + limit)) return apart - limit;
            return (Dot(p, circle.Center, circle.Center) - Square(circle.Radius)).Rounded;
        }

        static double Projection(ZonePoint from, ZonePoint to, ZonePoint p)
        {
            double x = (to.X - from.X) * (p.X - from.X), y = (to.Y - from.Y) * (p.Y - from.Y);
            return Math.Abs(x + y) >= TrustedShare * (Math.Abs(x) + Math.Abs(y)) ? x + y : Dot(from, to, p).Rounded;
        }

        // Negative if the line misses the circle.
        static double Discriminant(Zone circle, ZonePoint from, ZonePoint to)
        {
            double x = to.X - from.X, y = to.Y - from.Y;
            double left = x * (circle.Center.Y - from.Y), right = y * (circle.Center.X - from.X);
            double limit = circle.Radius * circle.Radius * (x * x + y * y), terms = Math.Abs(left) + Math.Abs(right);
            double result = limit - (left - right) * (left - right);
            if (Math.Abs(result) > TrustedShare * (limit + terms * terms)) return result;
            Exact aside = Cross(from, to, from, circle.Center);
            return (Square(circle.Radius) * Dot(from, to, to) - aside * aside).Rounded;
        }
    }

    // A sum of doubles that share no bit position, smallest first.
    sealed class Exact
    {
        readonly List<double> terms = new List<double>();

        public Exact(double a = 0, double b = 0) { Add(a); Add(b); }

        public int Sign => terms.Count == 0 ? 0 : Math.Sign(terms[terms.Count - 1]);
        public double Rounded => terms.Sum();

        public static double Quotient(Exact dividend, Exact divisor)
        {
            double guess = dividend.Rounded / divisor.Rounded;
            return guess + (dividend - new Exact(guess) * divisor).Rounded / divisor.Rounded;
        }

        public static Exact operator +(Exact a, Exact b) => new Exact().AddAll(1, a).AddAll(1, b);
        public static Exact operator -(Exact a, Exact b) => a + new Exact().AddAll(-1, b);

        public static Exact operator *(Exact a, Exact b)
        {
            var product = new Exact();
            foreach (double x in a.terms)
            {
                foreach (double y in b.terms)
                {
                    double near = x * y, xHigh = HighHalf(x), xLow = x - xHigh, yHigh = HighHalf(y), yLow = y - yHigh;
                    product.Add(xHigh * yHigh - near + xHigh * yLow + xLow * yHigh + xLow * yLow);
                    product.Add(near);
                }
            }
            return product;
        }

        static double HighHalf(double value) =>
            BitConverter.Int64BitsToDouble((BitConverter.DoubleToInt64Bits(value) + (1L << 26)) & (-1L << 27));

        Exact AddAll(double factor, Exact other)
        {
            foreach (double term in other.terms) Add(factor * term);
            return this;
        }

        void Add(double value)
        {
            if (value == 0) return;
            int kept = 0;
            for (int i = 0; i < terms.Count; i++)
            {
                double total = value + terms[i], taken = total - value;
                double lost = value - (total - taken) + (terms[i] - taken);
                if (lost != 0) terms[kept++] = lost;
                value = total;
            }
            terms.RemoveRange(kept, terms.Count - kept);
            if (value != 0) terms.Add(value);
        }
    }

    sealed class Json
    {
        const int MaxNesting = 200;
        const NumberStyles Hex = NumberStyles.AllowHexSpecifier;
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        readonly string text;
        int at;

        Json(string text) { this.text = text; }

        public static object Parse(string text)
        {
            if (text == null) throw new ArgumentNullException(nameof(text));
            var json = new Json(text);
            json.Take("\uFEFF");
            object value = json.ReadValue(0);
            json.SkipSpace();
            if (json.at < text.Length) throw json.Failure("expected the end of the file");
            return value;
        }

        public static T As<T>(object value, string key)
        {
            if (value is T) return (T)value;
            throw new FormatException($"\"{key}\" is missing or malformed");
        }

        public static T Get<T>(object owner, string key) => As<T>(Member(owner, key), key);
        public static T Get<T>(object owner, string key, T fallback) => As<T>(Member(owner, key) ?? fallback, key);

        static object Member(object owner, string key)
        {
            object value = null;
            (owner as Dictionary<string, object>)?.TryGetValue(key, out value);
            return value;
        }

        FormatException Failure(string cause) =>
            new FormatException($"line {1 + text.Take(at).Count(letter => letter == '\n')}: {cause}");

        void SkipSpace()
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
        }

        bool Take(string word)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        void Expect(string word, string what)
        {
            if (!Take(word)) throw Failure("expected " + what);
        }

        object ReadValue(int depth)
        {
            if (depth > MaxNesting) throw Failure("nested too deeply");
            if (Take("{"))
            {
                var members = new Dictionary<string, object>();
                while (!Take("}"))
                {
                    if (members.Count > 0) Expect(",", "a comma or a closing bracket");
                    Expect("\"", "a key");
                    string key = ReadString();
                    Expect(":", "a colon");
                    members[key] = ReadValue(depth + 1);
                }
                return members;
            }
            if (Take("["))
            {
                var items = new List<object>();
                while (!Take("]"))
                {
                    if (items.Count > 0) Expect(",", "a comma or a closing bracket");
                    items.Add(ReadValue(depth + 1));
                }
                return items;
            }
            if (Take("\"")) return ReadString();
            if (Take("true")) return true;
            if (Take("false")) return false;
            if (Take("null")) return null;
            return ReadNumber();
        }

        // The halves of a surrogate pair are escaped one by one, just as a string holds them.
        string ReadString()
        {
            var read = new StringBuilder();
            while (at < text.Length)
            {
                char letter = text[at++];
                if (letter == '"') return read.ToString();
                if (letter != '\\')
                {
                    read.Append(letter);
                    continue;
                }
                int escape = at < text.Length ? "\"\\/bfnrtu".IndexOf(text[at++]) : -1;
                ushort code;
                if (escape >= 0 && text[at - 1] != 'u') read.Append("\"\\/\b\f\n\r\t"[escape]);
                else if (escape >= 0 && at + 4 <= text.Length &&
                         ushort.TryParse(text.Substring(at, 4), Hex, Invariant, out code))
                {
                    read.Append((char)code);
                    at += 4;
                }
                else break;
            }
            throw Failure("a text has a bad escape or no end");
        }

        double ReadNumber()
        {
            int start = at;
            while (at < text.Length && "0123456789+-.eE".IndexOf(text[at]) >= 0) at++;
            string word = text.Substring(start, at - start);
            double value;
            if (!double.TryParse(word, NumberStyles.Float, Invariant, out value) || double.IsInfinity(value))
                throw Failure("expected a value");
            return word.Length > 40 || Math.Abs(value) < 1e-200 || Math.Abs(value) > 1e200 ? value : Nearest(word);
        }

        // Mono's and the .NET Framework's own parsers can be one double off, which would move an edge.
        static double Nearest(string word)
        {
            int end = Math.Max(word.IndexOf('e'), word.IndexOf('E')), point = word.IndexOf('.');
            int exponent = end < 0 ? 0 : int.Parse(word.Substring(end + 1), NumberStyles.Integer, Invariant);
            if (end < 0) end = word.Length;
            if (point >= 0) exponent -= end - point - 1;
            double sign = word[0] == '-' ? -1 : 1;
            if (end <= 15 && Math.Abs(exponent) <= 22) // Both operands are exact, so there is one rounding.
            {
                double whole = 0, scale = 1;
                for (int i = 0; i < end; i++) if (word[i] >= '0') whole = whole * 10 + (word[i] - '0');
                for (int i = Math.Abs(exponent); i > 0; i--) scale *= 10;
                return sign * (exponent < 0 ? whole / scale : whole * scale);
            }
            Exact ten = new Exact(10), dividend = new Exact(), divisor = new Exact(1);
            for (int i = 0; i < end; i++) if (word[i] >= '0') dividend = dividend * ten + new Exact(word[i] - '0');
            for (; exponent > 0; exponent--) dividend *= ten;
            for (; exponent < 0; exponent++) divisor *= ten;
            return sign * Exact.Quotient(dividend, divisor);
        }
    }
}
