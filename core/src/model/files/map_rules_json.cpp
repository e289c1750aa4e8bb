#include "map_rules_json.h"

#include <limits>

namespace zonesmith {
namespace {

constexpr std::array<std::string_view, 2> edgeNames{"wall", "open"};

ObjectRule readObjectRule(const JsonNode& node) {
    ObjectReader keys(node);
    ObjectRule rule{.match = readMatch(keys, "name")};
    keys.read("form", rule.form, &JsonNode::choice<ObjectForm>, std::span(objectFormNames));
    keys.read("shapes", rule.byShapes, &JsonNode::boolean);
    keys.read("slope", rule.slope, &JsonNode::choice<Corner>, std::span(cornerNames));
    rule.role = keys.required("as").choice<Role>(roleNames);
    rule.unknown = keys.unknown();
    return rule;
}

void writeObjectRule(JsonWriter& out, const ObjectRule& rule) {
    writeMatch(out.beginObject(), rule.match, "name");
    if (rule.form) {
        out.key("form").text(objectFormNames[static_cast<std::size_t>(*rule.form)]);
    }
    if (rule.slope) {
        out.key("slope").text(cornerNames[static_cast<std::size_t>(*rule.slope)]);
    }
    out.flag("shapes", rule.byShapes).key("as").text(roleNames[static_cast<std::size_t>(rule.role)]);
    out.unknown(rule.unknown).end();
}

std::pair<int, int> readIdRange(const JsonNode& node) {
    const std::vector<int> ids =
        node.list([](const JsonNode& id) { return id.whole(0, std::numeric_limits<int>::max()); });
    if (ids.size() != 2 || ids[0] > ids[1]) {
        node.expected("the first id and then the last");
    }
    return {ids[0], ids[1]};
}

TileRule readTileRule(const JsonNode& node) {
    ObjectReader keys(node);
    TileRule rule{.match = readMatch(keys, "tileset")};
    keys.read("ids", rule.ids, readIdRange);
    keys.read("shapes", rule.byShapes, &JsonNode::boolean);
    constexpr auto first = static_cast<std::size_t>(Role::Backdrop);
    const auto place = keys.required("as").choice<std::size_t>(std::span(roleNames).subspan(first));
    rule.terrain = terrainOf(static_cast<Role>(first + place));
    rule.unknown = keys.unknown();
    return rule;
}

void writeTileRule(JsonWriter& out, const TileRule& rule) {
    writeMatch(out.beginObject(), rule.match, "tileset");
    if (rule.ids) {
        out.key("ids").beginArray().number(rule.ids->first).number(rule.ids->second).end();
    }
    out.flag("shapes", rule.byShapes).key("as").text(roleNames[static_cast<std::size_t>(roleOf(rule.terrain))]);
    out.unknown(rule.unknown).end();
}

} // namespace

Match readMatch(ObjectReader& keys, std::string_view nameKey) {
    Match match;
    keys.read("layer", match.layer, &JsonNode::text);
    keys.read("class", match.type, &JsonNode::text);
    keys.read(nameKey, match.name, &JsonNode::text);
    keys.read("property", match.property, &JsonNode::text);
    keys.read("value", match.value, &JsonNode::value);
    if (match.property.empty() && !match.value.isNull()) {
        keys.node().fail(R"(a "value" needs a "property")");
    }
    return match;
}

void writeMatch(JsonWriter& out, const Match& match, std::string_view nameKey) {
    for (const auto& [key, pattern] :
         {std::pair{std::string_view("layer"), &match.layer}, {"class", &match.type}, {nameKey, &match.name}}) {
        if (*pattern) {
            out.key(key).text(**pattern);
        }
    }
    out.textUnlessEmpty("property", match.property);
    if (!match.value.isNull()) {
        out.key("value").value(match.value);
    }
}

MapRules readMapRules(const JsonNode& node, const ProjectLink* project) {
    ObjectReader keys(node);
    MapRules rules{.isEdgeOpen = project != nullptr && project->isEdgeOpen};
    keys.readList("objects", rules.objects, readObjectRule);
    keys.readList("tiles", rules.tiles, readTileRule);
    keys.read("edge", rules.isEdgeOpen, &JsonNode::choice<bool>, std::span(edgeNames));
    if (const auto walls = keys.optional("walls")) {
        rules.hasNoWalls = !walls->boolean();
    }
    rules.unknown = keys.unknown();
    return rules;
}

void writeMapRules(JsonWriter& out, const MapRules& rules, const ProjectLink* project) {
    const MapRules own = project ? withoutSharedRules(rules) : rules;
    out.beginObject(Layout::Block).listUnlessEmpty("objects", own.objects, writeObjectRule);
    out.listUnlessEmpty("tiles", own.tiles, writeTileRule);
    if (!project || rules.isEdgeOpen != project->isEdgeOpen) {
        out.key("edge").text(edgeNames[rules.isEdgeOpen ? 1 : 0]);
    }
    if (rules.hasNoWalls) {
        out.key("walls").boolean(false);
    }
    out.unknown(rules.unknown).end();
}

MapRules withoutSharedRules(MapRules rules) {
    std::erase_if(rules.objects, [](const ObjectRule& rule) { return rule.isShared; });
    std::erase_if(rules.tiles, [](const TileRule& rule) { return rule.isShared; });
    return rules;
}

} // namespace zonesmith
