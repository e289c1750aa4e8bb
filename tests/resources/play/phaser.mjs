// Serves the current folder, steers the example along the route by key events, and writes each visit's files.
// Usage: node phaser.mjs CHROMIUM ROUTE_JSON
/* eslint-env node, browser */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

/** Runs in the page. It steps Phaser's loop itself, so that a slow machine plays the same game. */
async function play(route) {
    const { game } = await import("./game.js");
    const visits = [], music = new Set(), codes = { left: 37, up: 38, right: 39, down: 40 };
    while (!game.scene.scenes[0]?.at) await new Promise(resolve => setTimeout(resolve, 20));
    const scene = game.scene.scenes[0];
    game.loop.stop();

    game.events.on("level", ({ zones, player, state }) => {
        const visit = { level: zones.level, flags: state.flags(), player, events: [] };
        visits.push(visit);
        player.record();
        for (const event of ["enter", "exit", "fire"]) {
            // The log has a heading, this step's row and a final line break.
            const step = () => player.log().split("\n").length - 3;
            player.on(event, ({ zone, t }) => visit.events.push({ event, zone: zone.id, step: step(), t }));
        }
    });

    let held, time = 0;
    function frame(key) {
        if (held !== key && held) dispatchEvent(new KeyboardEvent("keyup", { keyCode: codes[held] }));
        if (held !== key && key) dispatchEvent(new KeyboardEvent("keydown", { keyCode: codes[key] }));
        held = key;
        scene.lag = 0;
        game.headlessStep(time += 17, 17);
        music.add(scene.music.text);
    }

    scene.arrive({ level: "headland", at: [264, 232] });
    for (let i = 0; i < 60; i++) frame("up");
    const yAtShutGate = scene.at.y;

    visits.length = 0;
    scene.arrive({ level: "village", place: "Start" });
    for (const [visit, { level, points }] of route.entries()) {
        for (const [x, y] of points) {
            for (let i = 0; visits.length === visit + 1 && (scene.at.x !== x || scene.at.y !== y); i++) {
                if (i > 1000) throw new Error(`Stuck in ${level} at ${scene.at.x}, ${scene.at.y}`);
                frame(x > scene.at.x ? "right" : x < scene.at.x ? "left" : y > scene.at.y ? "down" : "up");
            }
        }
    }
    frame();
    game.step(time, 0);
    return {
        yAtShutGate, music: [...music], picture: game.canvas.toDataURL().split(",")[1],
        visits: visits.map(({ player, ...visit }) => ({ ...visit, log: player.log() })),
    };
}

const types = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };
const server = createServer((request, response) => {
    const path = "." + new URL(request.url, "http://localhost").pathname;
    readFile(path).then(
        bytes => response.writeHead(200, { "Content-Type": types[extname(path)] ?? "text/plain" }).end(bytes),
        () => response.writeHead(404).end());
});

async function main() {
    await new Promise(resolve => server.listen(0, "127.0.0.1", resolve));
    const browser = await chromium.launch({
        executablePath: process.argv[2],
        args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
            "--disable-component-update", "--disable-sync"],
    });
    try {
        const page = await browser.newPage();
        const failure = new Promise((_, reject) => page.on("pageerror", reject));
        const { yAtShutGate, music, picture, visits } = await Promise.race([failure,
            page.goto(`http://127.0.0.1:${server.address().port}/index.html`)
                .then(() => page.evaluate(play, JSON.parse(readFileSync(process.argv[3], "utf8"))))]);
        writeFileSync("last-frame.png", picture, "base64");
        visits.forEach(({ level, flags, log, events }, i) => {
            writeFileSync(`visit-${i}.csv`, log);
            writeFileSync(`visit-${i}.json`, JSON.stringify({ level, flags }));
            writeFileSync(`visit-${i}.events`, events.map(event => JSON.stringify(event) + "\n").join(""));
        });
        assert.equal(yAtShutGate, 182, "without the key, the gate must stop the player");
        assert.ok(music.includes("♪ market") && music.includes("♪ wind"), `the music was ${music}`);
    } finally {
        await browser.close();
        server.close();
    }
}

main();
