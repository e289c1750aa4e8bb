// Reads a game file that Zonesmith exported. Tells exactly which zones hold a point, and when a moving point enters
// and leaves them.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{minX: number, minY: number, maxX: number, maxY: number}} Bounds
 */

/**
 * @typedef {object} Zone
 * @property {string} id
 * @property {string} name
 * @property {string} type
 * @property {string} layer
 * @property {number} priority
 * @property {string[]} tags
 * @property {Record<string, any>} properties
 * @property {"polygon" | "triangle" | "rect" | "circle"} shape
 * @property {Bounds} bounds
 * @property {{points: Point[]}[]} parts Convex. A circle has none.
 * @property {Point[]} [outline] Of a zone with several parts.
 * @property {{points: Point[]}[]} [holes]
 * @property {Point} [center] Of a circle.
 * @property {number} [radius]
 */

/**
 * @typedef {object} ZoneEvent
 * @property {"enter" | "exit"} kind
 * @property {Zone} zone
 * @property {number} t How far along the move, from 0 to 1.
 */

/**
 * A moving point. It is in no zone until it first moves. Events come by `t`, then enters first, then zone order.
 * @typedef {object} Body
 * @property {(x: number, y: number) => ZoneEvent[]} move In a straight line, so no speed skips a zone.
 * @property {(x: number, y: number) => ZoneEvent[]} teleport Fires nothing for the zones on the way.
 * @property {() => Zone[]} zones Those that it is in, in zone order.
 */

/**
 * @typedef {object} ZoneSet
 * @property {readonly Zone[]} zones In zone order: higher priority first.
 * @property {"down" | "up"} yAxis
 * @property {number} pixelsPerUnit
 * @property {(x: number, y: number) => Zone[]} query The zones at a point, boundary included, in zone order.
 * @property {(id: string) => Zone | undefined} find
 * @property {() => Body} createBody
 */

// Exact numbers: sums of doubles that share no bit position, smallest first.

/** @type {(sum: number[], value: number) => number[]} */
function add(sum, value) {
    if (value === 0) return sum;
    let kept = 0;
    for (const term of sum) {
        const total = value + term, taken = total - value;
        const lost = value - (total - taken) + (term - taken);
        if (lost !== 0) sum[kept++] = lost;
        value = total;
    }
    if (value !== 0) sum[kept++] = value;
    sum.length = kept;
    return sum;
}

/** @type {(value: number) => number} */
function highHalf(value) {
    const spread = value * 134217729;
    return spread - (spread - value);
}

/** @type {(a: number[], b: number[]) => number[]} */
function times(a, b) {
    /** @type {number[]} */
    const product = [];
    for (const x of a) {
        for (const y of b) {
            const near = x * y, xHigh = highHalf(x), xLow = x - xHigh, yHigh = highHalf(y), yLow = y - yHigh;
            add(add(product, xHigh * yHigh - near + xHigh * yLow + xLow * yHigh + xLow * yLow), near);
        }
    }
    return product;
}

/** @type {(a: number[], b: number[]) => number[]} */
const plus = (a, b) => a.concat(b).reduce(add, []);
/** @type {(a: number[], b: number[]) => number[]} */
const minus = (a, b) => plus(a, b.map(term => -term).reduce(add, []));
/** @type {(a: number, b: number) => number[]} */
const difference = (a, b) => add(add([], a), -b);
/** @type {(sum: number[]) => number} */
const rounded = sum => sum.reduce((total, term) => total + term, 0);
/** @type {(sum: number[]) => number} */
const sign = sum => (sum.length > 0 ? Math.sign(sum[sum.length - 1]) : 0);

// (b - a) x (d - c).
/** @type {(a: Point, b: Point, c: Point, d: Point) => number[]} */
const cross = (a, b, c, d) =>
    minus(times(difference(b.x, a.x), difference(d.y, c.y)), times(difference(b.y, a.y), difference(d.x, c.x)));
// (b - a) . (c - a).
/** @type {(a: Point, b: Point, c: Point) => number[]} */
const dot = (a, b, c) =>
    plus(times(difference(b.x, a.x), difference(c.x, a.x)), times(difference(b.y, a.y), difference(c.y, a.y)));

// Predicates: in doubles where rounding can't matter, and otherwise exactly.

const TRUSTED_SHARE = 1e-5; // A result above this share of its terms has the right sign and ten good digits.

/** @type {(a: Point, b: Point, c: Point) => number} */
function orientation(a, b, c) {
    const left = (b.x - a.x) * (c.y - a.y), right = (b.y - a.y) * (c.x - a.x);
    const bound = 4 * Number.EPSILON * (Math.abs(left) + Math.abs(right));
    return Math.abs(left - right) >= bound ? Math.sign(left - right) : sign(cross(a, b, a, c));
}

// The squared distance less the squared radius.
/** @type {(center: Point, radius: number, p: Point) => number} */
function excess(center, radius, p) {
    const x = center.x - p.x, y = center.y - p.y, apart = x * x + y * y, limit = radius * radius;
    if (Math.abs(apart - limit) > TRUSTED_SHARE * (apart + limit)) return apart - limit;
    return rounded(minus(dot(p, center, center), times([radius], [radius])));
}

/** @type {(from: Point, to: Point, p: Point) => number} */
function projection(from, to, p) {
    const x = (to.x - from.x) * (p.x - from.x), y = (to.y - from.y) * (p.y - from.y);
    return Math.abs(x + y) >= TRUSTED_SHARE * (Math.abs(x) + Math.abs(y)) ? x + y : rounded(dot(from, to, p));
}

// Negative if the line misses the circle.
/** @type {(center: Point, radius: number, from: Point, to: Point) => number} */
function discriminant(center, radius, from, to) {
    const x = to.x - from.x, y = to.y - from.y, left = x * (center.y - from.y), right = y * (center.x - from.x);
    const limit = radius * radius * (x * x + y * y), terms = Math.abs(left) + Math.abs(right);
    const result = limit - (left - right) * (left - right);
    if (Math.abs(result) > TRUSTED_SHARE * (limit + terms * terms)) return result;
    const aside = cross(from, to, from, center);
    return rounded(minus(times(times([radius], [radius]), dot(from, to, to)), times(aside, aside)));
}

// Counts the edges that a ray to the right passes.
/** @type {(rings: Point[][], p: Point) => boolean} */
function ringsContain(rings, p) {
    let inside = false;
    for (const ring of rings) {
        for (let i = 0, a = ring[ring.length - 1]; i < ring.length; a = ring[i++]) {
            const b = ring[i];
            if ((a.y < p.y && b.y < p.y) || (a.y > p.y && b.y > p.y) || (a.x < p.x && b.x < p.x)) continue;
            const isAhead = a.x > p.x && b.x > p.x, side = isAhead ? b.y - a.y : orientation(a, b, p);
            if (side === 0 && !isAhead) return true;
            if (a.y > p.y !== b.y > p.y && side > 0 === b.y > a.y) inside = !inside;
        }
    }
    return inside;
}

// Sweeps give the fractions of a move at which contact begins, ends, begins... An odd count ends in the zone.

/** @type {(t: number) => number} */
const clamp = t => Math.min(Math.max(t, 0), 1);

/** @type {(center: Point, radius: number, from: Point, to: Point) => number[]} */
function sweepCircle(center, radius, from, to) {
    const atStart = excess(center, radius, from), atEnd = excess(center, radius, to);
    if (atStart <= 0 && atEnd <= 0) return [0];
    const ahead = projection(from, to, center), behind = projection(to, from, center);
    const depth = discriminant(center, radius, from, to);
    if (atStart > 0 && atEnd > 0 && (ahead <= 0 || behind <= 0 || depth < 0)) return [];
    const x = to.x - from.x, y = to.y - from.y, root = Math.sqrt(Math.max(depth, 0));
    // This form of the quadratic formula cancels nothing. Dividing keeps the sign of a zero.
    const far = 1 / ahead < 0 ? ahead - root : ahead + root;
    const one = far / (x * x + y * y), other = root > 0 ? atStart / far : one;
    if (atEnd === 0 && behind <= 0) return [1];
    const first = atStart <= 0 ? 0 : clamp(Math.min(one, other));
    return atEnd <= 0 ? [first] : [first, clamp(Math.max(one, other))];
}

// Follows whether the zone lies just left and just right of the line, so corners need no special case.
/** @type {(rings: Point[][], from: Point, to: Point) => number[]} */
function sweepRings(rings, from, to) {
    const passings = [];
    let flanks = 0;
    for (const ring of rings) {
        let next = ring[ring.length - 1], nextSide = orientation(from, to, next);
        for (const vertex of ring) {
            const previous = next, previousSide = nextSide;
            next = vertex;
            nextSide = orientation(from, to, vertex);
            if (previousSide === nextSide) continue;
            const a = previousSide > nextSide ? previous : next, b = previousSide > nextSide ? next : previous;
            const flips = (previousSide > 0 || nextSide > 0 ? 1 : 0) | (previousSide < 0 || nextSide < 0 ? 2 : 0);
            const endSide = orientation(a, b, to);
            if (orientation(a, b, from) > 0) {
                flanks ^= flips;
            } else if (endSide >= 0) {
                const dividend = cross(a, from, a, b), divisor = cross(a, b, from, to);
                const guess = rounded(dividend) / rounded(divisor);
                const t = clamp(guess + rounded(minus(dividend, times([guess], divisor))) / rounded(divisor));
                passings.push({ t, dividend, divisor, flips, atEnd: endSide === 0 });
            }
        }
    }
    /** @type {<T extends {t: number, dividend: number[], divisor: number[]}>(a: T, b: T) => number} */
    const compare = (a, b) => Math.abs(a.t - b.t) > 2 * Number.EPSILON
        ? a.t - b.t
        : sign(minus(times(a.dividend, b.divisor), times(b.dividend, a.divisor)));
    passings.sort(compare);
    const fractions = flanks !== 0 ? [0] : [];
    for (let i = 0; i < passings.length;) {
        const place = passings[i];
        if (flanks === 0) fractions.push(place.t);
        do {
            flanks ^= passings[i++].flips;
        } while (i < passings.length && compare(place, passings[i]) === 0);
        if (flanks === 0 && !place.atEnd) fractions.push(place.t);
    }
    return fractions;
}

/** A tree of boxes, halved by count, so that no size or distance can unbalance it. */
class BoxTree {
    /** @param {Bounds[]} boxes @param {number[]} numbers */
    constructor(boxes, numbers) {
        this.minX = this.minY = Infinity;
        this.maxX = this.maxY = -Infinity;
        for (const number of numbers) {
            this.minX = Math.min(this.minX, boxes[number].minX);
            this.minY = Math.min(this.minY, boxes[number].minY);
            this.maxX = Math.max(this.maxX, boxes[number].maxX);
            this.maxY = Math.max(this.maxY, boxes[number].maxY);
        }
        this.number = numbers.length === 1 ? numbers[0] : -1;
        /** @type {BoxTree[]} */
        this.halves = [];
        if (numbers.length < 2) return;
        /** @type {((number: number) => number)[]} */
        const [alongX, alongY] = [n => boxes[n].minX + boxes[n].maxX, n => boxes[n].minY + boxes[n].maxY];
        // The spread of the middle half, which outliers don't sway.
        /** @type {(key: typeof alongX) => number} */
        const spread = key => {
            const keys = new Float64Array(numbers.map(key)).sort(), quarter = keys.length >> 2;
            return keys[keys.length - 1 - quarter] - keys[quarter];
        };
        const along = spread(alongX) >= spread(alongY) ? alongX : alongY, half = numbers.length >> 1;
        numbers.sort((a, b) => along(a) - along(b));
        this.halves = [new BoxTree(boxes, numbers.slice(0, half)), new BoxTree(boxes, numbers.slice(half))];
    }

    // Adds the boxes that meet the box of two points.
    /** @param {Point} a @param {Point} b @param {number[]} found */
    search(a, b, found) {
        if ((a.x >= this.minX || b.x >= this.minX) && (a.x <= this.maxX || b.x <= this.maxX) &&
            (a.y >= this.minY || b.y >= this.minY) && (a.y <= this.maxY || b.y <= this.maxY)) {
            if (this.number >= 0) found.push(this.number);
            for (const half of this.halves) half.search(a, b, found);
        }
        return found;
    }
}

// Null for nowhere.
/** @type {(x: number, y: number) => Point | null} */
const pointAt = (x, y) => Math.abs(x) <= 1e30 && Math.abs(y) <= 1e30
    ? { x: Math.abs(x) < 1e-30 ? 0 : x, y: Math.abs(y) < 1e-30 ? 0 : y }
    : null;

/** @type {(zone: Zone, number: number) => {center?: Point, radius: number, rings: Point[][]}} */
function shapeOf(zone, number) {
    /** @type {(...values: unknown[]) => boolean} */
    const areNumbers = (...values) => values.every(Number.isFinite);
    /** @type {(p?: Point) => boolean} */
    const isPoint = p => !!p && areNumbers(p.x, p.y);
    const { shape, bounds, center, radius = NaN, outline, holes, parts } = zone || {};
    if (bounds && areNumbers(bounds.minX, bounds.minY, bounds.maxX, bounds.maxY)) {
        if (shape === "circle" && isPoint(center) && areNumbers(radius)) return { center, radius, rings: [] };
        const listed = outline ? [{ points: outline }].concat(holes || []) : parts;
        if (shape !== "circle" && Array.isArray(listed) && (outline || listed.length === 1)) {
            const rings = listed.map(ring => ring && ring.points);
            if (rings.every(ring => Array.isArray(ring) && ring.length >= 3 && ring.every(isPoint))) {
                return { radius: 0, rings };
            }
        }
    }
    throw new Error(`zones[${number}]: its bounds or its shape are missing or malformed`);
}

/**
 * Throws an Error that says what is wrong with the file.
 * @param {string | object} source The text of a game file, or that text parsed.
 * @returns {ZoneSet}
 */
export function loadZones(source) {
    const file = typeof source === "string" ? JSON.parse(source.replace(/^\uFEFF/, "")) : source;
    if (!file || file.format !== "zonesmith-zones") throw new Error("not a Zonesmith game file: export the level");
    if (file.version !== 1) throw new Error("this loader reads only format version 1");
    if (!Array.isArray(file.zones)) throw new Error('"zones" is missing or malformed');
    /** @type {Zone[]} */
    const zones = file.zones.slice();
    const shapes = zones.map(shapeOf);
    const tree = new BoxTree(zones.map(zone => zone.bounds), [...zones.keys()]);
    const byId = new Map(zones.slice().reverse().map(zone => [zone.id, zone]));

    /** @type {(p: Point | null) => number[]} */
    const numbersAt = p => !p ? [] : tree.search(p, p, []).filter(number => {
        const { center, radius, rings } = shapes[number];
        return center ? excess(center, radius, p) <= 0 : ringsContain(rings, p);
    }).sort((a, b) => a - b);

    /** @returns {Body} */
    function createBody() {
        /** @type {Point | null} */
        let at = null;
        /** @type {Set<number>} */
        const inside = new Set();

        /** @type {(to: Point | null, isSwept: boolean) => ZoneEvent[]} */
        function go(to, isSwept) {
            /** @type {{t: number, round: number, exits: number, number: number}[]} */
            const fired = [];
            /** @type {(number: number, fractions: number[]) => void} */
            const fire = (number, fractions) => {
                // The round keeps a re-entry after its exit when both have one t.
                for (let i = inside.has(number) ? 1 : 0, t = 0, round = 0; i < fractions.length; i++) {
                    round = fractions[i] > t ? 0 : round + (i > 0 && i % 2 === 0 ? 1 : 0);
                    t = Math.max(t, fractions[i]);
                    fired.push({ t, round, exits: i % 2, number });
                }
                if (fractions.length % 2 === 1) inside.add(number);
                else inside.delete(number);
            };
            if (!isSwept || !at || !to) {
                const now = new Set(numbersAt(to));
                for (const number of new Set([...inside, ...now])) fire(number, now.has(number) ? [0] : [0, 0]);
            } else if (at.x !== to.x || at.y !== to.y) {
                for (const number of tree.search(at, to, [])) {
                    const { center, radius, rings } = shapes[number];
                    fire(number, center ? sweepCircle(center, radius, at, to) : sweepRings(rings, at, to));
                }
            }
            at = to;
            fired.sort((a, b) => a.t - b.t || a.round - b.round || a.exits - b.exits || a.number - b.number);
            return fired.map(({ t, exits, number }) => ({ kind: exits ? "exit" : "enter", zone: zones[number], t }));
        }

        return {
            move: (x, y) => go(pointAt(x, y), true),
            teleport: (x, y) => go(pointAt(x, y), false),
            zones: () => [...inside].sort((a, b) => a - b).map(number => zones[number]),
        };
    }

    return {
        zones,
        yAxis: file.yAxis === "up" ? "up" : "down",
        pixelsPerUnit: file.pixelsPerUnit || 1,
        query: (x, y) => numbersAt(pointAt(x, y)).map(number => zones[number]),
        find: id => byId.get(id),
        createBody,
    };
}
