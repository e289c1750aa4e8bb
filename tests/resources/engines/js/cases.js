/* eslint-env node */
// Tests the loader of this repository: node cases.js RUNTIME_JSON
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";

const here = dirname(process.argv[1]);
const readEngine = name => readFileSync(join(here, "../../../../resources/engines", name), "utf8");
const plainScript = readEngine("zonesmith.global.js");
// Node.js takes the module for CommonJS where it lies, so driver.js tests that form, and this its derived twin.
new Function(plainScript)();
const { loadZones, createState, parseColor, getInt, getNumber, getText, getBool, getColor } = global.Zonesmith;

const idsOf = items => items.map(item => item.id);
const pairOf = point => (point ? [point.x, point.y] : null);
const rowsOf = events => events.map(({ kind, zone, t }) => [kind, zone.id, t]);
const textOf = events => rowsOf(events).map(row => row.join(" ")).join(", ");

function assertNear(actual, expected, tolerance) {
    const snapped = (value, wanted) => {
        if (Array.isArray(value) && Array.isArray(wanted)) return value.map((item, i) => snapped(item, wanted[i]));
        return typeof value === "number" && Math.abs(value - wanted) < tolerance ? wanted : value;
    };
    assert.deepEqual(snapped(actual, expected), expected);
}

/** Each step gives what it found, under the keys that the cases use. */
class Scenario {
    constructor(file) {
        this.load({ file });
    }

    load({ file, state }) {
        const saved = state === "saved" ? this.zones.state.save() : state;
        this.zones = loadZones(file, { state: state === "shared" ? this.zones.state : createState(saved) });
        this.bodies = new Map();
    }

    body({ body: name, options }) {
        const body = this.zones.createBody(options);
        this.bodies.set(name, body);
        for (const kind of ["enter", "exit", "fire"]) body.on(kind, event => this.told.push(event));
        body.on("stay", ({ zone }) => this.stays.push(zone.id));
    }

    go(call, step) {
        const body = this.bodies.get(step.body), events = body[call](...step.to);
        assert.deepEqual(this.told, events);
        return { events: rowsOf(events), in: idsOf(body.zones()), stays: this.stays, winners: this.winners };
    }

    move(step) { return this.go("move", step); }
    teleport(step) { return this.go("teleport", step); }
    watch({ body, type }) { this.bodies.get(body).onWinner(type, zone => this.winners.push(zone ? zone.id : null)); }
    update({ seconds }) { return { events: rowsOf(this.zones.update(seconds)) }; }
    flag({ name, on }) { this.zones.state.set(name, on); }
    enable({ zone, on }) { this.zones.setEnabled(zone, on); }
    reload({ file }) { this.zones.reload(file); }
    overlap({ at, options }) { return { in: idsOf(this.zones.overlap(...at, options)) }; }
    place({ name }) { return { at: pairOf(this.zones.place(name)) }; }
    item(id) { return this.zones.find(id) || this.zones.findMarker(id); }

    measure({ zone, at }) {
        const { signedDistance, nearestPoint, blendWeight } = this.zones;
        const nearest = pairOf(nearestPoint(zone, ...at));
        return { distance: signedDistance(zone, ...at), nearest, weight: blendWeight(zone, ...at) };
    }

    random({ zone, seed, points }) {
        const next = this.zones.randomPoints(seed);
        return { points: points.map(() => pairOf(next(zone))) };
    }

    find({ by, value }) {
        return { found: idsOf(this.zones["findBy" + by[0].toUpperCase() + by.slice(1)](value)) };
    }

    reference({ of, property }) {
        return { found: (this.zones.reference(this.item(of), property) || { id: null }).id };
    }

    get({ of, property, kind }) {
        const getters = { int: getInt, number: getNumber, text: getText, bool: getBool, color: getColor };
        const value = getters[kind](this.item(of), property, null);
        return { value: kind === "color" && value ? [value.r, value.g, value.b, value.a] : value };
    }

    run(step, tolerance) {
        Object.assign(this, { told: [], stays: [], winners: [] });
        const found = { ...this[step.do](step), flags: this.zones.state.flags() };
        for (const key in found) if (key in step) assertNear(found[key], step[key], tolerance);
    }
}

function polygon(id, ring, keys = {}, holes = []) {
    const pointsOf = pairs => pairs.map(([x, y]) => ({ x, y })), xs = ring.map(p => p[0]), ys = ring.map(p => p[1]);
    const bounds = { minX: Math.min(...xs), minY: Math.min(...ys), maxX: Math.max(...xs), maxY: Math.max(...ys) };
    const rings = ring.length === 4 && holes.length === 0 ? { parts: [{ points: pointsOf(ring) }] }
        : { parts: [], outline: pointsOf(ring), holes: holes.map(hole => ({ points: pointsOf(hole) })) };
    return { id, name: "", type: "", layer: "", tags: [], properties: {}, shape: "polygon", bounds, ...rings, ...keys };
}

const corners = (left, top, right, bottom) => [[left, top], [right, top], [right, bottom], [left, bottom]];
const strip = (id, left, right, keys) => polygon(id, corners(left, -10, right, 10), keys);
const game = (zones, keys) => ({ format: "zonesmith-zones", version: 1, zones, ...keys });

const tests = {
    "the plain script is the module's"() {
        const input = readEngine("zonesmith.js"), page = {};
        assert.ok(execFileSync(process.execPath, [join(here, "plain_script.js")], { input }).toString() === plainScript,
            "derive it again, as plain_script.js says");
        runInNewContext(plainScript, page);
        assert.deepEqual(Object.keys(page), ["Zonesmith"]);
    },

    "wrong arguments are errors, and change nothing"() {
        const zones = loadZones(game([strip("a", 0, 10)])), body = zones.createBody();
        body.move(5, 0);
        for (const options of [{ size: 2 }, { radius: -1 }, { radius: "2" }, { width: 2 }, { height: 2 }, 5, null,
            { radius: 1, width: 2, height: 2 }, { radius: 2, height: 3 }, { exitMargin: NaN }, { tags: "a" },
            { logic: 1 }]) {
            assert.throws(() => zones.createBody(options), /must|needs|no option/);
        }
        for (const call of [
            () => body.move({ x: 1, y: 2 }), () => body.teleport("1", 2), () => body.advance(1),
            () => zones.query([1, 2]), () => zones.reload("null"),
            () => zones.queryInto(1, 2), () => zones.overlap(1, 2, { logic: true }), () => body.on("leave", () => {}),
            () => body.on("enter"), () => body.onWinner(() => {}), () => zones.update(-1), () => zones.update("1"),
            () => zones.setEnabled("b", false), () => zones.setEnabled("a"), () => zones.state.set(1),
            () => zones.signedDistance("a", NaN, 0), () => zones.randomPoints(0.5), () => getInt("a", "damage"),
            () => loadZones(game([]), { state: {} }), () => loadZones(game([]), createState()),
            () => zones.reload(game([strip("a", 0, 1, { logic: { sets: "red" } })])), () => createState("{}"),
            () => zones.reload(game([], { markers: [{ id: "m" }] })),
            () => zones.state.load({ format: "zonesmith-state", version: 1, flags: ["red"], delayed: [{ zone: "a" }] }),
        ]) {
            assert.throws(call, /must|need|no option|takes|no zone|not a|malformed/, String(call));
        }
        assert.equal(textOf(body.move(15, 0)), "exit a 0.5");
        assert.deepEqual(zones.state.flags(), []);
    },

    "released calls need no receiver"() {
        const [{ query, createBody, find }] = [game([strip("a", 0, 10)])].map(loadZones), { move } = createBody();
        assert.deepEqual(move(5, 0), [{ kind: "enter", zone: find("a"), t: 0 }]);
        assert.deepEqual(query(5, 0), [find("a")]);
    },

    "callbacks may move, reload, throw and end themselves"() {
        for (const call of ["move", "advance"]) {
            const zones = loadZones(game([strip("a", 0, 10), strip("b", 20, 30), strip("c", 100, 110, { type: "m" })]));
            const body = zones.createBody(), told = [];
            for (const kind of ["enter", "exit"]) body.on(kind, event => told.push(textOf([event])));
            body.onWinner("m", zone => told.push(zone ? zone.id : "none"));
            const stop = body.on("enter", () => {
                stop();
                body.teleport(105, 0);
                zones.reload(game([strip("c", 100, 110, { type: "m" })]));
            });
            body[call](-10, 0);
            body[call](30, 0);
            assert.equal(told.splice(0).join(), "enter a 0.25,enter c 0,exit b 0,c,exit a 0.5,enter b 0.75");
            body.on("exit", () => assert.fail("the game's"));
            assert.throws(() => body[call](115, 0), /the game's/);
            body[call](115, 0);
            assert.equal(told.join(), "exit c 0.5,none");
        }
    },

    "a delay comes to the body that triggered it"() {
        const zones = loadZones(game([strip("a", 0, 10, { logic: { delay: 1 } })]), { level: "cave" }), told = [];
        for (const name of ["first", "second"]) {
            const body = zones.createBody({ logic: true });
            body.on("fire", () => told.push(name));
            body.move(5, 0);
        }
        assert.deepEqual(JSON.parse(zones.state.save()).delayed, [{ level: "cave", zone: "a", seconds: 1 }]);
        zones.update(1);
        assert.deepEqual(told, ["first"]);
    },

    "queryInto keeps its list"() {
        const zones = loadZones(game([strip("a", 0, 10), strip("b", 5, 20)])), list = [];
        assert.deepEqual([zones.queryInto(7, 0, list), idsOf(list)], [2, ["a", "b"]]);
        assert.deepEqual([zones.queryInto(15, 0, list), idsOf(list)], [1, ["b", "b"]]);
    },

    "outlines and the log"() {
        const disc = strip("disc", -10, 10, { shape: "circle", center: { x: 0, y: 0 }, radius: 10 });
        const moat = polygon("moat", corners(0, 0, 9, 9), { type: "water" }, [corners(3, 3, 6, 6)]);
        const zones = loadZones(game([moat, disc], { types: [{ name: "water", color: "#800000ff" }] }));
        const outlines = zones.outlines(), body = zones.createBody();
        assert.deepEqual(outlines.map(({ zone, points }) => zone.id + points.length), ["moat4", "moat4", "disc32"]);
        assert.deepEqual(outlines[1].color, { r: 0, g: 0, b: 255, a: 128, rgb: 255 });
        assertNear(pairOf(outlines[2].points[8]), [0, 10], 1e-9);
        assert.equal(parseColor("#12345"), undefined);
        body.move(9, 9);
        body.record();
        body.move(1.5, -2);
        body.teleport(3, 4);
        assert.equal(body.log(), "x,y,teleport\n1.5,-2,0\n3,4,1\n");
    },

    "a long outline with holes answers as its pieces do"() {
        // A comb on a bar with a row of holes.
        const ring = [[160, 8], [0, 8]], holes = [], pieces = [corners(0, 0, 160, 2), corners(0, 6, 160, 8)];
        for (let x = 0; x < 160; x += 8) {
            ring.push([x, -12], [x + 4, -12], [x + 4, 0], [x + 8, 0]);
            holes.push(corners(x + 1, 2, x + 7, 6));
            pieces.push(corners(x, -12, x + 4, 0), corners(x, 2, x + 1, 6), corners(x + 7, 2, x + 8, 6));
        }
        const whole = loadZones(game([polygon("z", ring, {}, holes)]));
        const parts = loadZones(game(pieces.map((piece, i) => polygon(String(i), piece))));
        let seed = 1, x = 80, y = 0;
        const below = count => (seed = seed * 48271 % 2147483647) % count;
        for (const options of [{}, { width: 2, height: 2 }, { radius: 1.03 }, { radius: 0.53, height: 3 }]) {
            const one = whole.createBody(options), many = parts.createBody(options);
            for (let step = 0, depth = 0; step < 1500; step++) {
                [x, y] = [step % 50 ? x + below(13) - 6 : below(160), below(4) ? below(26) - 15 : y];
                const expected = many.move(x, y).filter(({ kind }) => (kind === "enter" ? depth++ : --depth) === 0);
                assertNear(rowsOf(one.move(x, y)), expected.map(({ kind, t }) => [kind, "z", t]), 1e-9);
                assert.equal(whole.overlap(x, y, options).length, Math.min(depth, 1));
                const gap = Math.min(...parts.zones.map(zone => parts.signedDistance(zone, x, y)));
                assert.equal(whole.query(x, y).length, gap <= 0 ? 1 : 0);
                if (gap > 0) assertNear(whole.signedDistance("z", x, y), gap, 1e-9);
            }
        }
    },
};

for (const { name, file, steps, exact } of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
    tests[name] = () => {
        const scenario = new Scenario(file);
        steps.forEach((step, i) => {
            try {
                scenario.run(step, exact ? 0 : 1e-7);
            } catch (error) {
                throw new Error(`step ${i}, ${JSON.stringify(step).slice(0, 200)}: ${error.stack}`);
            }
        });
    };
}

let failures = 0;
for (const [name, test] of Object.entries(tests)) {
    try {
        test();
    } catch (error) {
        console.error(`FAIL ${name}: ${error.stack}`);
        failures++;
    }
}
console.log(`${Object.keys(tests).length - failures} passed, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;
