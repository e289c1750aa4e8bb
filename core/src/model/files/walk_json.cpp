#include "walk_json.h"

#include "later_keys.h"
#include "zonesmith/base/limits.h"

#include <algorithm>
#include <limits>

namespace zonesmith {
namespace {

ExpectedEvent readExpectedEvent(const JsonNode& node) {
    ObjectReader keys(node);
    for (const EventKind kind : {EventKind::Enter, EventKind::Exit}) {
        if (const auto zone = keys.optional(nameOf(kind))) {
            return {kind, std::string(zone->text())};
        }
    }
    node.fail(R"(an event needs "enter" or "exit", with a zone's id)");
}

ExpectedFiring readExpectedFiring(const JsonNode& node) {
    ObjectReader keys(node);
    ExpectedFiring firing{.zone = std::string(keys.required("fire").text())};
    keys.read("sets", firing.sets, &JsonNode::texts);
    keys.read("clears", firing.clears, &JsonNode::texts);
    return firing;
}

void writeFlags(JsonWriter& out, std::string_view key, const std::vector<std::string>& flags) {
    if (!flags.empty()) {
        out.key(key).texts(flags);
    }
}

std::vector<std::size_t> readTeleports(const JsonNode& node, std::size_t positions) {
    std::vector<std::size_t> steps = node.list([&](const JsonNode& item) {
        const auto step = static_cast<std::size_t>(item.whole(1, std::numeric_limits<int>::max()));
        if (step >= positions) {
            item.fail("the path has no step " + std::to_string(step) + "; its first position is step 0");
        }
        return step;
    });
    std::ranges::sort(steps);
    steps.erase(std::ranges::unique(steps).begin(), steps.end());
    return steps;
}

} // namespace

Walk readWalk(const JsonNode& node) {
    ObjectReader keys(node);
    Walk walk{.id = std::string(keys.required("id").text())};
    keys.read("name", walk.name, &JsonNode::text);
    keys.read("radius", walk.radius, &JsonNode::between, 0, maxCoordinate);
    LaterKeys later(keys);
    later.read("box", walk.box, &JsonNode::point);
    if (walk.box.x < 0 || walk.box.y < 0) {
        node.fail("a box's width and height can't be negative");
    }
    later.read("flags", walk.flags, &JsonNode::texts);
    walk.path = keys.required("path").list(&JsonNode::point);
    keys.read("teleports", walk.teleports, readTeleports, walk.path.size());
    keys.readList("expected", walk.expected, readExpectedEvent);
    keys.readList("expectedFirings", walk.expectedFirings, readExpectedFiring);
    walk.unknown = later.unknown();
    return walk;
}

void writeWalk(JsonWriter& out, const Walk& walk) {
    out.beginObject(Layout::Block).key("id").text(walk.id).textUnlessEmpty("name", walk.name);
    out.key("radius").number(walk.radius);
    if (walk.box != Vec2{}) {
        out.key("box").point(walk.box);
    }
    writeFlags(out, "flags", walk.flags);
    out.key("path").beginArray();
    for (const Vec2 position : walk.path) {
        out.point(position);
    }
    out.end();
    if (!walk.teleports.empty()) {
        out.key("teleports").beginArray();
        for (const std::size_t step : walk.teleports) {
            out.number(static_cast<double>(step));
        }
        out.end();
    }
    if (walk.expected) {
        out.key("expected").beginArray(Layout::Block);
        for (const ExpectedEvent& event : *walk.expected) {
            out.beginObject().key(nameOf(event.kind)).text(event.zone).end();
        }
        out.end();
    }
    if (walk.expectedFirings) {
        out.key("expectedFirings").beginArray(Layout::Block);
        for (const ExpectedFiring& firing : *walk.expectedFirings) {
            out.beginObject().key("fire").text(firing.zone);
            writeFlags(out, "sets", firing.sets);
            writeFlags(out, "clears", firing.clears);
            out.end();
        }
        out.end();
    }
    out.unknown(walk.unknown).end();
}

} // namespace zonesmith
