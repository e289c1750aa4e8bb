/* eslint-env node */
// Answers the commands that script.h describes.
import { readFileSync } from "node:fs";
import { loadZones } from "./zonesmith.js";

const numberFrom = hex => Buffer.from(hex, "hex").readDoubleBE(0);
const idsOf = zones => zones.map(zone => " " + zone.id).join("");

function show(value) {
    if (typeof value === "string") return "'" + Buffer.from(value).toString("hex");
    if (typeof value !== "number") return String(value);
    const bytes = Buffer.alloc(8);
    bytes.writeDoubleBE(value);
    return bytes.toString("hex");
}

let zones, body;

function answer(command, ...words) {
    switch (command) {
        case "load":
            try {
                zones = loadZones(readFileSync(words[0], "utf8"));
            } catch (error) {
                return "refused: " + error.message.replace(/\s/g, " ");
            }
            body = zones.createBody();
            return `${zones.zones.length} ${zones.yAxis} ${show(zones.pixelsPerUnit)}`;
        case "query":
            return "in" + idsOf(zones.query(...words.map(numberFrom)));
        case "get": {
            const [id, ...keys] = words.map(word => (word[0] === "'" ? Buffer.from(word.slice(1), "hex") : word));
            return show(keys.reduce((value, key) => value[key], zones.find(String(id))));
        }
        default: {
            const events = body[command](...words.map(numberFrom));
            return events.map(({ kind, zone, t }) => `${kind} ${zone.id} ${show(t)} `).join("") +
                "in" + idsOf(body.zones());
        }
    }
}

const lines = readFileSync("commands.txt", "utf8").trim().split("\n");
console.log(lines.map(line => answer(...line.split(" "))).join("\n"));
