#include "map_source_json.h"

#include "map_rules_json.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/stored_path.h"

namespace zonesmith {

namespace {

SeenLayer readSeenLayer(const JsonNode& node) {
    ObjectReader keys(node);
    SeenLayer layer{.key = std::string(keys.required("key").text())};
    keys.read("name", layer.name, &JsonNode::text);
    layer.into = layer.name;
    keys.read("into", layer.into, &JsonNode::text);
    return layer;
}

void writeSeenLayer(JsonWriter& out, const SeenLayer& layer) {
    out.beginObject().key("key").text(layer.key).key("name").text(layer.name);
    if (layer.into != layer.name) {
        out.key("into").text(layer.into);
    }
    out.end();
}

SeenType readSeenType(const JsonNode& node) {
    ObjectReader keys(node);
    SeenType type{.name = std::string(keys.required("name").text())};
    type.into = type.name;
    keys.read("into", type.into, &JsonNode::text);
    keys.read("fields", type.fields, &JsonNode::members);
    return type;
}

void writeSeenType(JsonWriter& out, const SeenType& type) {
    out.beginObject().key("name").text(type.name);
    if (type.into != type.name) {
        out.key("into").text(type.into);
    }
    out.key("fields").object(type.fields).end();
}

Landmark readLandmark(const JsonNode& node) {
    ObjectReader keys(node);
    return {std::string(keys.required("print").text()), keys.required("at").point()};
}

MapFrame readMapFrame(const JsonNode& node) {
    ObjectReader keys(node);
    MapFrame frame{.box = {keys.required("min").point(), keys.required("max").point()}};
    keys.read("key", frame.key, &JsonNode::text);
    keys.read("drift", frame.drift, &JsonNode::point);
    keys.readList("landmarks", frame.landmarks, readLandmark);
    return frame;
}

void writeMapFrame(JsonWriter& out, const MapFrame& frame) {
    out.beginObject().key("key").text(frame.key).key("min").point(frame.box.min).key("max").point(frame.box.max);
    if (frame.drift != Vec2{}) {
        out.key("drift").point(frame.drift);
    }
    out.listUnlessEmpty("landmarks", frame.landmarks, [](JsonWriter& list, const Landmark& landmark) {
        list.beginObject().key("print").text(landmark.print).key("at").point(landmark.at).end();
    });
    out.end();
}

SeenObject readSeenObject(const JsonNode& node) {
    const std::string_view text = node.text();
    const std::size_t space = text.find(' ');
    return {std::string(text.substr(0, space)),
            space == std::string_view::npos ? "" : std::string(text.substr(space + 1))};
}

MapFact readMapFact(const JsonNode& node) {
    ObjectReader keys(node);
    MapFact fact;
    keys.read("key", fact.key, &JsonNode::text);
    keys.read("name", fact.name, &JsonNode::text);
    keys.read("type", fact.type, &JsonNode::text);
    keys.read("floor", fact.floor, &JsonNode::whole, -maxFloor, maxFloor);
    keys.read("properties", fact.properties, &JsonNode::members);
    return fact;
}

void writeMapFact(JsonWriter& out, const MapFact& fact) {
    out.beginObject().textUnlessEmpty("key", fact.key).textUnlessEmpty("name", fact.name);
    out.textUnlessEmpty("type", fact.type);
    if (fact.floor != 0) {
        out.key("floor").number(fact.floor);
    }
    if (!fact.properties.empty()) {
        out.key("properties").object(fact.properties);
    }
    out.end();
}

MapFacts readMapFacts(const JsonNode& node) {
    ObjectReader keys(node);
    MapFacts facts;
    keys.read("map", facts.map, readMapFact);
    keys.readList("layers", facts.layers, readMapFact);
    keys.readList("levels", facts.levels, readMapFact);
    return facts;
}

void writeMapFacts(JsonWriter& out, const MapFacts& facts) {
    out.beginObject(Layout::Block);
    if (facts.map != MapFact()) {
        writeMapFact(out.key("map"), facts.map);
    }
    out.listUnlessEmpty("layers", facts.layers, writeMapFact)
        .listUnlessEmpty("levels", facts.levels, writeMapFact)
        .end();
}

CellGrid readCellGrid(const JsonNode& node) {
    ObjectReader keys(node);
    CellGrid grid{keys.required("first").point(), keys.required("across").point(), keys.required("down").point()};
    keys.read("stagger", grid.stagger, &JsonNode::point);
    return grid;
}

void writeCellGrid(JsonWriter& out, const CellGrid& grid) {
    out.beginObject().key("first").point(grid.first).key("across").point(grid.across).key("down").point(grid.down);
    if (grid.stagger != Vec2{}) {
        out.key("stagger").point(grid.stagger);
    }
    out.end();
}

MapMemory readMapMemory(const JsonNode& node) {
    ObjectReader keys(node);
    MapMemory seen;
    keys.readList("layers", seen.layers, readSeenLayer);
    keys.readList("types", seen.types, readSeenType);
    keys.readList("frames", seen.frames, readMapFrame);
    keys.readList("objects", seen.objects, readSeenObject);
    keys.read("facts", seen.facts, readMapFacts);
    keys.read("grid", seen.grid, readCellGrid);
    if (const auto edition = keys.optional("edition")) {
        seen.edition = edition->number() > 1 ? Edition::Present : Edition::First;
    }
    seen.unknown = keys.unknown();
    return seen;
}

void writeMapMemory(JsonWriter& out, const MapMemory& seen) {
    out.beginObject(Layout::Block).listUnlessEmpty("layers", seen.layers, writeSeenLayer);
    out.listUnlessEmpty("types", seen.types, writeSeenType).listUnlessEmpty("frames", seen.frames, writeMapFrame);
    out.listUnlessEmpty("objects", seen.objects,
                        [](JsonWriter& list, const SeenObject& object) { list.text(object.id + ' ' + object.print); });
    if (seen.facts != MapFacts()) {
        writeMapFacts(out.key("facts"), seen.facts);
    }
    if (seen.grid) {
        writeCellGrid(out.key("grid"), *seen.grid);
    }
    if (seen.edition != Edition::First) {
        out.key("edition").number(static_cast<int>(seen.edition));
    }
    out.unknown(seen.unknown).end();
}

} // namespace

MapSource readMapSource(const JsonNode& node, const ProjectLink* project) {
    ObjectReader keys(node);
    MapSource source;
    source.file = keys.required("file").path();
    keys.read("part", source.part, &JsonNode::text);
    keys.read("layers", source.layers, &JsonNode::texts);
    keys.read("opacity", source.opacity, &JsonNode::between, 0, 1);
    if (const auto relocations = keys.optional("relocations")) {
        relocations->forEachItem([&](const JsonNode& item) {
            ObjectReader ends(item);
            const std::filesystem::path from = ends.required("from").path();
            source.relocations[from] = ends.required("to").path();
        });
    }
    keys.read("rules", source.rules, readMapRules, project);
    keys.read("startsAtOrigin", source.startsAtOrigin, &JsonNode::boolean);
    keys.read("seen", source.seen, readMapMemory);
    source.unknown = keys.unknown();
    return source;
}

void writeMapSource(JsonWriter& out, const MapSource& source, const std::filesystem::path& file,
                    const ProjectLink* project) {
    out.beginObject(Layout::Block).key("file").text(storedFromPath(source.file, file));
    if (!source.part.empty()) {
        out.key("part").text(source.part);
    }
    out.key("layers").texts(source.layers).key("opacity").number(source.opacity);
    if (!source.relocations.empty()) {
        out.key("relocations").beginArray(Layout::Block);
        for (const auto& [from, to] : source.relocations) {
            out.beginObject()
                .key("from")
                .text(storedFromPath(from, file))
                .key("to")
                .text(storedFromPath(to, file))
                .end();
        }
        out.end();
    }
    out.flag("startsAtOrigin", source.startsAtOrigin);
    if (source.rules && (!project || !project->error.empty() ||
                         withoutSharedRules(*source.rules) != MapRules{.isEdgeOpen = project->isEdgeOpen})) {
        writeMapRules(out.key("rules"), *source.rules, project);
    }
    if (source.seen != MapMemory()) {
        writeMapMemory(out.key("seen"), source.seen);
    }
    out.unknown(source.unknown).end();
}

} // namespace zonesmith
