// The JavaScript loader's benchmark, which js.sh runs. Times are the least CPU time of some alternating passes.
/* eslint-env node */
import assert from "node:assert/strict";
import Flatbush from "flatbush";
import pointInPolygon from "point-in-polygon";
import { loadZones } from "./zonesmith.mjs";

const CALLS = 100000, STRIDE = 4;
let seed = 1;
const between = (low, high) => low + (high - low) * (seed = seed * 48271 % 2147483647) / 2147483647;
const around = (x, y, radius, angle) => ({
    x: Math.round(1000 * (x + radius * Math.cos(angle))) / 1000,
    y: Math.round(1000 * (y + radius * Math.sin(angle))) / 1000,
});

function fileOf(rings) {
    const zones = rings.map((points, id) => {
        const [minX, minY, maxX, maxY] = [Math.min, Math.max].flatMap(pick =>
            ["x", "y"].map(axis => points.reduce((best, point) => pick(best, point[axis]), points[0][axis])));
        return {
            id: String(id), name: "", type: "", layer: "", priority: 0, tags: [], properties: {}, shape: "polygon",
            bounds: { minX, minY, maxX, maxY }, parts: [{ points }],
        };
    });
    return JSON.stringify({ format: "zonesmith-zones", version: 1, zones });
}

/** Convex zones of 3 to 8 vertices, about one deep; points anywhere among them; and a walk. Pairs are x and y. */
function workload(count) {
    const side = Math.sqrt(6500 * count);
    const text = fileOf(Array.from({ length: count }, () => {
        const x = between(0, side), y = between(0, side), radius = 8 * 2 ** between(0, 4), start = between(0, 7);
        const length = Math.floor(between(3, 9));
        return Array.from({ length }, (_, i) =>
            around(x, y, radius, start + 2 * Math.PI * (i + between(-0.3, 0.3)) / length));
    }));
    const points = Float64Array.from({ length: 2 * CALLS }, () => between(0, side)), walk = points.slice();
    for (let i = 2, heading = 0; i < walk.length; i += 2) {
        const x = walk[i - 2], y = walk[i - 1], isOutside = Math.min(x, y) < 0 || Math.max(x, y) > side;
        heading = isOutside ? Math.atan2(side / 2 - y, side / 2 - x) : heading + between(-0.2, 0.2);
        walk.set([x + STRIDE * Math.cos(heading), y + STRIDE * Math.sin(heading)], i);
    }
    return { text, points, walk };
}

/** Its move is a query and a comparison with the last, so it is not swept. */
function loadPeer(text) {
    const { zones } = JSON.parse(text), index = new Flatbush(zones.length);
    const rings = zones.map(zone => zone.parts[0].points.map(({ x, y }) => [x, y]));
    for (const { bounds } of zones) index.add(bounds.minX, bounds.minY, bounds.maxX, bounds.maxY);
    index.finish();
    const query = (x, y) => index.search(x, y, x, y, i => pointInPolygon([x, y], rings[i])).map(i => zones[i]);
    let inside = [];
    function move(x, y) {
        const now = query(x, y), events = [];
        for (const zone of now) if (!inside.includes(zone)) events.push({ kind: "enter", zone });
        for (const zone of inside) if (!now.includes(zone)) events.push({ kind: "exit", zone });
        inside = now;
        return events;
    }
    return { query, move };
}

/** Each pass has a loop of its own, so that the engine optimises it for one callee, as in a game. */
function passOf(call, subject, pairs) {
    const list = [], frame = new Function("subject", "pairs", "list", "first", `
        let total = 0;
        for (let i = first; i < first + 200; i += 2) {
            const x = pairs[i], y = pairs[i + 1];
            total += subject.${call} | 0;
        }
        return total; // ${seed++}`);
    return () => {
        let total = 0;
        for (let first = 0; first < pairs.length; first += 200) total += frame(subject, pairs, list, first);
        return total;
    };
}

function leastMicroseconds(passes, rounds = 7) {
    const least = passes.map(() => Infinity);
    for (let round = 0; round < rounds; round++) {
        passes.forEach((pass, i) => {
            global.gc({ type: "minor" });
            const start = process.cpuUsage();
            pass();
            const { user, system } = process.cpuUsage(start);
            least[i] = Math.min(least[i], user + system);
        });
    }
    return least;
}

const nanosecondsEach = microseconds => `${(1000 * microseconds / CALLS).toFixed(0)} ns`;

function compare(label, ours, theirs, show = nanosecondsEach, rounds = undefined) {
    const [own, peer] = leastMicroseconds([ours, theirs], rounds);
    console.log(`${label}: ${show(own)}, peer ${show(peer)}, ${(peer / own).toFixed(2)}x`);
}

function speed() {
    for (const count of [100, 10000]) {
        const { text, points, walk } = workload(count), zones = loadZones(text), peer = loadPeer(text);
        compare(`${count} zones, load`, () => loadZones(text), () => loadPeer(text),
            microseconds => `${(microseconds / 1000).toFixed(2)} ms`, count > 100 ? 15 : 1000);
        const queries = passOf("query(x, y).length", peer, points), moves = passOf("move(x, y).length", peer, walk);
        assert.equal(passOf("query(x, y).length", zones, points)(), queries());
        compare(`${count} zones, query`, passOf("query(x, y).length", zones, points), queries);
        compare(`${count} zones, queryInto`, passOf("queryInto(x, y, list)", zones, points), queries);
        compare(`${count} zones, move`, passOf("move(x, y).length", zones.createBody(), walk), moves);
        compare(`${count} zones, advance`, passOf("advance(x, y)", zones.createBody(), walk), moves);
        const box = zones.createBody({ width: 10, height: 10 });
        compare(`${count} zones, advance of a box`, passOf("advance(x, y)", box, walk), moves, nanosecondsEach, 3);
    }
    for (const length of [1000, 100000]) {
        const ring = Array.from({ length }, (_, i) => around(0, 0, length, 2 * Math.PI * i / length));
        const zones = loadZones(fileOf([ring]));
        const weave = Float64Array.from({ length: 2 * CALLS }, (_, i) =>
            around(0, 0, length + 8 * Math.sin((i >> 1) / 4), STRIDE * (i >> 1) / length)[i % 2 ? "y" : "x"]);
        const passes = [passOf("query(x, y).length", zones, weave), passOf("advance(x, y)", zones.createBody(), weave)];
        const [query, move] = leastMicroseconds(passes, 3).map(nanosecondsEach);
        console.log(`along an outline of ${length} vertices: query ${query}, advance ${move}`);
    }
}

function garbage() {
    const { text, points, walk } = workload(100), zones = loadZones(text);
    const passes = { queryInto: passOf("queryInto(x, y, list)", zones, points) };
    for (const options of [{}, { width: 10, height: 10, logic: true }, { radius: 5, height: 20, exitMargin: 2 }]) {
        const body = zones.createBody(options);
        body.on("enter", () => seed++);
        passes[`advance of ${JSON.stringify(options)}`] = passOf("advance(x, y)", body, walk);
    }
    for (const [label, pass] of Object.entries(passes)) {
        const bytes = Math.min(...Array.from({ length: 5 }, () => {
            global.gc({ type: "minor" });
            const before = process.memoryUsage().heapUsed;
            pass();
            const grown = process.memoryUsage().heapUsed - before;
            return grown < 0 ? Infinity : grown;
        }));
        console.log(`${label}: ${(bytes / CALLS).toFixed(2)} bytes a call`);
    }
}

({ speed, garbage })[process.argv[2]]();
