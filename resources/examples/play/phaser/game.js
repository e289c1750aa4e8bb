// Beacon in Phaser. Put phaser.min.js, zonesmith.js and the export, as beacon-export, beside this file.
/* global Phaser */
import { createState, getText, loadZones } from "./zonesmith.js";

const LEVELS = ["village", "cave", "headland", "lighthouse"];
const SIZE = 10, TICK = 1 / 60, STRIDE = 2;
// A body may touch a wall but not overlap it, so walls are felt with a box that is a little smaller.
const FEELER = { width: SIZE - 0.01, height: SIZE - 0.01 };

class Beacon extends Phaser.Scene {
    preload() {
        for (const level of LEVELS) this.load.json(level, `beacon-export/${level}.json`);
    }

    create() {
        this.state = createState();
        this.keys = this.input.keyboard.createCursorKeys();
        this.pen = this.add.graphics();
        this.music = this.add.text(4, 324, "", { fontSize: 12 });
        this.message = this.add.text(4, 340, "", { fontSize: 12 });
        this.lag = 0;
        this.arrive({ level: "village", place: "Start" });
    }

    arrive({ level, place, at }) {
        if (level) {
            this.zones = loadZones(this.cache.json.get(level), { state: this.state });
            this.player = this.zones.createBody({ width: SIZE, height: SIZE, logic: true });
            this.player.on("fire", ({ zone }) => {
                this.door = zone.door || this.door;
                this.message.setText(getText(zone, "text", zone.type === "key" ? zone.name : this.message.text));
            });
            this.player.onWinner("music", zone => this.music.setText(zone ? `♪ ${getText(zone, "track")}` : ""));
            this.music.setText("");
            this.message.setText(getText(this.zones, "title", level));
            this.game.events.emit("level", this);
        }
        this.door = undefined;
        this.at = this.zones.place(place) || { x: at[0], y: at[1] };
        this.player.teleport(this.at.x, this.at.y);
    }

    isFree(x, y) {
        return !this.zones.overlap(x, y, FEELER).some(zone => zone.terrain === "solid" && this.zones.isActive(zone));
    }

    tick() {
        const { at, keys } = this;
        const x = at.x + STRIDE * (keys.right.isDown - keys.left.isDown);
        const y = at.y + STRIDE * (keys.down.isDown - keys.up.isDown);
        this.zones.update(TICK);
        if (this.isFree(x, at.y)) at.x = x;
        if (this.isFree(at.x, y)) at.y = y;
        this.player.move(at.x, at.y);
        if (this.door) this.arrive(this.door);
    }

    update(_, milliseconds) {
        for (this.lag += milliseconds / 1000; this.lag >= TICK; this.lag -= TICK) this.tick();
        this.pen.clear();
        for (const { zone, points, color } of this.zones.outlines()) {
            this.pen.lineStyle(1, color.rgb, this.zones.isActive(zone) ? 1 : 0.25).strokePoints(points, true);
        }
        this.pen.fillStyle(0xffffff).fillRect(this.at.x - SIZE / 2, this.at.y - SIZE / 2, SIZE, SIZE);
    }
}

export const game = new Phaser.Game({ width: 480, height: 360, zoom: 2, pixelArt: true, scene: Beacon });
