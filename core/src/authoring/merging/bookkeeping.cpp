#include "bookkeeping.h"

#include "order.h"
#include "zonesmith/authoring/edits/carrying.h"
#include "zonesmith/model/change.h"

#include <algorithm>
#include <set>

namespace zonesmith::merging {
namespace {

/// An origin keeps fingerprints and overruled values in groups. Each of them is one value.
bool isGroupInOrigin(const Place& place) {
    return matches("origin/properties", place) || matches("origin/overruled", place) ||
           matches("origin/overruled/properties", place);
}

Object mergeMembers(const Three<Object>& objects, const Place& place = {}) {
    const Three<Entries> divided = objects.each([&](const Object& object) { return entriesOf(place, Value(object)); });
    Object merged;
    for (const std::string& key : mergedOrder(divided.base.keys, divided.ours.keys, divided.theirs.keys)) {
        const Three<Entry> entries = divided.each([&](const Entries& all) { return all[key]; });
        if (const Place inner = below(place, key); isGroupInOrigin(inner)) {
            Object group = mergeMembers(
                entries.each([](const Entry& entry) { return entry ? entry->members() : Object(); }), inner);
            if (!group.empty()) {
                merged.append(key, std::move(group));
            }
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

template <class Whole, class Held> Three<Held> memberOfEach(const Three<Whole>& wholes, Held Whole::* member) {
    return wholes.each([&](const Whole& whole) { return whole.*member; });
}

SeenLayer blendSeenLayers(const Three<SeenLayer>& layers) {
    return {layers.ours.key, memberOfEach(layers, &SeenLayer::name).changed(),
            memberOfEach(layers, &SeenLayer::into).changed()};
}

SeenType blendSeenTypes(const Three<SeenType>& types) {
    return {types.ours.name, memberOfEach(types, &SeenType::into).changed(),
            mergeMembers(memberOfEach(types, &SeenType::fields))};
}

MapFrame chooseFrame(const Three<MapFrame>& frames) {
    const auto hasMoved = [&](const MapFrame& one) {
        return one.box != frames.base.box || one.drift != frames.base.drift;
    };
    return !hasMoved(frames.ours) && hasMoved(frames.theirs) ? frames.theirs : frames.ours;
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

/// What lies in a frame goes with it, as in an import.
void moveFrames(Level& level, const std::vector<MapFrame>& settled) {
    edits::FrameMoves moves;
    for (const MapFrame& frame : level.settings.map->seen.frames) {
        const auto now = std::ranges::find(settled, frame.key, &MapFrame::key);
        moves.add(frame.box, now == settled.end() ? Vec2{} : now->drift - frame.drift);
    }
    if (!moves.any()) {
        return;
    }
    const auto moveAt = [&](Vec2 point) { return moves.at(point).value_or(Vec2{}); };
    Edit edit(level);
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (const Box bounds = boundsOf(zone.shape); !bounds.isEmpty()) {
            edits::carry(edit.zones.modify(slot), moveAt(bounds.center()));
        }
    });
    level.probes.forEach(
        [&](Slot slot, const Probe& probe) { edits::carry(edit.probes.modify(slot), moveAt(probe.at)); });
    edits::carry(edit.settings(), moveAt);
    edits::carryArrivals(edit, moveAt);
    edit.finish().applyTo(level);
}

} // namespace

Object mergeOrigins(const Three<Object>& origins) {
    const bool isCutLoose = !origins.base.empty() && (origins.ours.empty() || origins.theirs.empty());
    return isCutLoose ? Object() : mergeMembers(origins, {"origin"});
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
    return {.layers = mergeByKey(memberOfEach(memories, &MapMemory::layers), &SeenLayer::key, blendSeenLayers),
            .types = mergeByKey(memberOfEach(memories, &MapMemory::types), &SeenType::name, blendSeenTypes),
            .frames = mergeByKey(memberOfEach(memories, &MapMemory::frames), &MapFrame::key, chooseFrame),
            .objects = mergeSeenObjects(memories),
            .unknown = mergeMembers(memberOfEach(memories, &MapMemory::unknown)),
            .facts = memberOfEach(memories, &MapMemory::facts).changed(),
            .edition = std::min(memories.ours.edition, memories.theirs.edition)};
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
