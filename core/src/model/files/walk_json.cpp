#include "walk_json.h"

#include "zonesmith/base/limits.h"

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

} // namespace

Walk readWalk(const JsonNode& node) {
    ObjectReader keys(node);
    Walk walk{.id = std::string(keys.required("id").text())};
    keys.read("name", walk.name, &JsonNode::text);
    keys.read("radius", walk.radius, &JsonNode::between, 0, maxCoordinate);
    walk.path = keys.required("path").list(&JsonNode::point);
    keys.readList("expected", walk.expected, readExpectedEvent);
    walk.unknown = keys.unknown();
    return walk;
}

void writeWalk(JsonWriter& out, const Walk& walk) {
    out.beginObject(Layout::Block).key("id").text(walk.id).textUnlessEmpty("name", walk.name);
    out.key("radius").number(walk.radius).key("path").beginArray();
    for (const Vec2 position : walk.path) {
        out.point(position);
    }
    out.end();
    if (walk.expected) {
        out.key("expected").beginArray(Layout::Block);
        for (const ExpectedEvent& event : *walk.expected) {
            out.beginObject().key(nameOf(event.kind)).text(event.zone).end();
        }
        out.end();
    }
    out.unknown(walk.unknown).end();
}

} // namespace zonesmith
