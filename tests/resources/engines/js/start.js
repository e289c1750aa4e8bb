/* eslint-env node */
// doc-begin
import { readFileSync } from "node:fs";
import { loadZones } from "./zonesmith.js";

const zones = loadZones(readFileSync("level.json", "utf8"));
for (const zone of zones.query(10, 10)) console.log(zone.name, zone.properties.track);

const player = zones.createBody();
for (const x of [-20, 80]) { // In a game: once a frame.
    for (const { kind, zone, t } of player.move(x, 10)) console.log(kind, zone.name, t);
}
// doc-end
