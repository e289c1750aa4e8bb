// A program written against 0.1, for what a signature does not hold: templates, default arguments and behaviour.
#include <zonesmith/format/export.h>
#include <zonesmith/format/json.h>
#include <zonesmith/format/level_file.h>
#include <zonesmith/game.h>
#include <zonesmith/geometry/exact.h>
#include <zonesmith/level/level_index.h>
#include <zonesmith/level/references.h>

#include <array>
#include <iostream>

using namespace zonesmith;

namespace {

int failures = 0;

void expect(bool holds, const char* what) {
    if (!holds) {
        std::cerr << "No longer true: " << what << '\n';
        ++failures;
    }
}

Level editedLevel() {
    Level level;
    level.settings.types.push_back({"door", "#ff0000", {{"to", FieldKind::ZoneReference}}});
    level.zones.append({"hall", "Hall", "", "", 0, {"indoors"}, {}, Shape::rect({{0, 0}, {10, 10}})});
    LevelIndex index(level);

    Edit edit(level);
    const Slot door = edit.zones.add({.type = "door", .priority = 1, .shape = Shape::circle({10, 5}, 2)});
    edit.zones.modify(door).properties.set("to", "hall");
    edit.probes.remove(edit.probes.add({.at = {1, 1}}));
    const Change change = edit.finish();
    change.applyTo(level);
    index.update(change);
    expect(index.hitsAt({10, 5}) == std::vector<Hit>{{door, Location::Inside}, {0, Location::Boundary}}, "hitsAt");
    expect(change.then(change.reversed()).probes.empty(), "a probe added and removed is no change");

    std::string target;
    forEachReference(level.settings, level.zones[door], [&](const Field&, const std::string& id) { target = id; });
    expect(level.zones.find(target) == Slot{0} && level.zones.count(target) == 1, "forEachReference");
    expect(level.zones.usedSlots().size() == level.zones.size() && level.zones.share(door), "Collection");
    return level;
}

void play(const Level& level) {
    const ZoneSet zones = parseZoneSet(formatGameFile(level, {}));
    std::array<std::uint32_t, 2> found{};
    expect(zones.query({9, 5}) == std::vector<std::uint32_t>{0, 1} && zones.findName("Hall") == 1U, "zone order");
    expect(zones.queryCircle({13, 5}, 1, found) == 1 && zones.queryBox({{0, 0}, {1, 1}}, found) == 1, "overlaps");
    const std::optional<RayHit> hit = zones.castRay({-10, 5}, {10, 5});
    expect(hit && hit->t == 0.5, "castRay");

    Tracker tracker(zones);
    const BodyId body = tracker.add();
    expect(tracker.move(body, {-10, 1}).empty(), "a body starts in no zone");
    const std::span<const Event> events = tracker.move(body, {30, 1});
    expect(events.size() == 2 && events[0] == Event{body, 1, EventKind::Enter, 0.25}, "a swept step");
}

void settleByHand() {
    Level level = parseLevel(R"({"format": "zonesmith-level", "version": 1, "zones": [],
        "conflicts": [{"at": ["precision"], "ours": 1}], "conflictsFolder": "."})",
                             "a.zones");
    expect(formatLevel(level, "a.zones").find(R"("conflictsFolder": ".")") != std::string::npos, "a relative folder");
    expect(level.settings.unknown.erase("conflicts") && level.settings.unknown.erase("conflictsFolder") &&
               formatLevel(level, "a.zones").find("conflicts") == std::string::npos,
           "conflicts are among the unknown keys");
}

void measure() {
    const Shape dented = Shape::polygon({{0, 0}, {4, 0}, {2, 1}, {4, 4}, {0, 4}});
    std::size_t edges = 0;
    forEachEdge(dented, [&](std::size_t, const Segment&) { ++edges; });
    expect(edges == 5 && convexParts(dented).size() == 2, "convexParts");
    expect((exact(1e16) + exact(1) - exact(1e8) * exact(1e8)).rounded() == 1, "exact arithmetic");
    expect((Vec2{1, 2} + Vec2{3, 4} * 2 - -Vec2{2, 2} / 2) == Vec2{8, 11}, "Vec2");
}

void catchWhatTheLibraryThrows(Level level) {
    try {
        std::ignore = parseLevel("{", "broken.zones");
        expect(false, "broken JSON is refused");
    } catch (const FileError& error) {
        expect(std::string_view(error.what()).starts_with("broken.zones"), "a FileError names the file");
    }
    level.zones.append({.id = "line", .shape = Shape::triangle({0, 0}, {1, 1}, {2, 2})});
    try {
        std::ignore = formatGameFile(level, {});
        expect(false, "a shape error stops an export");
    } catch (const ExportRefused& refusal) {
        expect(std::string_view(refusal.what()).find("line") != std::string_view::npos, "a refusal names the zone");
    }
}

/// Tools of 0.1 find a merge's conflicts among a level's unknown keys.
void readConflicts() {
    const Level level = parseLevel(R"({"format": "zonesmith-level", "version": 1, "zones": [],
        "conflicts": [{"at": ["precision"], "base": 1, "ours": 2, "theirs": 3}]})",
                                   "merged.zones");
    const Value* conflicts = level.settings.unknown.find("conflicts");
    expect(conflicts != nullptr && *conflicts->items().at(0)["theirs"].as<std::int64_t>() == 3, "conflicts");
}

} // namespace

int main() try {
    const Level level = editedLevel();
    play(level);
    settleByHand();
    measure();
    catchWhatTheLibraryThrows(level);
    readConflicts();
    return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
