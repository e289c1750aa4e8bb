// Reads a game file that Zonesmith exported, and runs its triggers: which zones hold a point, when a moving body
// enters and leaves them, and what that does to the game's flags. The manual's docs/games/javascript.md has the calls.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{minX: number, minY: number, maxX: number, maxY: number}} Bounds
 */

/**
 * @typedef {object} Color
 * @property {number} r From 0 to 255, like g, b and a.
 * @property {number} g
 * @property {number} b
 * @property {number} a
 * @property {number} rgb As 0xRRGGBB, which Phaser and Pixi take.
 */

/**
 * @typedef {object} Logic
 * @property {string[]} [requires]
 * @property {string[]} [unless]
 * @property {string[]} [sets]
 * @property {string[]} [clears]
 * @property {boolean} [once]
 * @property {number} [delay] In seconds.
 * @property {number} [cooldown] In seconds.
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
 * @property {Logic} [logic]
 * @property {{level?: string, place?: string, at?: [number, number]}} [door]
 * @property {"solid" | "one-way" | "ladder" | "deadly"} [terrain]
 * @property {string} [sourceId]
 */

/**
 * @typedef {object} Marker
 * @property {string} id
 * @property {string} name
 * @property {string} type
 * @property {string} layer
 * @property {string[]} tags
 * @property {Record<string, any>} properties
 * @property {string} [sourceId]
 * @property {number} x
 * @property {number} y
 */

/**
 * @typedef {object} ZoneEvent
 * @property {"enter" | "exit" | "fire" | "stay"} kind A stay goes only to callbacks.
 * @property {Zone} zone
 * @property {number} t How far along the move, from 0 to 1.
 */

/**
 * No size makes a point, `radius` a circle, `width` and `height` a box, and `radius` and `height` a capsule.
 * @typedef {object} OverlapOptions
 * @property {number} [radius]
 * @property {number} [width]
 * @property {number} [height]
 * @property {readonly string[]} [layers]
 * @property {readonly string[]} [tags]
 * @property {readonly string[]} [types]
 */

/**
 * @typedef {OverlapOptions & {exitMargin?: number, logic?: boolean}} BodyOptions
 * @typedef {(winner: Zone | undefined, previous: Zone | undefined) => void} WinnerCallback
 */

/**
 * It is in no zone until it first moves. Events come by `t`, then enters first, then zone order.
 * @typedef {object} Body
 * @property {(x: number, y: number) => ZoneEvent[]} move In a straight line, so no speed skips a zone.
 * @property {(x: number, y: number) => ZoneEvent[]} teleport Fires nothing for the zones on the way.
 * @property {(x: number, y: number) => void} advance A move that makes no garbage: it reuses its callbacks' events.
 * @property {() => Zone[]} zones Those that it is in, in zone order.
 * @property {(type: string) => Zone | undefined} winner The first of those that is active and of this type.
 * @property {(kind: ZoneEvent["kind"], callback: (event: ZoneEvent) => void) => () => void} on Gives its undoing.
 * @property {(type: string, callback: WinnerCallback) => () => void} onWinner Gives its undoing.
 * @property {() => void} record Starts a new position log.
 * @property {() => string} log As CSV.
 */

/**
 * Flags, spent zones and clocks, for a whole game.
 * @typedef {object} GameState
 * @property {(flag: string) => boolean} has
 * @property {(flag: string, on?: boolean) => void} set
 * @property {() => string[]} flags Those that are set, sorted.
 * @property {() => string} save As JSON.
 * @property {(saved: string | object) => void} load Replaces everything, or throws and changes nothing.
 */

/**
 * A `zone` argument is a zone or its id.
 * @typedef {object} ZoneSet
 * @property {readonly Zone[]} zones In zone order: higher priority first.
 * @property {readonly Marker[]} markers
 * @property {string} level The name by which the state knows it.
 * @property {Record<string, any>} properties The level's own.
 * @property {"down" | "up"} yAxis
 * @property {number} pixelsPerUnit
 * @property {GameState} state
 * @property {(x: number, y: number) => Zone[]} query The zones at a point, boundary included, in zone order.
 * @property {(x: number, y: number, list: Zone[]) => number} queryInto Overwrites the list's start; gives the count.
 * @property {(x: number, y: number, options?: OverlapOptions) => Zone[]} overlap The zones such a body would be in.
 * @property {(options?: BodyOptions) => Body} createBody
 * @property {(seconds: number) => ZoneEvent[]} update Runs the clocks. Call it once a frame, before moving.
 * @property {(zone: Zone | string) => boolean} isActive Whether the flags allow it.
 * @property {(zone: Zone | string) => boolean} isEnabled
 * @property {(zone: Zone | string, on: boolean) => void} setEnabled
 * @property {(id: string) => Zone | undefined} find
 * @property {(id: string) => Marker | undefined} findMarker
 * @property {(name: string) => (Zone | Marker)[]} findByName
 * @property {(type: string) => (Zone | Marker)[]} findByType
 * @property {(sourceId: string) => (Zone | Marker)[]} findBySourceId
 * @property {(item: Zone | Marker, property: string) => Zone | Marker | undefined} reference
 * @property {(idOrName: string | undefined) => Point | undefined} place
 * @property {(zone: Zone | string, x: number, y: number) => number} signedDistance Negative inside.
 * @property {(zone: Zone | string, x: number, y: number) => Point} nearestPoint On the outline.
 * @property {(zone: Zone | string, x: number, y: number) => number} blendWeight
 * @property {(seed: number) => (zone: Zone | string) => Point} randomPoints Gives a generator.
 * @property {() => {zone: Zone, points: Point[], color: Color}[]} outlines Of the zones that are switched on.
 * @property {(source: string | object) => void} reload Keeps bodies, callbacks, state and switches.
 */

// Engines allocate a box for each double that a call takes or returns, unless the function is small enough to inline.
// So geometry passes its numbers in objects and arrays that it keeps. No callback runs while those are in use.

class Vector {
    constructor() {
        this.x = this.y = NaN;
    }

    /** @param {Point} other */
    copy(other) {
        this.x = other.x;
        this.y = other.y;
    }
}

// The first `count` items of a list that never shrinks.
/** @template T */
class Pool {
    /** @param {() => T} make */
    constructor(make) {
        this.make = make;
        this.items = [make()];
        this.count = 0;
    }

    next() {
        if (this.count === this.items.length) this.items.push(this.make());
        return this.items[this.count++];
    }
}

/** @type {<T>(list: T[], count: number, compare: (a: T, b: T) => number) => void} */
function sortStart(list, count, compare) {
    if (count > 64) return sortLongStart(list, count, compare);
    for (let i = 1; i < count; i++) {
        const item = list[i];
        let to = i;
        for (; to > 0 && compare(list[to - 1], item) > 0; to--) list[to] = list[to - 1];
        list[to] = item;
    }
}

/** @type {typeof sortStart} */
function sortLongStart(list, count, compare) {
    const sorted = list.slice(0, count).sort(compare);
    for (let i = 0; i < count; i++) list[i] = sorted[i];
}

/** @type {(a: number, b: number) => number} */
const ascending = (a, b) => a - b;

// Exact numbers: sums of doubles that share no bit position. One is known by its place in `terms`, which holds its
// rounded value and then its terms, smallest first. Each calculation starts afresh, by setting `top` to 0.

const terms = new Float64Array(8192), termEnds = new Int16Array(8192);
let top = 0;

// Adds the double at `top` to the sum that ends there.
/** @type {(sum: number) => void} */
function absorb(sum) {
    let value = terms[top], kept = sum + 1;
    if (value === 0) return;
    for (let i = kept; i < top; i++) {
        const term = terms[i], total = value + term, taken = total - value;
        const lost = value - (total - taken) + (term - taken);
        if (lost !== 0) terms[kept++] = lost;
        value = total;
    }
    if (value !== 0) terms[kept++] = value;
    top = kept;
}

/** @type {(sum: number) => number} */
function finish(sum) {
    let total = 0;
    for (let i = sum + 1; i < top; i++) total += terms[i];
    terms[sum] = total;
    termEnds[sum] = top;
    return sum;
}

/** @type {(sum: number, other: number, factor: number) => number} */
function absorbAll(sum, other, factor) {
    for (let i = other + 1; i < termEnds[other]; i++) {
        terms[top] = factor * terms[i];
        absorb(sum);
    }
    return sum;
}

const operands = new Vector(), ORIGIN = new Vector();
ORIGIN.x = ORIGIN.y = 0;

// Of the two `operands`.
function difference() {
    const sum = top++;
    terms[top] = operands.x;
    absorb(sum);
    terms[top] = -operands.y;
    absorb(sum);
    return finish(sum);
}

/** @type {(a: Vector, b: Vector) => number} */
const deltaX = (a, b) => (operands.x = a.x, operands.y = b.x, difference());
/** @type {(a: Vector, b: Vector) => number} */
const deltaY = (a, b) => (operands.x = a.y, operands.y = b.y, difference());
/** @type {(sum: number) => number} */
const sign = sum => (termEnds[sum] === sum + 1 ? 0 : terms[termEnds[sum] - 1] > 0 ? 1 : -1);
/** @type {(a: number, b: number) => number} */
const plus = (a, b) => finish(absorbAll(absorbAll(top++, a, 1), b, 1));
/** @type {(sum: number) => number} */
const negated = sum => finish(absorbAll(top++, sum, -1));
/** @type {(a: number, b: number) => number} */
const minus = (a, b) => plus(a, negated(b));
/** @type {(sum: number) => number} */
const magnitude = sum => (sign(sum) < 0 ? negated(sum) : sum);

const SPLITTER = 134217729; // Cuts a double into halves whose products are exact.
/** @type {(spread: number, value: number) => number} */
const highHalf = (spread, value) => spread - (spread - value);

// What rounding takes from x * y.
/** @type {(x: number, y: number) => number} */
function productError(x, y) {
    const xHigh = highHalf(x * SPLITTER, x), xLow = x - xHigh, yHigh = highHalf(y * SPLITTER, y), yLow = y - yHigh;
    return xHigh * yHigh - x * y + xHigh * yLow + xLow * yHigh + xLow * yLow;
}

// What rounding takes from a - b.
/** @type {(a: number, b: number) => number} */
function differenceError(a, b) {
    const total = a - b, taken = total - a;
    return a - (total - taken) - (b + taken);
}

/** @type {(a: number, b: number) => number} */
function times(a, b) {
    const product = top++;
    for (let i = a + 1; i < termEnds[a]; i++) {
        for (let k = b + 1; k < termEnds[b]; k++) {
            terms[top] = productError(terms[i], terms[k]);
            absorb(product);
            terms[top] = terms[i] * terms[k];
            absorb(product);
        }
    }
    return finish(product);
}

/** @type {(sum: number) => number} */
const squared = sum => times(sum, sum);
// (b - a) x (d - c).
/** @type {(a: Vector, b: Vector, c: Vector, d: Vector) => number} */
const cross = (a, b, c, d) =>
    minus(times(deltaX(b, a), deltaY(d, c)), times(deltaY(b, a), deltaX(d, c)));
// (b - a) . (c - a).
/** @type {(a: Vector, b: Vector, c: Vector) => number} */
const dot = (a, b, c) =>
    plus(times(deltaX(b, a), deltaX(c, a)), times(deltaY(b, a), deltaY(c, a)));

/** A cross product to twice a double's precision, and the size of its terms. */
class FineCross {
    constructor() {
        this.high = this.low = this.size = NaN;
    }

    /** @param {Vector} a @param {Vector} b @param {Vector} c @param {Vector} d */
    find(a, b, c, d) {
        const x = b.x - a.x, y = b.y - a.y, otherX = d.x - c.x, otherY = d.y - c.y;
        const left = x * otherY, right = y * otherX;
        this.high = left - right;
        this.size = Math.abs(left) + Math.abs(right);
        this.low = differenceError(left, right) + productError(x, otherY) - productError(y, otherX) +
            x * differenceError(d.y, c.y) + otherY * differenceError(b.x, a.x) -
            y * differenceError(d.x, c.x) - otherX * differenceError(b.y, a.y);
    }

    /** @param {FineCross} other */
    add(other) {
        this.low += differenceError(this.high, -other.high) + other.low;
        this.high += other.high;
        this.size += other.size;
    }
}

// What is being asked: a body goes `from` `to`. It is a box of `half` its size, grown by a radius.

const from = new Vector(), to = new Vector(), half = new Vector();
const radii = { ofBody: NaN, ofCircle: NaN };
const edgeStart = new Vector(), edgeEnd = new Vector(), center = new Vector();

// Predicates: in doubles where rounding can't matter, and otherwise exactly.

const TRUSTED_SHARE = 1e-5; // A result above this share of its terms has the right sign and ten good digits.

/** @type {(a: Vector, b: Vector, c: Vector) => number} */
function orientation(a, b, c) {
    const left = (b.x - a.x) * (c.y - a.y), right = (b.y - a.y) * (c.x - a.x);
    const bound = 4 * Number.EPSILON * (Math.abs(left) + Math.abs(right));
    if (Math.abs(left - right) >= bound) return left > right ? 1 : left < right ? -1 : 0;
    top = 0;
    return sign(cross(a, b, a, c));
}

// The reach is the sum of both radii. The next three measures give the place of their result in `terms`.
const squaredReach = () => (operands.x = radii.ofCircle, operands.y = -radii.ofBody, squared(difference()));

// The squared distance less the squared reach.
/** @type {(a: Vector, b: Vector) => number} */
function excess(a, b) {
    const x = b.x - a.x, y = b.y - a.y, apart = x * x + y * y, reach = radii.ofCircle + radii.ofBody;
    const limit = reach * reach;
    if (Math.abs(apart - limit) > TRUSTED_SHARE * (apart + limit)) return (terms[0] = apart - limit, 0);
    top = 0;
    return minus(dot(a, b, b), squaredReach());
}

/** @type {(a: Vector, b: Vector, p: Vector) => number} */
function projection(a, b, p) {
    const x = (b.x - a.x) * (p.x - a.x), y = (b.y - a.y) * (p.y - a.y);
    if (Math.abs(x + y) >= TRUSTED_SHARE * (Math.abs(x) + Math.abs(y))) return (terms[0] = x + y, 0);
    top = 0;
    return dot(a, b, p);
}

// Negative if the line stays out of reach of p.
/** @type {(a: Vector, b: Vector, p: Vector) => number} */
function discriminant(a, b, p) {
    const x = b.x - a.x, y = b.y - a.y, left = x * (p.y - a.y), right = y * (p.x - a.x);
    const reach = radii.ofCircle + radii.ofBody, limit = reach * reach * (x * x + y * y);
    const size = Math.abs(left) + Math.abs(right), result = limit - (left - right) * (left - right);
    if (Math.abs(result) > TRUSTED_SHARE * (limit + size * size)) return (terms[0] = result, 0);
    top = 0;
    return minus(times(squaredReach(), dot(a, b, b)), squared(cross(a, b, a, p)));
}

/** @type {(a: Vector, b: Vector, p: Vector) => boolean} */
function segmentReaches(a, b, p) {
    if (terms[projection(a, b, p)] <= 0) return terms[excess(a, p)] <= 0;
    if (terms[projection(b, a, p)] <= 0) return terms[excess(b, p)] <= 0;
    return terms[discriminant(a, b, p)] >= 0;
}

// Places along the move.

const less = new Vector(); // Taken from `half` without rounding. It is negative, and so grows the box.
const fineDividend = new FineCross(), fineDivisor = new FineCross(), fineReach = new FineCross();
const leadingCorner = new Vector(), cornerGrowth = new Vector();

/** Where the body's centre, or its box, passes the line from a to b. Or else an end of the move. */
class Passing {
    constructor() {
        this.t = NaN;
        this.a = new Vector();
        this.b = new Vector();
        this.isEnd = this.isOfBox = this.arrives = false;
        this.flips = 0;
    }

    /** @param {Passing} other */
    copy(other) {
        this.t = other.t;
        this.a.copy(other.a);
        this.b.copy(other.b);
        this.isEnd = other.isEnd;
        this.isOfBox = other.isOfBox;
    }

    // How far the box there reaches to the left of the line, times the line's length.
    /** @param {Vector} at */
    roomAt(at) {
        const { a, b } = this;
        return plus(plus(cross(a, b, a, at), times(deltaX(half, less), magnitude(deltaY(b, a)))),
            times(deltaY(half, less), magnitude(deltaX(b, a))));
    }

    /** @param {Vector} at */
    hasRoomAt(at) {
        const x = this.b.x - this.a.x, y = this.b.y - this.a.y;
        const left = x * (at.y - this.a.y), right = y * (at.x - this.a.x);
        const reach = (half.x - less.x) * Math.abs(y) + (half.y - less.y) * Math.abs(x), room = left - right + reach;
        if (Math.abs(room) > 8 * Number.EPSILON * (Math.abs(left) + Math.abs(right) + reach)) return room > 0;
        top = 0;
        return sign(this.roomAt(at)) >= 0;
    }

    exactT() {
        operands.x = this.t;
        operands.y = 0;
        return difference();
    }

    dividend() {
        if (this.isEnd) return this.exactT();
        return this.isOfBox ? this.roomAt(from) : cross(this.a, from, this.a, this.b);
    }

    divisor() {
        if (this.isEnd) return (operands.x = 1, operands.y = 0, difference());
        return this.isOfBox ? cross(this.a, this.b, to, from) : cross(this.a, this.b, from, to);
    }

    findT() {
        if (!this.findTQuickly()) {
            top = 0;
            const dividend = this.dividend(), divisor = this.divisor();
            this.t = terms[dividend] / terms[divisor];
            this.t += terms[minus(dividend, times(this.exactT(), divisor))] / terms[divisor];
        }
        this.t = Math.min(Math.max(this.t, 0), 1);
    }

    /** Succeeds if all that t might be rounds to one double. */
    findTQuickly() {
        fineDividend.find(this.a, from, this.a, this.b);
        fineDivisor.find(this.a, this.b, from, to);
        if (this.isOfBox) {
            // The line is met by the corner that reaches furthest to its left.
            const wayX = this.b.y > this.a.y ? -1 : 1, wayY = this.b.x > this.a.x ? 1 : -1;
            leadingCorner.x = wayX * half.x;
            leadingCorner.y = wayY * half.y;
            cornerGrowth.x = wayX * less.x;
            cornerGrowth.y = wayY * less.y;
            fineReach.find(cornerGrowth, leadingCorner, this.a, this.b);
            fineDividend.add(fineReach);
        }
        const { high, low, size } = fineDivisor, guess = (fineDividend.high + fineDividend.low) / (high + low);
        const rest = fineDividend.high - guess * high - productError(guess, high) + fineDividend.low - guess * low;
        const mend = rest / (high + low), doubt = 1e-28 * (fineDividend.size + size) / Math.abs(high);
        this.t = guess + mend;
        return Math.abs(high) > TRUSTED_SHARE * size && guess + (mend - doubt) === guess + (mend + doubt);
    }
}

/** @type {(a: Passing, b: Passing) => number} */
function comparePassings(a, b) {
    if (Math.abs(a.t - b.t) > 2 * Number.EPSILON || (a.isEnd && b.isEnd)) return a.t < b.t ? -1 : a.t > b.t ? 1 : 0;
    top = 0;
    const first = a.divisor(), second = b.divisor();
    const order = sign(minus(times(a.dividend(), second), times(b.dividend(), first)));
    return sign(first) === sign(second) ? order : 0 - order;
}

/** The part of the move that touches something convex, and whether that holds the move's ends. */
class Stretch {
    constructor() {
        this.first = this.last = NaN;
        this.atStart = this.atEnd = false;
    }

    clear() {
        this.first = 1;
        this.last = 0;
        this.atStart = this.atEnd = false;
    }

    /** @param {Stretch} other */
    include(other) {
        this.first = Math.min(this.first, other.first);
        this.last = Math.max(this.last, other.last);
    }

    /** @param {Stretch} other */
    add(other) {
        this.include(other);
        if (other.atStart) this.atStart = true;
        if (other.atEnd) this.atEnd = true;
    }
}

/** The part of the move in which a box touches an edge, with exact ends. */
class BoxTouch {
    constructor() {
        this.first = new Passing();
        this.last = new Passing();
        this.atStart = this.atEnd = false;
    }

    /** @param {Vector} a @param {Vector} b */
    find(a, b) {
        const limitCount = a.x !== b.x && a.y !== b.y ? 6 : 4;
        let entered = 0, left = 0;
        for (let i = 0; i < limitCount; i++) {
            setLimit(i, a, b);
            const atStart = limit.hasRoomAt(from), atEnd = limit.hasRoomAt(to);
            if (!atStart && !atEnd) return false;
            if (!atStart) entered |= 1 << i;
            if (!atEnd) left |= 1 << i;
        }
        this.first.t = 0;
        this.last.t = 1;
        this.first.isEnd = this.last.isEnd = true;
        this.atStart = entered === 0;
        this.atEnd = left === 0;
        for (let i = 0; i < limitCount; i++) {
            const way = (entered >> i & 1) - (left >> i & 1), end = way > 0 ? this.first : this.last;
            if (way === 0) continue;
            setLimit(i, a, b);
            limit.findT();
            if (comparePassings(limit, end) === way) end.copy(limit);
        }
        return comparePassings(this.first, this.last) <= 0;
    }
}

const limit = new Passing();
limit.isOfBox = true;

// The separating axes: both ways along y, x, and across the edge.
/** @type {(i: number, a: Vector, b: Vector) => void} */
function setLimit(i, a, b) {
    const isUpper = i & 1;
    if (i < 2) {
        limit.a.y = limit.b.y = isUpper ? Math.max(a.y, b.y) : Math.min(a.y, b.y);
        limit.a.x = isUpper;
        limit.b.x = 1 - isUpper;
    } else if (i < 4) {
        limit.a.x = limit.b.x = isUpper ? Math.max(a.x, b.x) : Math.min(a.x, b.x);
        limit.a.y = 1 - isUpper;
        limit.b.y = isUpper;
    } else {
        limit.a.copy(isUpper ? b : a);
        limit.b.copy(isUpper ? a : b);
    }
}

// A body against one circle or one edge. Both are convex, so `stretch` spans what any piece of the body touches.

const stretch = new Stretch(), piece = new Stretch(), boxTouch = new BoxTouch();
const corner = new Vector(), shiftedStart = new Vector(), shiftedEnd = new Vector();
const approach = { atStart: NaN, atEnd: NaN, ahead: NaN, behind: NaN, depth: NaN, squaredLength: NaN };

/** Turns `approach` into `piece`, and tells whether there is one. */
function solveApproach() {
    const { atStart, atEnd, ahead, behind, depth, squaredLength } = approach;
    if (atStart > 0 && atEnd > 0 && (ahead <= 0 || behind <= 0 || depth < 0)) return false;
    // This form of the quadratic formula cancels nothing. Dividing keeps the sign of a zero.
    const root = Math.sqrt(Math.max(depth, 0)), far = 1 / ahead < 0 ? ahead - root : ahead + root;
    const one = far / squaredLength, other = root > 0 ? atStart / far : one;
    piece.atStart = atStart <= 0;
    piece.atEnd = atEnd <= 0;
    piece.first = atStart <= 0 ? 0 : atEnd === 0 && behind <= 0 ? 1 : Math.min(Math.max(Math.min(one, other), 0), 1);
    piece.last = atEnd <= 0 ? 1 : Math.min(Math.max(one, other, piece.first), 1);
    return true;
}

// Whether the body's centre comes within reach of a point.
/** @type {(p: Vector) => boolean} */
function centerReaches(p) {
    approach.atStart = terms[excess(from, p)];
    approach.atEnd = terms[excess(to, p)];
    approach.ahead = terms[projection(from, to, p)];
    approach.behind = terms[projection(to, from, p)];
    approach.depth = approach.ahead === 0 && approach.behind === 0 ? 0 : terms[discriminant(from, to, p)];
    approach.squaredLength = (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
    return solveApproach();
}

/** Likewise for the body's `corner` and the circle's `center`. */
function cornerReaches() {
    const x = from.x + corner.x - center.x, y = from.y + corner.y - center.y;
    const stride = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    if (Math.sqrt(x * x + y * y) > (radii.ofCircle + radii.ofBody + stride) * 1.001 + area.slack) return false;
    top = 0;
    const startX = plus(deltaX(from, center), deltaX(corner, ORIGIN)), moveX = deltaX(to, from);
    const startY = plus(deltaY(from, center), deltaY(corner, ORIGIN)), moveY = deltaY(to, from);
    const endX = plus(startX, moveX), endY = plus(startY, moveY);
    const reach = squaredReach(), length = plus(squared(moveX), squared(moveY));
    approach.atStart = terms[minus(plus(squared(startX), squared(startY)), reach)];
    approach.atEnd = terms[minus(plus(squared(endX), squared(endY)), reach)];
    approach.ahead = -terms[plus(times(moveX, startX), times(moveY, startY))];
    approach.behind = terms[plus(times(moveX, endX), times(moveY, endY))];
    approach.depth = terms[minus(times(reach, length), squared(minus(times(moveX, startY), times(moveY, startX))))];
    approach.squaredLength = terms[length];
    return solveApproach();
}

// Adds what a circle touches of an edge.
/** @type {(one: Vector, other: Vector) => void} */
function addRoundTouch(one, other) {
    // Two zones that share the edge then round alike.
    const isReversed = other.x < one.x || (other.x === one.x && other.y < one.y);
    const a = isReversed ? other : one, b = isReversed ? one : other;
    const atStart = segmentReaches(a, b, from), atEnd = segmentReaches(a, b, to);
    if (atStart || atEnd) {
        piece.first = atStart ? 0 : 1;
        piece.last = atEnd ? 1 : 0;
        piece.atStart = atStart;
        piece.atEnd = atEnd;
        stretch.add(piece);
        if (atStart && atEnd) return;
    }
    let touches = atStart || atEnd;
    for (let i = 0; i < 2; i++) {
        if (!centerReaches(i === 0 ? a : b)) continue;
        stretch.include(piece);
        touches = true;
    }
    if (!touches && (orientation(a, b, from) === orientation(a, b, to) ||
        orientation(from, to, a) === orientation(from, to, b))) return;
    const length = Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
    const alongX = (b.x - a.x) / length, alongY = (b.y - a.y) / length;
    const startX = from.x - a.x, startY = from.y - a.y, moveX = to.x - from.x, moveY = to.y - from.y;
    for (let side = -1; side <= 1; side += 2) {
        const t = (side * radii.ofBody - (alongX * startY - alongY * startX)) / (alongX * moveY - alongY * moveX);
        const foot = alongX * (startX + moveX * t) + alongY * (startY + moveY * t);
        if (!(t > 0 && t < 1 && foot >= 0 && foot <= length)) continue;
        piece.first = piece.last = t;
        stretch.include(piece);
    }
}

// Adds what the box touches when the reach widens it, and heightens it.
/** @type {(a: Vector, b: Vector) => void} */
function addSideTouches(a, b) {
    const reach = radii.ofCircle + radii.ofBody;
    for (let i = reach > 0 ? 0 : 1; i < 2; i++) {
        less.x = i === 0 ? -reach : 0;
        less.y = i === 0 ? 0 : -reach;
        if (!boxTouch.find(a, b)) continue;
        piece.first = boxTouch.first.t;
        piece.last = Math.max(piece.first, boxTouch.last.t);
        piece.atStart = boxTouch.atStart;
        piece.atEnd = boxTouch.atEnd;
        stretch.add(piece);
    }
}

/** @type {(i: number) => void} */
function setCorner(i) {
    corner.x = i & 2 ? -half.x : half.x;
    corner.y = i & 1 ? -half.y : half.y;
}

const isRound = () => half.x === 0 && half.y === 0;
const isHeldThroughout = () => stretch.atStart && stretch.atEnd;

function findCircleStretch() {
    stretch.clear();
    if (centerReaches(center)) stretch.add(piece);
    if (isRound() || isHeldThroughout()) return;
    stretch.clear();
    addSideTouches(center, center);
    for (let i = 0; i < 4 && !isHeldThroughout(); i++) {
        setCorner(i);
        if (cornerReaches()) stretch.add(piece);
    }
}

function findEdgeStretch() {
    stretch.clear();
    if (isRound()) return addRoundTouch(edgeStart, edgeEnd);
    addSideTouches(edgeStart, edgeEnd);
    for (let i = 0; i < (half.x > 0 ? 4 : 2) && radii.ofBody > 0 && !isHeldThroughout(); i++) {
        setCorner(i);
        shiftedStart.x = edgeStart.x + corner.x;
        shiftedStart.y = edgeStart.y + corner.y;
        shiftedEnd.x = edgeEnd.x + corner.x;
        shiftedEnd.y = edgeEnd.y + corner.y;
        addRoundTouch(shiftedStart, shiftedEnd);
    }
}

// Finding what is near.

/** The bounds of all that the body covers in its move, with slack so that rounding shuts nothing out. */
const area = { minX: NaN, minY: NaN, maxX: NaN, maxY: NaN, slack: NaN };

function findArea() {
    const size = Math.abs(from.x) + Math.abs(from.y) + Math.abs(to.x) + Math.abs(to.y) + half.x + half.y;
    area.slack = 1e-13 * (size + radii.ofBody);
    const x = half.x + radii.ofBody + area.slack, y = half.y + radii.ofBody + area.slack;
    area.minX = (from.x < to.x ? from.x : to.x) - x;
    area.maxX = (from.x < to.x ? to.x : from.x) + x;
    area.minY = (from.y < to.y ? from.y : to.y) - y;
    area.maxY = (from.y < to.y ? to.y : from.y) + y;
}

/** Zone numbers and edges that a search found. */
const nearZones = [0], nearEdges = [0];

/**
 * Cells the size of a typical zone. The grid repeats over the plane, so no distance thins it out. Zones that would
 * cover many cells go to a coarser grid.
 */
class Grid {
    /** @param {Float64Array} boxes Four numbers a zone. @param {number[]} numbers */
    constructor(boxes, numbers) {
        // Steps of the golden ratio fall in with no pattern of zones.
        const sample = numbers.slice(0, Math.min(8 + (numbers.length >> 4), 100)).map((number, i) =>
            4 * (numbers.length > 8 ? numbers[Math.floor(i * 0.618034 % 1 * numbers.length)] : number));
        const sizes = new Float64Array(sample.length), places = new Float64Array(sample.length);
        const quarter = sample.length >> 2, [x, y] = [0, 1].map(axis => {
            for (let i = 0; i < sample.length; i++) {
                places[i] = boxes[sample[i] + axis];
                sizes[i] = boxes[sample[i] + axis + 2] - places[i];
            }
            sizes.sort();
            places.sort();
            const size = Math.max(sizes[sample.length - 1 - quarter] || 0, 1e-30);
            return { scale: 1 / size, spread: 1 + (places[sample.length - 1 - quarter] - places[quarter]) / size };
        });
        let columns = 1, rows = 1;
        while (columns * rows < 2 * numbers.length) {
            if (x.spread / columns > y.spread / rows) columns *= 2;
            else rows *= 2;
        }
        this.boxes = boxes;
        this.scaleX = x.scale;
        this.scaleY = y.scale;
        this.columns = columns;
        this.rows = rows;
        this.starts = new Int32Array(columns * rows + 1);
        this.entries = new Int32Array(0);
        const large = this.enter(numbers, false);
        for (let cell = 1; cell < this.starts.length; cell++) this.starts[cell] += this.starts[cell - 1];
        this.entries = new Int32Array(this.starts[columns * rows]);
        this.enter(numbers, true);
        /** @type {Grid | null} */
        this.coarser = large.length > 0 ? new Grid(boxes, large) : null;
    }

    /**
     * Counts each cell's zones, or else fills the cells from their ends. Gives the zones that are too large.
     * @param {number[]} numbers @param {boolean} fills
     */
    enter(numbers, fills) {
        const { boxes, scaleX, scaleY, columns, rows, starts, entries } = this, large = [];
        for (let i = numbers.length - 1; i >= 0; i--) {
            const at = 4 * numbers[i], left = Math.floor(boxes[at] * scaleX), low = Math.floor(boxes[at + 1] * scaleY);
            const wide = Math.floor(boxes[at + 2] * scaleX) - left, high = Math.floor(boxes[at + 3] * scaleY) - low;
            if (Math.max(wide + 1, 0) * (high + 1) > 64 && numbers.length > 4) {
                large.push(numbers[i]);
                continue;
            }
            for (let y = 0; y <= high && y < rows; y++) {
                const row = ((low | 0) + y & rows - 1) * columns;
                for (let x = 0; x <= wide && x < columns; x++) {
                    const cell = row + ((left | 0) + x & columns - 1);
                    if (fills) entries[--starts[cell]] = numbers[i];
                    else starts[cell]++;
                }
            }
        }
        return large.reverse();
    }

    // Adds the zones whose bounds meet `area` to `nearZones`.
    /** @param {number} count @param {Uint8Array} seen */
    search(count, seen) {
        const { boxes, columns, rows, starts, entries } = this, { minX, minY, maxX, maxY } = area;
        const left = Math.floor(minX * this.scaleX), wide = Math.floor(maxX * this.scaleX) - left;
        const low = Math.floor(minY * this.scaleY), high = Math.floor(maxY * this.scaleY) - low;
        for (let y = 0; y <= high && y < rows; y++) {
            for (let x = 0; x <= wide && x < columns; x++) {
                const cell = ((low | 0) + y & rows - 1) * columns + ((left | 0) + x & columns - 1);
                for (let i = starts[cell], end = starts[cell + 1]; i < end; i++) {
                    const number = entries[i], at = 4 * number;
                    // One branch is guessed wrong less often than four.
                    const meets = +(boxes[at] <= maxX) & +(boxes[at + 1] <= maxY) &
                        +(boxes[at + 2] >= minX) & +(boxes[at + 3] >= minY);
                    if (meets === 0 || seen[number] === 1) continue;
                    seen[number] = 1;
                    nearZones[count++] = number;
                }
            }
        }
        return count;
    }
}

/**
 * A tree over a long outline. Each node is a run of edges, or else whole rings, and then `first` equals `last`. A run
 * that is far away passes a line an odd number of times just if its ends lie on either side, which spares its edges.
 */
class Run {
    /** @param {Float64Array} points @param {number} first @param {number} last @param {Run[]} [rings] */
    constructor(points, first, last, rings) {
        const middle = first + (last - first >> 2) * 2;
        this.first = first;
        this.last = last;
        /** @type {Run[]} */
        this.halves = last - first > 16 ? [new Run(points, first, middle), new Run(points, middle, last)] : rings || [];
        this.minX = this.minY = Infinity;
        this.maxX = this.maxY = -Infinity;
        for (const { minX, minY, maxX, maxY } of this.halves) this.cover(minX, minY, maxX, maxY);
        for (let i = first; i <= last && this.halves.length === 0; i += 2) {
            this.cover(points[i], points[i + 1], points[i], points[i + 1]);
        }
    }

    /** @param {number} minX @param {number} minY @param {number} maxX @param {number} maxY */
    cover(minX, minY, maxX, maxY) {
        this.minX = Math.min(this.minX, minX);
        this.minY = Math.min(this.minY, minY);
        this.maxX = Math.max(this.maxX, maxX);
        this.maxY = Math.max(this.maxY, maxY);
    }

    /** @param {Float64Array} points @param {Run[]} rings @returns {Run} */
    static joining(points, rings) {
        if (rings.length === 1) return rings[0];
        const all = new Run(points, 0, 0, rings), isWide = all.maxX - all.minX > all.maxY - all.minY;
        rings.sort((a, b) => (isWide ? a.minX - b.minX : a.minY - b.minY));
        all.halves = [Run.joining(points, rings.splice(rings.length >> 1)), Run.joining(points, rings)];
        return all;
    }

    missesArea() {
        return this.minX > area.maxX || this.maxX < area.minX || this.minY > area.maxY || this.maxY < area.minY;
    }
}

// A body against a whole zone.

/** The stretches of the move in which the body touches a zone, in order. */
class Contact {
    constructor() {
        this.stretches = new Pool(() => new Stretch());
        this.atEnd = false;
    }

    clear() {
        this.stretches.count = 0;
        this.atEnd = false;
    }

    /** @param {Stretch} found */
    take(found) {
        if (found.first > found.last) return;
        const kept = this.stretches.next();
        kept.first = found.first;
        kept.last = found.last;
        if (found.atEnd) this.atEnd = true;
    }

    /** So that rounding opens no gap where a circle leaves one edge just as it meets another. */
    join() {
        const { items, count } = this.stretches;
        sortStart(items, count, compareStretches);
        let kept = 0;
        for (let i = 1; i < count; i++) {
            const { first, last } = items[i];
            if (first > items[kept].last + 1e-12) items[++kept].first = first;
            else if (last <= items[kept].last) continue;
            items[kept].last = last;
        }
        this.stretches.count = Math.min(count, kept + 1);
    }
}

/** @type {(a: Stretch, b: Stretch) => number} */
const compareStretches = (a, b) => (a.first < b.first ? -1 : a.first > b.first ? 1 : 0);
/** @type {(a: BoxTouch, b: BoxTouch) => number} */
const compareTouches = (a, b) => comparePassings(a.first, b.first);
// Bit 1 if a run between these sides passes just left of a line, 2 if just right.
/** @type {typeof ascending} */
const flipsBetween = (side, other) => (side > 0 !== other > 0 ? 1 : 0) | (side < 0 !== other < 0 ? 2 : 0);

const passings = new Pool(() => new Passing()), boxTouches = new Pool(() => new BoxTouch());
const ofCenter = new Contact(), touching = new Contact(), holding = new Contact();
const ON_OUTLINE = 2, LONGEST_WITHOUT_TREE = 24;

/** @type {(zone: Zone) => Point[][]} */
const ringsOf = zone =>
    (zone.outline ? [zone.outline].concat((zone.holes || []).map(hole => hole.points)) : [zone.parts[0].points]);

/** The geometry of a level's zones, by zone number. An edge is the place of its start in `points`. */
class Shapes {
    /** @param {Zone[]} zones */
    constructor(zones) {
        this.starts = new Int32Array(zones.length + 1);
        for (let i = 0; i < zones.length; i++) this.starts[i + 1] = this.starts[i] + sizeOfShape(zones[i], i);
        /** A ring's first point comes again at its end. A circle is x, y and its radius. */
        this.points = new Float64Array(this.starts[zones.length]);
        this.boxes = new Float64Array(4 * zones.length);
        /** @type {(Run | null)[]} */
        this.trees = new Array(zones.length).fill(null);
        this.seen = new Uint8Array(zones.length);
        this.isOff = new Uint8Array(zones.length);
        for (let i = 0; i < zones.length; i++) this.read(zones[i], i);
        this.grid = new Grid(this.boxes, zones.map((_, number) => number));
    }

    /** @param {Zone} zone @param {number} number */
    read(zone, number) {
        const { points, boxes } = this, { minX, minY, maxX, maxY } = zone.bounds;
        let at = this.starts[number];
        if (!isFinite(minX) || !isFinite(minY) || !isFinite(maxX) || !isFinite(maxY)) throw malformedShape(number);
        boxes[4 * number] = minX;
        boxes[4 * number + 1] = minY;
        boxes[4 * number + 2] = maxX;
        boxes[4 * number + 3] = maxY;
        if (zone.shape === "circle") {
            const { center: middle, radius } = zone;
            if (!middle || ![middle.x, middle.y, radius].every(isFinite)) throw malformedShape(number);
            points.set([middle.x, middle.y, Number(radius)], at);
        } else if (!zone.outline && zone.parts[0].points.length <= LONGEST_WITHOUT_TREE) {
            this.readRing(zone.parts[0].points, at, number);
        } else {
            this.trees[number] = Run.joining(points, ringsOf(zone).map(ring => {
                const first = at;
                at = this.readRing(ring, first, number);
                return new Run(points, first, at - 2);
            }));
        }
    }

    /** @param {Point[]} ring @param {number} at @param {number} number */
    readRing(ring, at, number) {
        const { points } = this, first = at;
        for (let i = 0; i < ring.length; i++) {
            if (!ring[i]) throw malformedShape(number);
            const { x, y } = ring[i];
            if (!isFinite(x) || !isFinite(y)) throw malformedShape(number);
            points[at++] = x;
            points[at++] = y;
        }
        points[at] = points[first];
        points[at + 1] = points[first + 1];
        return at + 2;
    }

    /** @param {number} number */
    isCircle(number) {
        return this.starts[number + 1] - this.starts[number] === 3;
    }

    // Sets `center` and the circle's radius, which is 0 for other shapes.
    /** @param {number} number */
    takeCircle(number) {
        const isCircle = this.isCircle(number);
        radii.ofCircle = isCircle ? this.points[this.starts[number] + 2] : 0;
        this.takePoint(this.starts[number], center);
        return isCircle;
    }

    /** @param {number} at @param {Vector} point */
    takePoint(at, point) {
        point.x = this.points[at];
        point.y = this.points[at + 1];
        return point;
    }

    /** @param {number} edge */
    takeEdge(edge) {
        this.takePoint(edge, edgeStart);
        this.takePoint(edge + 2, edgeEnd);
    }

    /** Fills `nearZones` with those whose bounds meet `area`, on or off, and gives their count. */
    findNearZones() {
        let count = 0;
        for (let grid = /** @type {Grid | null} */ (this.grid); grid; grid = grid.coarser) {
            count = grid.search(count, this.seen);
        }
        for (let i = 0; i < count; i++) this.seen[nearZones[i]] = 0;
        return count;
    }

    /** Fills `nearZones` with those that hold the point `to`, in order, and gives their count. */
    findZonesAtPoint() {
        const { boxes } = this, { x, y } = to;
        let count = 0;
        for (let grid = /** @type {Grid | null} */ (this.grid); grid; grid = grid.coarser) {
            const { columns, starts, entries } = grid;
            const row = Math.floor(y * grid.scaleY) & grid.rows - 1;
            const cell = row * columns + (Math.floor(x * grid.scaleX) & columns - 1);
            for (let i = starts[cell], end = starts[cell + 1]; i < end; i++) {
                const number = entries[i], at = 4 * number;
                const meets = +(boxes[at] <= x) & +(boxes[at + 1] <= y) & +(boxes[at + 2] >= x) & +(boxes[at + 3] >= y);
                if (meets === 1 && this.isOff[number] === 0 && this.holdsPoint(number)) nearZones[count++] = number;
            }
        }
        if (this.grid.coarser) sortStart(nearZones, count, ascending);
        return count;
    }

    /** @param {number} number */
    holdsPoint(number) {
        const tree = this.trees[number];
        if (tree) return this.castRayInTree(tree) !== 0;
        if (!this.isCircle(number)) return this.castRay(this.starts[number], this.starts[number + 1] - 2) !== 0;
        this.takeCircle(number);
        radii.ofBody = 0;
        return terms[excess(to, center)] <= 0;
    }

    /**
     * 1 if a ray from `to` to the right passes an odd number of these edges, or else 0 or ON_OUTLINE.
     * @param {number} first @param {number} last
     */
    castRay(first, last) {
        const { points } = this, { x, y } = to;
        let odd = 0;
        for (let i = first; i < last; i += 2) {
            const startX = points[i], startY = points[i + 1], endX = points[i + 2], endY = points[i + 3];
            const left = (endX - startX) * (y - startY), right = (endY - startY) * (x - startX);
            let isLeft = +(left > right);
            if (Math.abs(left - right) <= 4 * Number.EPSILON * (Math.abs(left) + Math.abs(right))) {
                this.takeEdge(i);
                const side = orientation(edgeStart, edgeEnd, to);
                if (side === 0 && (startX - x) * (endX - x) <= 0 && (startY - y) * (endY - y) <= 0) return ON_OUTLINE;
                isLeft = +(side > 0);
            }
            odd ^= (+(startY > y) ^ +(endY > y)) & (isLeft ^ +(startY > y));
        }
        return odd;
    }

    /** @param {Run} run @returns {number} */
    castRayInTree(run) {
        if (run.minY > to.y || run.maxY < to.y || run.maxX < to.x) return 0;
        if (run.minX > to.x) return +(this.points[run.first + 1] > to.y) ^ +(this.points[run.last + 1] > to.y);
        if (run.halves.length === 0) return this.castRay(run.first, run.last);
        const one = this.castRayInTree(run.halves[0]), other = this.castRayInTree(run.halves[1]);
        return (one | other) & ON_OUTLINE || one ^ other;
    }

    // Fills `nearEdges` with those that may meet `area`, and gives their count. A circle counts as one.
    /** @param {number} number */
    findNearEdges(number) {
        const { boxes } = this, tree = this.trees[number], at = 4 * number;
        if (boxes[at] > area.maxX || boxes[at + 1] > area.maxY) return 0;
        if (boxes[at + 2] < area.minX || boxes[at + 3] < area.minY) return 0;
        if (tree) return this.addNearRuns(tree, 0);
        if (this.isCircle(number)) return 1;
        return this.addNearEdges(this.starts[number], this.starts[number + 1] - 2, 0);
    }

    /** @param {Run} run @param {number} count @returns {number} */
    addNearRuns(run, count) {
        if (run.missesArea()) return count;
        if (run.halves.length === 0) return this.addNearEdges(run.first, run.last, count);
        return this.addNearRuns(run.halves[1], this.addNearRuns(run.halves[0], count));
    }

    /** @param {number} first @param {number} last @param {number} count */
    addNearEdges(first, last, count) {
        const { points } = this, { minX, minY, maxX, maxY } = area;
        const x = (minX + maxX) / 2, y = (minY + maxY) / 2, halfX = (maxX - minX) / 2, halfY = (maxY - minY) / 2;
        for (let i = first; i < last; i += 2) {
            const startX = points[i], startY = points[i + 1], endX = points[i + 2], endY = points[i + 3];
            const left = (endX - startX) * (y - startY), right = (endY - startY) * (x - startX);
            const reach = halfX * Math.abs(endY - startY) + halfY * Math.abs(endX - startX);
            if (Math.abs(left - right) > reach + 1e-14 * Math.abs(left)) continue;
            if ((startX < minX && endX < minX) || (startX > maxX && endX > maxX)) continue;
            if ((startY >= minY || endY >= minY) && (startY <= maxY || endY <= maxY)) nearEdges[count++] = i;
        }
        return count;
    }

    // Whether a body that stands at `to` and `from` touches the zone.
    /** @param {number} number */
    overlaps(number) {
        if (this.takeCircle(number)) {
            findCircleStretch();
            return stretch.atEnd;
        }
        if (this.holdsPoint(number)) return true;
        const count = isRound() && radii.ofBody === 0 ? 0 : this.findNearEdges(number);
        for (let i = 0; i < count; i++) {
            this.takeEdge(nearEdges[i]);
            findEdgeStretch();
            if (stretch.atEnd) return true;
        }
        return false;
    }

    /**
     * Finds a moving body's contact with the zone.
     * @param {number} number @param {number} edgeCount Of `nearEdges`. @param {Contact} contact
     */
    sweep(number, edgeCount, contact) {
        contact.clear();
        if (this.takeCircle(number)) {
            findCircleStretch();
            contact.take(stretch);
        } else if (radii.ofBody > 0) {
            this.sweepCenter(number, contact);
            for (let i = 0; i < edgeCount; i++) {
                this.takeEdge(nearEdges[i]);
                findEdgeStretch();
                contact.take(stretch);
            }
            contact.join();
        } else if (!isRound() && this.findBoxTouches(edgeCount)) {
            ofCenter.clear();
            this.sweepCenter(number, ofCenter);
            joinBoxTouches(contact);
        } else {
            this.sweepCenter(number, contact);
        }
    }

    /** @param {number} edgeCount */
    findBoxTouches(edgeCount) {
        boxTouches.count = 0;
        less.copy(ORIGIN);
        for (let i = 0; i < edgeCount; i++) {
            this.takeEdge(nearEdges[i]);
            if (!boxTouches.next().find(edgeStart, edgeEnd)) boxTouches.count--;
        }
        return boxTouches.count > 0;
    }

    /**
     * Follows whether the zone lies just left and just right of the line, so corners need no special case.
     * @param {number} number @param {Contact} contact
     */
    sweepCenter(number, contact) {
        const tree = this.trees[number];
        passings.count = 0;
        let flanks = tree ? this.passRuns(tree) : this.passEdges(this.starts[number], this.starts[number + 1] - 2);
        const { items, count } = passings;
        sortStart(items, count, comparePassings);
        stretch.first = 0;
        stretch.atEnd = false;
        let isIn = flanks !== 0;
        for (let i = 0; i < count;) {
            const place = items[i];
            if (!isIn) stretch.first = place.t;
            do {
                flanks ^= items[i++].flips;
            } while (i < count && comparePassings(place, items[i]) === 0);
            isIn = flanks !== 0 || place.arrives;
            stretch.last = Math.max(stretch.first, place.t);
            if (!isIn) contact.take(stretch);
        }
        stretch.last = 1;
        stretch.atEnd = true;
        if (isIn) contact.take(stretch);
    }

    /**
     * Adds the edges that the move passes to `passings`, and gives the flips of those behind it.
     * @param {number} first @param {number} last
     */
    passEdges(first, last) {
        let flanks = 0, endSide = orientation(from, to, this.takePoint(first, edgeEnd));
        for (let i = first; i < last; i += 2) {
            const startSide = endSide;
            this.takeEdge(i);
            endSide = orientation(from, to, edgeEnd);
            if (startSide === endSide) continue;
            const a = startSide > endSide ? edgeStart : edgeEnd, b = startSide > endSide ? edgeEnd : edgeStart;
            const arrival = orientation(a, b, to);
            if (arrival < 0) continue;
            if (orientation(a, b, from) > 0) {
                flanks ^= flipsBetween(startSide, endSide);
                continue;
            }
            const passing = passings.next();
            passing.a.copy(a);
            passing.b.copy(b);
            passing.flips = flipsBetween(startSide, endSide);
            passing.arrives = arrival === 0;
            passing.findT();
        }
        return flanks;
    }

    /** @param {Run} run @returns {number} */
    passRuns(run) {
        if (!run.missesArea()) {
            if (run.halves.length === 0) return this.passEdges(run.first, run.last);
            return this.passRuns(run.halves[0]) ^ this.passRuns(run.halves[1]);
        }
        const isBehind = run.maxX < area.minX ? to.x > from.x : run.minX > area.maxX ? to.x < from.x
            : run.maxY < area.minY ? to.y > from.y : to.y < from.y;
        if (!isBehind) return 0;
        return flipsBetween(orientation(from, to, this.takePoint(run.first, edgeStart)),
            orientation(from, to, this.takePoint(run.last, edgeEnd)));
    }

    /** @param {number} number @param {number} x @param {number} y @returns {Point} */
    nearestPoint(number, x, y) {
        if (this.takeCircle(number)) {
            const apart = Math.hypot(x - center.x, y - center.y);
            const wayX = apart > 0 ? (x - center.x) / apart : 1, wayY = apart > 0 ? (y - center.y) / apart : 0;
            return { x: center.x + wayX * radii.ofCircle, y: center.y + wayY * radii.ofCircle };
        }
        const { points } = this, nearest = { x: NaN, y: NaN }, tree = this.trees[number];
        let least = Infinity, nearestEdge = 0;
        /** @type {(first: number, last: number) => void} */
        const tryEdges = (first, last) => {
            for (let i = first; i < last; i += 2) {
                const alongX = points[i + 2] - points[i], alongY = points[i + 3] - points[i + 1];
                const reach = (x - points[i]) * alongX + (y - points[i + 1]) * alongY;
                const share = reach <= 0 ? 0 : Math.min(reach / (alongX * alongX + alongY * alongY), 1);
                const footX = share === 1 ? points[i + 2] : points[i] + alongX * share;
                const footY = share === 1 ? points[i + 3] : points[i + 1] + alongY * share;
                const apart = (footX - x) ** 2 + (footY - y) ** 2;
                if (apart > least || (apart === least && i > nearestEdge)) continue;
                least = apart;
                nearestEdge = i;
                nearest.x = footX;
                nearest.y = footY;
            }
        };
        /** @type {(run: Run) => number} */
        const gapTo = run =>
            Math.max(run.minX - x, 0, x - run.maxX) ** 2 + Math.max(run.minY - y, 0, y - run.maxY) ** 2;
        /** @type {(run: Run) => void} */
        const tryRun = run => {
            if (gapTo(run) > least) return;
            if (run.halves.length === 0) return tryEdges(run.first, run.last);
            const nearer = gapTo(run.halves[0]) <= gapTo(run.halves[1]) ? 0 : 1;
            tryRun(run.halves[nearer]);
            tryRun(run.halves[1 - nearer]);
        };
        if (tree) tryRun(tree);
        else tryEdges(this.starts[number], this.starts[number + 1] - 2);
        return nearest;
    }
}

// Between two edges' touches the box is wholly inside or outside, like its centre.
/** @param {Contact} contact */
function joinBoxTouches(contact) {
    const { items, count } = boxTouches, centers = ofCenter.stretches;
    sortStart(items, count, compareTouches);
    let last = items[0].last, atEnd = ofCenter.atEnd, bridge = 0;
    stretch.first = centers.count > 0 ? Math.min(centers.items[0].first, items[0].first.t) : items[0].first.t;
    stretch.atEnd = false;
    for (let i = 0; i < count; i++) {
        const touch = items[i];
        while (bridge < centers.count && centers.items[bridge].last < touch.first.t) bridge++;
        const isBridged = bridge < centers.count && centers.items[bridge].first <= last.t;
        if (!isBridged && comparePassings(touch.first, last) > 0) {
            stretch.last = Math.max(stretch.first, last.t);
            contact.take(stretch);
            stretch.first = Math.max(stretch.last, touch.first.t);
        }
        if (comparePassings(touch.last, last) > 0) last = touch.last;
        if (touch.atEnd) atEnd = true;
    }
    stretch.last = atEnd ? 1 : Math.max(stretch.first, last.t);
    stretch.atEnd = atEnd;
    contact.take(stretch);
}

// Checking what comes in.

const { isFinite } = Number;
/** @type {(value: unknown) => boolean} */
const isObject = value => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: unknown) => boolean} */
const isText = value => typeof value === "string";
/** @type {(value: unknown) => boolean} */
const isTextList = value => Array.isArray(value) && value.every(isText);
/** @type {(source: any) => any} */
const parsed = source => (isText(source) ? JSON.parse(source.replace(/^\uFEFF/, "")) : source);
/** @type {(number: number) => Error} */
const malformedShape = number => new Error(`zones[${number}]: its bounds or its shape are missing or malformed`);

/** @type {(value: unknown, kind: string, what: string) => void} */
function expect(value, kind, what) {
    if (typeof value !== kind) throw new TypeError(`${what} must be a ${kind}, not ${typeof value}`);
}

/** @type {(options: object, known: string[]) => void} */
function expectOptions(options, known) {
    if (!isObject(options)) throw new TypeError("options must be an object");
    const unknown = Object.keys(options).find(key => !known.includes(key));
    if (unknown !== undefined) throw new TypeError(`there is no option "${unknown}" here, only ${known.join(", ")}`);
}

/** @type {() => never} */
function refusePosition() {
    throw new TypeError("a position must be two numbers, x and y");
}

// Sets `to`.
/** @type {(x: number, y: number) => void} */
function aim(x, y) {
    if (typeof x !== "number" || typeof y !== "number") refusePosition();
    to.x = x;
    to.y = y;
}

/** Rounds `to` as the editor does, and tells whether it is anywhere. */
function settleAim() {
    if (Math.abs(to.x) < 1e-30) to.x = 0;
    if (Math.abs(to.y) < 1e-30) to.y = 0;
    return Math.abs(to.x) <= 1e30 && Math.abs(to.y) <= 1e30;
}

/** @type {(ring: unknown) => number} */
const sizeOfRing = ring => (Array.isArray(ring) && ring.length >= 3 ? 2 * ring.length + 2 : NaN);

// How many numbers it takes.
/** @type {(zone: Zone, number: number) => number} */
function sizeOfShape(zone, number) {
    if (!zone || !zone.bounds) throw malformedShape(number);
    if (zone.shape === "circle") return 3;
    const listed = zone.outline ? zone.holes || [] : zone.parts;
    if (!Array.isArray(listed) || (!zone.outline && listed.length !== 1)) throw malformedShape(number);
    let size = zone.outline ? sizeOfRing(zone.outline) : 0;
    for (let i = 0; i < listed.length; i++) size += sizeOfRing(listed[i] && listed[i].points);
    if (!size) throw malformedShape(number);
    return size;
}

/** @type {(logic: Logic, number: number) => Required<Logic>} */
function readLogic(logic, number) {
    const { requires = [], unless = [], sets = [], clears = [], once = false, delay = 0, cooldown = 0 } = logic;
    if (!isObject(logic) || ![requires, unless, sets, clears].every(isTextList) || typeof once !== "boolean" ||
        ![delay, cooldown].every(seconds => isFinite(seconds) && seconds >= 0)) {
        throw new Error(`zones[${number}]: its logic is malformed`);
    }
    return { requires, unless, sets, clears, once, delay, cooldown };
}

const NO_LOGIC = readLogic({}, 0);

/** @type {(file: any, key: string, isSound: (item: any) => boolean) => any[]} */
function readList(file, key, isSound) {
    const list = file[key] === undefined ? [] : file[key];
    if (!Array.isArray(list)) throw new Error(`"${key}" must be a list`);
    const wrong = list.findIndex(item => item === null || !isSound(item));
    if (wrong >= 0) throw new Error(`${key}[${wrong}] is malformed`);
    return list.slice();
}

/** One export of a level. */
class Level {
    /** @param {string | object} source @param {string | undefined} name */
    constructor(source, name) {
        const file = parsed(source);
        if (!file || file.format !== "zonesmith-zones") throw new Error("not a Zonesmith game file: export the level");
        if (file.version !== 1) throw new Error("this loader reads only format version 1");
        if (!Array.isArray(file.zones)) throw new Error('"zones" is missing or malformed');
        /** @type {Zone[]} */
        this.zones = file.zones.slice();
        this.shapes = new Shapes(this.zones);
        this.logic = this.zones.map((zone, number) => (zone.logic ? readLogic(zone.logic, number) : NO_LOGIC));
        /** @type {Marker[]} */
        this.markers = readList(file, "markers", marker => isFinite(marker.x) && isFinite(marker.y));
        this.colors = new Map(readList(file, "types", isObject).map(type => [type.name, parseColor(type.color)]));
        this.name = name || (isText(file.level) ? String(file.level) : "");
        /** @type {Map<string, number> | null} */
        this.numbers = null;
        /** @type {Pick<ZoneSet, "zones" | "markers" | "level" | "properties" | "yAxis" | "pixelsPerUnit">} */
        this.facts = {
            zones: this.zones, markers: this.markers, level: this.name, properties: file.properties || {},
            yAxis: file.yAxis === "up" ? "up" : "down", pixelsPerUnit: file.pixelsPerUnit || 1,
        };
    }

    // Markers are numbered after the zones. -1 for none.
    /** @param {string} id */
    numberOfId(id) {
        if (!this.numbers) {
            const items = this.items();
            this.numbers = new Map();
            for (let i = items.length - 1; i >= 0; i--) this.numbers.set(items[i].id, i);
        }
        const number = this.numbers.get(id);
        return number === undefined ? -1 : number;
    }

    // -1 for none.
    /** @param {string} id */
    zoneNumber(id) {
        const number = this.numberOfId(id);
        return number < this.zones.length ? number : -1;
    }

    /** @param {Zone | string} zone */
    expectZone(zone) {
        const id = typeof zone === "string" ? zone : zone && zone.id;
        if (typeof id !== "string") throw new TypeError("a zone or its id is needed");
        const number = this.zoneNumber(id);
        if (number < 0) throw new RangeError(`this level has no zone "${id}"`);
        return number;
    }

    /** @returns {(Zone | Marker)[]} */
    items() {
        return [...this.zones, ...this.markers];
    }

    /** @param {string} id @returns {Zone | Marker | undefined} */
    item(id) {
        const number = this.numberOfId(id);
        return this.zones[number] || this.markers[number - this.zones.length];
    }

    /** @param {"name" | "type" | "sourceId"} key @param {string} value */
    findAll(key, value) {
        expect(value, "string", `a ${key}`);
        return this.items().filter(item => (item[key] || "") === value);
    }

    /** @param {string} idOrName */
    place(idOrName) {
        expect(idOrName, "string", "a place");
        const item = this.item(idOrName) || (idOrName === "" ? undefined : this.findAll("name", idOrName)[0]);
        if (!item || !("bounds" in item)) return item && { x: item.x, y: item.y };
        return { x: (item.bounds.minX + item.bounds.maxX) / 2, y: (item.bounds.minY + item.bounds.maxY) / 2 };
    }

    /** @param {Zone | string} zone @param {number} x @param {number} y */
    nearestPoint(zone, x, y) {
        aim(x, y);
        if (!settleAim()) throw new RangeError("a position to measure from must be finite");
        return this.shapes.nearestPoint(this.expectZone(zone), x, y);
    }

    /** @param {Zone | string} zone @param {number} x @param {number} y */
    signedDistance(zone, x, y) {
        const nearest = this.nearestPoint(zone, x, y), apart = Math.hypot(nearest.x - x, nearest.y - y);
        return this.shapes.holdsPoint(this.expectZone(zone)) ? 0 - apart : apart;
    }

    /** @param {Zone | string} zone @param {() => number} random */
    randomPoint(zone, random) {
        const number = this.expectZone(zone), { minX, minY, maxX, maxY } = this.zones[number].bounds;
        for (let tries = 0; tries < 10000; tries++) {
            aim(minX + random() * (maxX - minX), minY + random() * (maxY - minY));
            if (this.shapes.holdsPoint(number)) return { x: to.x, y: to.y };
        }
        return this.shapes.nearestPoint(number, to.x, to.y);
    }

    outlines() {
        /** @type {ReturnType<ZoneSet["outlines"]>} */
        const outlines = [];
        this.zones.forEach((zone, number) => {
            if (this.shapes.isOff[number]) return;
            const color = this.colors.get(zone.type) || { r: 160, g: 160, b: 160, a: 255, rgb: 0xa0a0a0 };
            const rings = !this.shapes.takeCircle(number) ? ringsOf(zone) : [Array.from({ length: 32 }, (_, i) => ({
                x: center.x + radii.ofCircle * Math.cos(i * Math.PI / 16),
                y: center.y + radii.ofCircle * Math.sin(i * Math.PI / 16),
            }))];
            for (const points of rings) outlines.push({ zone, points, color });
        });
        return outlines;
    }
}

// Logic.

const AS_GOOD_AS_DUE = 1e-9; // Three tenths of a second are over after three frames of a tenth.

/** @type {(clocks: {level: string, zone: string}[], level: string, zone: string) => boolean} */
function hasClock(clocks, level, zone) {
    for (let i = 0; i < clocks.length; i++) if (clocks[i].zone === zone && clocks[i].level === level) return true;
    return false;
}

/** What a GameState holds. */
class Progress {
    constructor() {
        /** @type {Set<string>} */
        this.flags = new Set();
        // Zone ids by level.
        /** @type {Map<string, Set<string>>} */
        this.spent = new Map();
        /** @type {{level: string, zone: string, seconds: number}[]} */
        this.cooling = [];
        /** @type {Progress["cooling"]} */
        this.delayed = [];
    }

    /** @param {Required<Logic>} logic */
    isActive({ requires, unless }) {
        for (let i = 0; i < requires.length; i++) if (!this.flags.has(requires[i])) return false;
        for (let i = 0; i < unless.length; i++) if (this.flags.has(unless[i])) return false;
        return true;
    }

    /** @param {string} level @param {string} zone */
    ignores(level, zone) {
        const spent = this.spent.get(level);
        return (spent && spent.has(zone)) || hasClock(this.cooling, level, zone) || hasClock(this.delayed, level, zone);
    }

    /** @param {string} level @param {string} zone */
    spend(level, zone) {
        this.spent.set(level, (this.spent.get(level) || new Set()).add(zone));
    }

    /** @param {string} level @param {string} zone @param {Required<Logic>} logic */
    fire(level, zone, logic) {
        for (const flag of logic.clears) this.flags.delete(flag);
        for (const flag of logic.sets) this.flags.add(flag);
        if (logic.once) this.spend(level, zone);
        else if (logic.cooldown > 0) this.cooling.push({ level, zone, seconds: logic.cooldown });
    }

    // Gives the level's delays that are over, the longest due first.
    /** @param {number} seconds @param {string} level */
    advance(seconds, level) {
        for (const clock of this.cooling) clock.seconds -= seconds;
        for (const clock of this.delayed) clock.seconds -= seconds;
        const due = this.delayed.filter(clock => clock.seconds <= AS_GOOD_AS_DUE && clock.level === level);
        this.cooling = this.cooling.filter(clock => clock.seconds > AS_GOOD_AS_DUE);
        this.delayed = this.delayed.filter(clock => !due.includes(clock));
        return due.sort((a, b) => a.seconds - b.seconds);
    }

    save() {
        /** @type {{level: string, zone: string}[]} */
        const spent = [];
        this.spent.forEach((zones, level) => zones.forEach(zone => spent.push({ level, zone })));
        const { cooling, delayed } = this, flags = [...this.flags].sort();
        return JSON.stringify({ format: "zonesmith-state", version: 1, flags, spent, cooling, delayed });
    }

    /** @param {string | object} source */
    load(source) {
        const saved = parsed(source), next = new Progress();
        if (!saved || saved.format !== "zonesmith-state") throw new Error("not a saved Zonesmith state");
        if (saved.version !== 1) throw new Error("this loader reads only state version 1");
        /** @type {(item: any) => boolean} */
        const namesZone = item => isText(item.level) && isText(item.zone);
        next.flags = new Set(readList(saved, "flags", isText));
        for (const { level, zone } of readList(saved, "spent", namesZone)) next.spend(level, zone);
        [next.cooling, next.delayed] = ["cooling", "delayed"].map(key =>
            readList(saved, key, item => namesZone(item) && isFinite(item.seconds))
                .map(({ level, zone, seconds }) => ({ level, zone, seconds })));
        Object.assign(this, next);
    }
}

/** @type {WeakMap<GameState, Progress>} */
const progressOfState = new WeakMap();

// Bodies.

const OVERLAP_OPTIONS = ["radius", "width", "height", "layers", "tags", "types"];
const BODY_OPTIONS = [...OVERLAP_OPTIONS, "exitMargin", "logic"];
const EVENT_KINDS = ["enter", "exit", "fire", "stay"];

/** @type {(list: readonly string[], name: string) => boolean} */
const allows = (list, name) => list.length === 0 || list.includes(name);

/** A body's size, and which zones it notices. */
class Figure {
    /** @param {BodyOptions} options @param {string[]} known */
    constructor(options, known) {
        expectOptions(options, known);
        const { radius = 0, width = 0, height = 0, exitMargin = 0, layers = [], tags = [], types = [] } = options;
        if (![radius, width, height, exitMargin].every(size => isFinite(size) && size >= 0 && size <= 1e9)) {
            throw new RangeError("radius, width, height and exitMargin must be numbers from 0 to 1e9");
        }
        if (width > 0 ? radius > 0 || height === 0 : height > 0 && (radius === 0 || height < 2 * radius)) {
            throw new RangeError("a box needs width and height; a capsule radius and at least twice that height");
        }
        if (![layers, tags, types].every(isTextList)) throw new TypeError("layers, tags and types must list strings");
        this.half = new Vector();
        this.half.x = width / 2;
        this.half.y = height > 0 ? height / 2 - radius : 0;
        this.radius = radius;
        this.exitRadius = radius + exitMargin;
        this.layers = layers.slice();
        this.tags = tags.slice();
        this.types = types.slice();
        this.noticesAll = layers.length + tags.length + types.length === 0;
    }

    /** @param {Level} level @param {number} number */
    notices(level, number) {
        return level.shapes.isOff[number] === 0 && (this.noticesAll || this.matches(level.zones[number]));
    }

    /** @param {Zone} zone */
    matches(zone) {
        let hasTag = this.tags.length === 0;
        for (let i = 0; i < this.tags.length && !hasTag; i++) hasTag = zone.tags.includes(this.tags[i]);
        return hasTag && allows(this.layers, zone.layer) && allows(this.types, zone.type);
    }

    // Finds the zones near the move, and gives their count.
    /** @param {Level} level */
    findNearZones(level) {
        this.findArea();
        return level.shapes.findNearZones();
    }

    findArea() {
        half.copy(this.half);
        radii.ofBody = this.exitRadius;
        findArea();
    }

    /** @param {Level} level @param {number} number @param {boolean} wasInside */
    overlaps(level, number, wasInside) {
        radii.ofBody = wasInside ? this.exitRadius : this.radius;
        return this.notices(level, number) && level.shapes.overlaps(number);
    }
}

/** An enter or an exit. Its round keeps a re-entry after its exit when both have one t. */
class Change {
    constructor() {
        this.t = NaN;
        this.round = this.exits = this.number = 0;
    }
}

/** @type {(a: Change, b: Change) => number} */
const compareChanges = (a, b) =>
    (a.t < b.t ? -1 : a.t > b.t ? 1 : a.round - b.round || a.exits - b.exits || a.number - b.number);
const changes = new Pool(() => new Change()), START = new Change();
START.t = 0;

/** @type {(number: number, exits: number) => Change} */
function addChange(number, exits) {
    const change = changes.next();
    change.t = change.round = 0;
    change.exits = exits;
    change.number = number;
    return change;
}

// The zone's last change among the first `count`, or START.
/** @type {(number: number, count: number) => Change} */
function lastChangeOf(number, count) {
    for (let i = count - 1; i >= 0; i--) if (changes.items[i].number === number) return changes.items[i];
    return START;
}

class ReusedEvent {
    constructor() {
        /** @type {ZoneEvent["kind"]} */
        this.kind = "enter";
        this.zone = /** @type {Zone} */ ({});
        this.t = NaN;
    }
}

/** A zone that a body is in. */
class Visit {
    constructor() {
        this.number = 0;
        this.wasActive = this.isInChain = this.isHeld = false;
    }
}

/** @type {(a: Visit, b: Visit) => number} */
const compareVisits = (a, b) => a.number - b.number;
/** @type {(event: ZoneEvent) => ZoneEvent} */
const copyOfEvent = ({ kind, zone, t }) => ({ kind, zone, t });

/** A level at play, which outlasts reloads. */
class Play {
    /** @param {Level} level @param {Progress} progress */
    constructor(level, progress) {
        this.level = level;
        this.progress = progress;
        /** Grows with each switch and reload, which is how bodies learn of them. */
        this.edition = 0;
        // By zone id.
        /** @type {Map<string, Mover>} */
        this.delayedBy = new Map();
        /** A stack, as a callback's own moves add theirs. */
        this.events = new Pool(() => new ReusedEvent());
    }

    /** @param {ZoneEvent["kind"]} kind @param {Zone} zone @param {Change} when */
    addEvent(kind, zone, when) {
        const event = this.events.next();
        event.kind = kind;
        event.zone = zone;
        event.t = kind === "stay" ? 1 : when.t;
    }

    /** @param {number} seconds */
    update(seconds) {
        if (!isFinite(seconds) || seconds < 0) throw new RangeError("seconds must be a finite number from 0 up");
        const { level, progress } = this, owners = [];
        /** @type {ZoneEvent[]} */
        const events = [];
        if (progress.cooling.length + progress.delayed.length === 0) return events;
        for (const { zone } of progress.advance(seconds, level.name)) {
            const number = level.zoneNumber(zone), owner = this.delayedBy.get(zone);
            this.delayedBy.delete(zone);
            if (number < 0 || !progress.isActive(level.logic[number])) continue;
            progress.fire(level.name, zone, level.logic[number]);
            events.push({ kind: "fire", zone: level.zones[number], t: 0 });
            owners.push(owner);
        }
        for (const [i, owner] of owners.entries()) if (owner) owner.tell(events[i]);
        return events;
    }

    /** @param {Level} next */
    reload(next) {
        this.level.zones.forEach((zone, old) => {
            const number = this.level.shapes.isOff[old] ? next.zoneNumber(zone.id) : -1;
            if (number >= 0) next.shapes.isOff[number] = 1;
        });
        this.level = next;
        this.edition++;
    }
}

/** What a Body holds. The level does not know its bodies, so one that the game drops is simply collected. */
class Mover {
    /** @param {Play} play @param {BodyOptions} options */
    constructor(play, options) {
        this.figure = new Figure(options, BODY_OPTIONS);
        this.hasLogic = options.logic === undefined ? false : options.logic;
        expect(this.hasLogic, "boolean", "logic");
        this.play = play;
        this.level = play.level;
        this.edition = play.edition;
        this.at = new Vector();
        this.isPlaced = false;
        /** While it keeps within these bounds, it can meet only the outlines of its neighbours. */
        this.home = { minX: NaN, minY: NaN, maxX: NaN, maxY: NaN };
        this.neighbours = [0];
        this.neighbourCount = 0;
        /** In zone order. */
        this.visits = new Pool(() => new Visit());
        // It was in them before a reload.
        /** @type {Zone[]} */
        this.gone = [];
        /** @type {{kind: string, callback: (event: ZoneEvent) => void}[]} */
        this.listeners = [];
        /** @type {{type: string, callback: WinnerCallback, told: Zone | undefined}[]} */
        this.watches = [];
        this.wantsStays = false;
        /** @type {string[] | null} */
        this.rows = null;
    }

    /** Renumbers its zones after a reload. */
    catchUp() {
        const { level } = this.play, { visits } = this;
        if (level === this.level) return;
        const old = visits.items.slice(0, visits.count);
        visits.count = 0;
        for (const visit of old) {
            const zone = this.level.zones[visit.number], number = level.zoneNumber(zone.id);
            if (number < 0 || !this.figure.matches(level.zones[number]) || this.visitOf(number) >= 0) {
                this.gone.push(zone);
            } else {
                Object.assign(visits.next(), visit, { number });
            }
        }
        sortStart(visits.items, visits.count, compareVisits);
        this.level = level;
    }

    /** @param {number} number */
    visitOf(number) {
        for (let i = 0; i < this.visits.count; i++) if (this.visits.items[i].number === number) return i;
        return -1;
    }

    // Goes to `to`.
    /** @param {boolean} isSwept @param {ZoneEvent[] | null} list Gets events that are not reused. */
    go(isSwept, list) {
        const isSomewhere = settleAim(), isArrival = !isSwept || !this.isPlaced || !isSomewhere;
        const isStale = this.edition !== this.play.edition;
        if (isStale) {
            this.catchUp();
            this.edition = this.play.edition;
            this.home.minX = Infinity;
        }
        if (this.rows && isSomewhere) this.rows.push(`${to.x},${to.y},${isArrival ? 1 : 0}\n`);
        from.copy(this.at);
        this.at.copy(to);
        this.isPlaced = isSomewhere;
        changes.count = 0;
        if (isArrival) {
            from.copy(to);
            this.place(isSomewhere);
        } else {
            if (isStale) {
                to.copy(from);
                this.place(true);
                to.copy(this.at);
            }
            if (from.x !== to.x || from.y !== to.y) this.sweep();
        }
        if (changes.count > 0 || isStale || this.hasLogic || this.wantsStays) this.report(isArrival, list);
        const { watches } = this;
        for (let i = 0; i < watches.length; i++) {
            const { type, callback, told } = watches[i], winner = this.winner(type);
            if (winner && told ? winner.id === told.id : winner === told) continue;
            watches[i].told = winner;
            callback(winner, told);
        }
        return list;
    }

    // Finds the changes of standing at `to`.
    /** @param {boolean} isSomewhere */
    place(isSomewhere) {
        const { figure, level, visits } = this, count = isSomewhere ? figure.findNearZones(level) : 0;
        for (let i = 0; i < visits.count; i++) {
            const { number } = visits.items[i];
            if (!isSomewhere || !figure.overlaps(level, number, true)) addChange(number, 1);
        }
        for (let i = 0; i < count; i++) {
            const number = nearZones[i];
            if (this.visitOf(number) < 0 && figure.overlaps(level, number, false)) addChange(number, 0);
        }
    }

    /** Finds the changes along the move. */
    sweep() {
        const { figure, home } = this, { shapes } = this.level, placed = changes.count;
        figure.findArea();
        if (!(area.minX >= home.minX && area.maxX <= home.maxX && area.minY >= home.minY && area.maxY <= home.maxY)) {
            this.findNeighbours();
            figure.findArea();
        }
        for (let i = 0; i < this.neighbourCount; i++) {
            // Nothing changes away from the outline.
            const number = this.neighbours[i], edgeCount = shapes.findNearEdges(number);
            if (edgeCount > 0) this.sweepZone(number, edgeCount, lastChangeOf(number, placed));
        }
    }

    /** Grows `area` into a new home. Bodies mostly keep their heading, so more of it lies ahead. */
    findNeighbours() {
        const { figure, home, level } = this, { shapes } = level, x = to.x - from.x, y = to.y - from.y;
        const stride = Math.abs(x) + Math.abs(y);
        // About as far ahead as a typical zone is large.
        const steps = Math.min(8, Math.floor(1 / (stride * Math.max(shapes.grid.scaleX, shapes.grid.scaleY))));
        const aside = steps * stride / 8;
        home.minX = area.minX += Math.min(x, 0) * steps - aside;
        home.maxX = area.maxX += Math.max(x, 0) * steps + aside;
        home.minY = area.minY += Math.min(y, 0) * steps - aside;
        home.maxY = area.maxY += Math.max(y, 0) * steps + aside;
        this.neighbourCount = 0;
        for (let i = 0, count = shapes.findNearZones(); i < count; i++) {
            const number = nearZones[i];
            if (!figure.notices(level, number) || shapes.findNearEdges(number) === 0) continue;
            this.neighbours[this.neighbourCount++] = number;
        }
    }

    /** @param {number} number @param {number} edgeCount @param {Change} last The zone's, in this move. */
    sweepZone(number, edgeCount, last) {
        const { figure } = this, { shapes } = this.level, hasMargin = figure.exitRadius > figure.radius;
        let isInside = last === START ? this.visitOf(number) >= 0 : last.exits === 0;
        radii.ofBody = figure.radius;
        shapes.sweep(number, edgeCount, touching);
        if (!isInside && touching.stretches.count === 0) return;
        radii.ofBody = figure.exitRadius;
        if (hasMargin) shapes.sweep(number, edgeCount, holding);
        const touches = touching.stretches, { stretches, atEnd } = hasMargin ? holding : touching;
        for (let i = 0, touch = 0; i < stretches.count; i++) {
            const held = stretches.items[i], isLast = i + 1 === stretches.count;
            if (!hasMargin) touch = i;
            if (!isInside && touch < touches.count && (isLast || touches.items[touch].first <= held.last)) {
                const enter = addChange(number, 0);
                enter.t = Math.max(touches.items[touch].first, last.t);
                if (enter.t === last.t) enter.round = last.round + last.exits;
                last = enter;
                isInside = true;
            }
            while (hasMargin && touch < touches.count && touches.items[touch].last <= held.last) touch++;
            if (isInside && !(isLast && atEnd)) {
                const exit = addChange(number, 1);
                exit.t = Math.max(held.last, last.t);
                if (exit.t === last.t) exit.round = last.round;
                last = exit;
                isInside = false;
            }
        }
    }

    // Turns the changes into events, and tells them.
    /** @param {boolean} isArrival @param {ZoneEvent[] | null} list */
    report(isArrival, list) {
        const { play, visits, level } = this, { events } = play, first = events.count;
        for (let i = 0; i < this.gone.length; i++) play.addEvent("exit", this.gone[i], START);
        if (this.gone.length > 0) this.gone = [];
        this.follow(isArrival);
        const stays = events.count;
        for (let i = 0; this.wantsStays && i < visits.count; i++) {
            const { number } = visits.items[i];
            if (lastChangeOf(number, changes.count) === START) play.addEvent("stay", level.zones[number], START);
        }
        const end = events.count;
        try {
            for (let i = first; i < end; i++) {
                const event = list ? copyOfEvent(events.items[i]) : events.items[i];
                if (list && i < stays) list.push(event);
                this.tell(event);
            }
        } finally {
            events.count = first;
        }
    }

    /** @param {boolean} isArrival */
    follow(isArrival) {
        const { play, visits, level } = this, { items, count } = changes;
        sortStart(items, count, compareChanges);
        // A zone that a teleport leaves must not fire on the way.
        for (let i = 0; isArrival && i < count; i++) if (items[i].exits) this.leave(items[i].number);
        if (!isArrival) this.settle(START);
        for (let i = 0; i < count; i++) {
            const { number, exits } = items[i];
            play.addEvent(exits ? "exit" : "enter", level.zones[number], items[i]);
            if (exits) {
                if (!isArrival) this.leave(number);
                continue;
            }
            const visit = visits.next();
            visit.number = number;
            visit.wasActive = false;
            visit.isHeld = isArrival && !!level.zones[number].door;
            sortStart(visits.items, visits.count, compareVisits);
            this.settle(items[i]);
        }
        if (isArrival) this.settle(START);
    }

    /** @param {number} number */
    leave(number) {
        const { items } = this.visits, at = this.visitOf(number), spare = items[at], count = --this.visits.count;
        for (let i = at; i < count; i++) items[i] = items[i + 1];
        items[count] = spare;
    }

    // Triggers the zones around it that have become active, each at most once.
    /** @param {Change} when */
    settle(when) {
        if (!this.hasLogic) return;
        const { items, count } = this.visits;
        for (let i = 0; i < count; i++) items[i].isInChain = false;
        for (;;) {
            let next = null;
            for (let i = 0; i < count; i++) {
                const visit = items[i], isActive = this.play.progress.isActive(this.level.logic[visit.number]);
                if (!isActive || visit.isHeld || visit.isInChain) visit.wasActive = isActive;
                else if (!visit.wasActive && !next) next = visit;
            }
            if (!next) return;
            next.wasActive = next.isInChain = true;
            this.trigger(next.number, when);
        }
    }

    /** @param {number} number @param {Change} when */
    trigger(number, when) {
        const { play, level } = this, { progress } = play, zone = level.zones[number], logic = level.logic[number];
        if (progress.ignores(level.name, zone.id)) {
            // A delay out of a saved game has no body yet.
            const isOrphan = hasClock(progress.delayed, level.name, zone.id) && !play.delayedBy.has(zone.id);
            if (isOrphan) play.delayedBy.set(zone.id, this);
        } else if (logic.delay > 0) {
            progress.delayed.push({ level: level.name, zone: zone.id, seconds: logic.delay });
            play.delayedBy.set(zone.id, this);
        } else {
            progress.fire(level.name, zone.id, logic);
            play.addEvent("fire", zone, when);
        }
    }

    /** @param {ZoneEvent} event */
    tell(event) {
        const { listeners } = this;
        for (let i = 0; i < listeners.length; i++) {
            const { kind, callback } = listeners[i];
            if (kind === event.kind) callback(event);
        }
    }

    /** @param {string} type */
    winner(type) {
        this.catchUp();
        for (let i = 0; i < this.visits.count; i++) {
            const { number } = this.visits.items[i], zone = this.level.zones[number];
            if (zone.type === type && this.play.progress.isActive(this.level.logic[number])) return zone;
        }
        return undefined;
    }

    /** @param {Mover["listeners"]} listeners */
    listen(listeners) {
        this.listeners = listeners;
        this.wantsStays = listeners.some(({ kind }) => kind === "stay");
    }
}

/** @type {(mover: Mover) => Body} */
const bodyOf = mover => ({
    move: (x, y) => (aim(x, y), /** @type {ZoneEvent[]} */ (mover.go(true, []))),
    teleport: (x, y) => (aim(x, y), /** @type {ZoneEvent[]} */ (mover.go(false, []))),
    advance: (x, y) => (aim(x, y), void mover.go(true, null)),
    zones() {
        mover.catchUp();
        return mover.visits.items.slice(0, mover.visits.count).map(({ number }) => mover.level.zones[number]);
    },
    winner(type) {
        expect(type, "string", "a type");
        return mover.winner(type);
    },
    on(kind, callback) {
        if (!EVENT_KINDS.includes(kind)) throw new RangeError(`on takes one of ${EVENT_KINDS.join(", ")}`);
        expect(callback, "function", "a callback");
        const listener = { kind, callback };
        mover.listen([...mover.listeners, listener]);
        return () => mover.listen(mover.listeners.filter(other => other !== listener));
    },
    onWinner(type, callback) {
        expect(type, "string", "a type");
        expect(callback, "function", "a callback");
        const watch = { type, callback, told: undefined };
        mover.watches = [...mover.watches, watch];
        return () => void (mover.watches = mover.watches.filter(other => other !== watch));
    },
    record: () => void (mover.rows = ["x,y,teleport\n"]),
    log: () => (mover.rows || []).join(""),
});

// What a game calls.

/**
 * Reads "#rrggbb" or, as in Tiled, "#aarrggbb".
 * @param {unknown} text
 * @returns {Color | undefined}
 */
export function parseColor(text) {
    if (typeof text !== "string" || !/^#([0-9a-f]{2}){3,4}$/i.test(text)) return undefined;
    const rgb = parseInt(text.slice(-6), 16), a = text.length === 9 ? parseInt(text.slice(1, 3), 16) : 255;
    return { r: rgb >> 16, g: rgb >> 8 & 255, b: rgb & 255, a, rgb };
}

/**
 * Reads a property of a zone, a marker or a level. It gives the fallback if that is absent or of another kind.
 * @template T
 * @typedef {<F = undefined>(item: {properties: Record<string, any>}, property: string, fallback?: F) => T | F} Getter
 */

/** @type {(read: (value: any) => unknown) => Getter<any>} */
const getter = read => (item, property, fallback) => {
    if (!item || !isObject(item.properties)) throw new TypeError("a zone, a marker or a level is needed");
    expect(property, "string", "a property's name");
    const value = read(item.properties[property]);
    return value === undefined ? fallback : value;
};

/** @type {Getter<number>} */
export const getInt = getter(value => (Number.isInteger(value) ? value : undefined));
/** @type {Getter<number>} */
export const getNumber = getter(value => (typeof value === "number" ? value : undefined));
/** @type {Getter<string>} */
export const getText = getter(value => (isText(value) ? value : undefined));
/** @type {Getter<boolean>} */
export const getBool = getter(value => (typeof value === "boolean" ? value : undefined));
/** @type {Getter<Color>} */
export const getColor = getter(parseColor);

/**
 * @param {string | object} [saved] What `save` gave, or that text parsed.
 * @returns {GameState}
 */
export function createState(saved) {
    const progress = new Progress();
    if (saved !== undefined) progress.load(saved);
    /** @type {GameState} */
    const state = {
        has(flag) {
            expect(flag, "string", "a flag");
            return progress.flags.has(flag);
        },
        set(flag, on = true) {
            expect(flag, "string", "a flag");
            expect(on, "boolean", "on");
            if (on) progress.flags.add(flag);
            else progress.flags.delete(flag);
        },
        flags: () => [...progress.flags].sort(),
        save: () => progress.save(),
        load: source => progress.load(source),
    };
    progressOfState.set(state, progress);
    return state;
}

// Overwrites the start of the list with the zones at `to`.
/** @type {(level: Level, list: Zone[]) => number} */
function listZonesAtAim(level, list) {
    if (!Array.isArray(list)) throw new TypeError("queryInto needs an array to fill");
    const count = settleAim() ? level.shapes.findZonesAtPoint() : 0;
    for (let i = 0; i < count; i++) list[i] = level.zones[nearZones[i]];
    return count;
}

/**
 * Throws an Error that says what is wrong with the file.
 * @param {string | object} source The text of a game file, or that text parsed.
 * @param {{state?: GameState, level?: string}} [options] The game's state, and a name in place of the file's.
 * @returns {ZoneSet}
 */
export function loadZones(source, options = {}) {
    if (typeof options === "number") options = {}; // As from files.map(loadZones).
    expectOptions(options, ["state", "level"]);
    const { state = createState(), level: name = "" } = options, progress = progressOfState.get(state);
    if (!progress) throw new TypeError("state must come from createState");
    expect(name, "string", "level");
    const play = new Play(new Level(source, name), progress);

    /** @type {Omit<ZoneSet, keyof Level["facts"]>} */
    const calls = {
        state,
        query(x, y) {
            aim(x, y);
            const { level } = play, count = settleAim() ? level.shapes.findZonesAtPoint() : 0, list = new Array(count);
            for (let i = 0; i < count; i++) list[i] = level.zones[nearZones[i]];
            return list;
        },
        queryInto: (x, y, list) => (aim(x, y), listZonesAtAim(play.level, list)),
        overlap(x, y, sizes = {}) {
            const figure = new Figure(sizes, OVERLAP_OPTIONS), { level } = play;
            aim(x, y);
            if (!settleAim()) return [];
            from.copy(to);
            return nearZones.slice(0, figure.findNearZones(level)).sort(ascending)
                .filter(number => figure.overlaps(level, number, false)).map(number => level.zones[number]);
        },
        createBody: (sizes = {}) => bodyOf(new Mover(play, sizes)),
        update: seconds => play.update(seconds),
        isActive: zone => progress.isActive(play.level.logic[play.level.expectZone(zone)]),
        isEnabled: zone => play.level.shapes.isOff[play.level.expectZone(zone)] === 0,
        setEnabled(zone, on) {
            expect(on, "boolean", "on");
            play.level.shapes.isOff[play.level.expectZone(zone)] = on ? 0 : 1;
            play.edition++;
        },
        find: id => play.level.zones[play.level.zoneNumber(id)],
        findMarker: id => play.level.markers.find(marker => marker.id === id),
        findByName: value => play.level.findAll("name", value),
        findByType: value => play.level.findAll("type", value),
        findBySourceId: value => play.level.findAll("sourceId", value),
        reference(item, property) {
            const id = getText(item, property);
            return id === undefined ? undefined : play.level.item(id);
        },
        place: (idOrName = "") => play.level.place(idOrName),
        nearestPoint: (zone, x, y) => play.level.nearestPoint(zone, x, y),
        signedDistance: (zone, x, y) => play.level.signedDistance(zone, x, y),
        blendWeight(zone, x, y) {
            const { level } = play, apart = level.signedDistance(zone, x, y);
            const reach = getNumber(level.zones[level.expectZone(zone)], "blendDistance", 0) / zones.pixelsPerUnit;
            return apart <= 0 ? 1 : apart < reach ? 1 - apart / reach : 0;
        },
        randomPoints(seed) {
            if (!Number.isSafeInteger(seed) || seed < 0) throw new RangeError("a seed must be an integer from 0 up");
            let value = seed % 2147483646 + 1;
            const random = () => (value = value * 48271 % 2147483647) / 2147483647;
            // Small seeds would all begin near 0.
            for (let i = 0; i < 3; i++) random();
            return zone => play.level.randomPoint(zone, random);
        },
        outlines: () => play.level.outlines(),
        reload(next) {
            play.reload(new Level(next, name));
            Object.assign(zones, play.level.facts);
        },
    };
    /** @type {ZoneSet} */
    const zones = Object.assign(calls, play.level.facts);
    return zones;
}
