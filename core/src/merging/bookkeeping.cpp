#include "bookkeeping.h"

#include "order.h"
#include "zonesmith/edits/transform_edits.h"

#include <algorithm>
#include <set>

namespace zonesmith::merging {
namespace {

Object mergeMembers(const Three<Object>& objects) {
    const Three<Parts> parts = objects.each([](const Object& object) { return partsOf({}, Value(object)); });
    Object merged;
    for (const std::string& key : mergedOrder(parts.base.keys, parts.ours.keys, parts.theirs.keys)) {
        const Three<Entry> entries = parts.each([&](const Parts& all) { return all[key]; });
        if (entries.ours && entries.theirs && entries.ours->as<Object>() && entries.theirs->as<Object>()) {
            merged.append(key, mergeMembers(entries.each(
                                   [](const Entry& entry) { return entry ? entry->members() : Object(); })));
        } else if (const Entry& taken = entries.changed()) {
            merged.append(key, *taken);
        }
    }
    return merged;
}

/// `blend` is for an item that both sides changed. If both added it, the base has an empty one.
template <class Item, class Blending>
std::vector<Item> mergeByKey(const Three<std::vector<Item>>& lists, std::string Item::* key, Blending blend) {
    const Three<Keys> keys = lists.each([&](const std::vector<Item>& items) {
        Keys all;
        for (const Item& item : items) {
            all.push_back(item.*key);
        }
        return all;
    });
    std::vector<Item> merged;
    for (const std::string& wanted : mergedOrder(keys.base, keys.ours, keys.theirs)) {
        const auto found = lists.each([&](const std::vector<Item>& items) {
            const auto item = std::ranges::find(items, wanted, key);
            return item == items.end() ? std::nullopt : std::optional(*item);
        });
        if (found.ours && found.theirs && found.ours != found.base && found.theirs != found.base) {
            merged.push_back(blend(Three<Item>{found.base.value_or(Item()), *found.ours, *found.theirs}));
        } else if (found.changed()) {
            merged.push_back(*found.changed());
        }
    }
    return merged;
}

template <class Whole, class Part> Three<Part> partOfEach(const Three<Whole>& wholes, Part Whole::* part) {
    return wholes.each([&](const Whole& whole) { return whole.*part; });
}

SeenLayer blendSeenLayers(const Three<SeenLayer>& layers) {
    return {layers.ours.key, partOfEach(layers, &SeenLayer::name).changed(),
            partOfEach(layers, &SeenLayer::into).changed()};
}

SeenType blendSeenTypes(const Three<SeenType>& types) {
    return {types.ours.name, partOfEach(types, &SeenType::into).changed(),
            mergeMembers(partOfEach(types, &SeenType::fields))};
}

MapFrame chooseFrame(const Three<MapFrame>& frames) {
    return frames.ours.box == frames.base.box && frames.theirs.box != frames.base.box ? frames.theirs : frames.ours;
}

std::vector<SeenObject> mergeSeenObjects(const Three<MapMemory>& memories) {
    auto sets = memories.each([](const MapMemory& memory) {
        std::set<std::pair<std::string, std::string>> objects;
        for (const SeenObject& object : memory.objects) {
            objects.emplace(object.id, object.print);
        }
        return objects;
    });
    auto either = sets.ours;
    either.insert(sets.theirs.begin(), sets.theirs.end());
    std::vector<SeenObject> merged;
    for (const auto& object : either) {
        if (!sets.base.contains(object) || (sets.ours.contains(object) && sets.theirs.contains(object))) {
            merged.push_back({object.first, object.second});
        }
    }
    return merged;
}

/// What lies in a frame goes with it. Frames may swap places, so each thing moves once.
void moveFrames(Level& level, const std::vector<MapFrame>& settled) {
    std::vector<std::pair<Box, edits::Transform>> moves;
    for (const MapFrame& frame : level.settings.map->seen.frames) {
        const auto now = std::ranges::find(settled, frame.key, &MapFrame::key);
        if (!frame.key.empty() && now != settled.end() && now->box != frame.box &&
            now->box.max - now->box.min == frame.box.max - frame.box.min) {
            moves.emplace_back(frame.box, edits::Transform::translation(now->box.min - frame.box.min));
        }
    }
    if (moves.empty()) {
        return;
    }
    const double precision = level.settings.precision;
    const auto moveAt = [&](Vec2 point) -> const edits::Transform* {
        const auto move = std::ranges::find_if(moves, [&](const auto& one) { return one.first.contains(point); });
        return move == moves.end() ? nullptr : &move->second;
    };
    const auto carry = [&](Vec2& point) {
        if (const edits::Transform* how = moveAt(point)) {
            point = how->map(point, precision);
        }
    };
    Edit edit(level);
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (const edits::Transform* how = moveAt(boundsOf(zone.shape).center())) {
            edits::transform(edit.zones.modify(slot).shape, *how, precision);
        }
    });
    level.probes.forEach([&](Slot slot, const Probe&) { carry(edit.probes.modify(slot).at); });
    for (Walk& walk : edit.settings().walks) {
        std::ranges::for_each(walk.path, carry);
    }
    for (Route& route : edit.settings().rules.routes) {
        carry(route.start);
        carry(route.goal);
    }
    edit.finish().applyTo(level);
}

} // namespace

Object mergeOrigins(const Three<Object>& origins) {
    const bool isCutLoose = !origins.base.empty() && (origins.ours.empty() || origins.theirs.empty());
    return isCutLoose ? Object() : mergeMembers(origins);
}

MapMemory mergeMemories(const Versions& versions) {
    const auto memoryOf = [](const LevelVersion& version, const MapMemory& otherwise) {
        return version.level.settings.map ? version.level.settings.map->seen : otherwise;
    };
    // If the map outlives its removal, as a conflict, so does the memory of it.
    const MapMemory before = memoryOf(versions.base, {});
    const Three<MapMemory> memories =
        versions.each([&](const LevelVersion& version) { return memoryOf(version, before); });
    if (memories.ours == memories.theirs || memories.ours == before || memories.theirs == before) {
        return memories.changed();
    }
    return {.layers = mergeByKey(partOfEach(memories, &MapMemory::layers), &SeenLayer::key, blendSeenLayers),
            .types = mergeByKey(partOfEach(memories, &MapMemory::types), &SeenType::name, blendSeenTypes),
            .frames = mergeByKey(partOfEach(memories, &MapMemory::frames), &MapFrame::key, chooseFrame),
            .objects = mergeSeenObjects(memories),
            .unknown = mergeMembers(partOfEach(memories, &MapMemory::unknown))};
}

void followMovedFrames(Versions& versions) {
    const std::optional<MapSource>& ours = versions.ours.level.settings.map;
    const std::optional<MapSource>& theirs = versions.theirs.level.settings.map;
    if (!versions.base.level.settings.map || !ours || !theirs || ours->part != theirs->part) {
        return;
    }
    const std::vector<MapFrame> settled = mergeMemories(versions).frames;
    for (LevelVersion* version : {&versions.base, &versions.ours, &versions.theirs}) {
        moveFrames(version->level, settled);
    }
}

} // namespace zonesmith::merging
