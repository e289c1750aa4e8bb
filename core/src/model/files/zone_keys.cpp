#include "zonesmith/model/zone_keys.h"

#include "logic_json.h"
#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"

#include <limits>

namespace zonesmith {
namespace {

// A pair for each type that a key has.

void readKey(const JsonNode& node, std::string& text) { text = node.text(); }
void writeKey(JsonWriter& out, const std::string& text, Layout) { out.text(text); }

void readKey(const JsonNode& node, int& whole) {
    whole = node.whole(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
}
void writeKey(JsonWriter& out, int whole, Layout) { out.number(whole); }

void readKey(const JsonNode& node, std::vector<std::string>& texts) { texts = node.texts(); }
void writeKey(JsonWriter& out, const std::vector<std::string>& texts, Layout) { out.texts(texts); }

void readKey(const JsonNode& node, Object& members) { members = node.members(); }
void writeKey(JsonWriter& out, const Object& members, Layout layout) { out.object(members, layout); }

void readKey(const JsonNode& node, std::optional<TerrainKind>& kind) {
    kind = node.choice<TerrainKind>(terrainKindNames);
}
void writeKey(JsonWriter& out, std::optional<TerrainKind> kind, Layout) { out.text(nameOf(*kind)); }

void readKey(const JsonNode& node, std::optional<Door>& door) {
    ObjectReader keys(node);
    door.emplace();
    keys.read("level", door->level, &JsonNode::text);
    keys.read("place", door->place, &JsonNode::text);
    keys.read("at", door->at, &JsonNode::point);
    door->unknown = keys.unknown();
}
void writeKey(JsonWriter& out, const std::optional<Door>& door, Layout) {
    out.beginObject().textUnlessEmpty("level", door->level).textUnlessEmpty("place", door->place);
    if (door->at) {
        out.key("at").point(*door->at);
    }
    out.unknown(door->unknown).end();
}

template <auto Member> constexpr ZoneKey keyFor(ZoneKey key) {
    key.read = [](const JsonNode& node, Zone& zone) { readKey(node, zone.*Member); };
    key.write = [](JsonWriter& out, const Zone& zone, Layout layout) { writeKey(out, zone.*Member, layout); };
    key.isSet = [](const Zone& zone) { return zone.*Member != std::remove_cvref_t<decltype(zone.*Member)>(); };
    return key;
}

constexpr ZoneKey keyForLogic() {
    ZoneKey key = keyFor<&Zone::logic>(
        {.name = "logic", .merging = ZoneKey::Merging::ByMember, .noun = "logic", .isAlwaysInGames = false});
    key.read = [](const JsonNode& node, Zone& zone) { zone.logic = readLogic(node); };
    key.write = [](JsonWriter& out, const Zone& zone, Layout) { out.object(zone.logic, Layout::Line); };
    return key;
}

} // namespace

std::span<const ZoneKey> zoneKeys() {
    using enum ZoneKey::Merging;
    static constexpr std::array keys{
        keyFor<&Zone::name>({.name = "name", .comesFromMaps = true}),
        keyFor<&Zone::type>({.name = "type", .comesFromMaps = true}),
        keyFor<&Zone::layer>({.name = "layer", .comesFromMaps = true}),
        keyFor<&Zone::priority>({.name = "priority"}),
        keyFor<&Zone::tags>({.name = "tags", .merging = ByItem, .noun = "tag", .comesFromMaps = true}),
        keyFor<&Zone::properties>(
            {.name = "properties", .merging = ByMember, .noun = "property", .comesFromMaps = true}),
        keyFor<&Zone::kinds>(
            {.name = "kinds", .merging = ByMember, .noun = "kind of", .isAlwaysInGames = false, .comesFromMaps = true}),
        keyFor<&Zone::terrain>({.name = "terrain", .isAlwaysInGames = false}),
        keyFor<&Zone::door>({.name = "door", .isAlwaysInGames = false}),
        keyForLogic(),
    };
    return keys;
}

} // namespace zonesmith
