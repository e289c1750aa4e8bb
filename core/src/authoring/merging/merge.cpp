#include "zonesmith/authoring/merging/merge.h"

#include "agree_names.h"
#include "bookkeeping.h"
#include "keyed_items.h"
#include "order.h"
#include "reliance.h"
#include "tree_merge.h"
#include "zonesmith/authoring/merging/trees.h"

namespace zonesmith::merging {
namespace {

template <class Item> using Shared = std::shared_ptr<const Item>;

/// Their trees, all with the merged origin, so that it makes no difference between them.
template <class Item> Three<Entry> treesOf(const Three<Shared<Item>>& items) {
    const auto originOf = [](const Shared<Item>& item) { return item ? item->origin : Object(); };
    const Three<Object> origins =
        items.each([&](const Shared<Item>& item) { return originOf(item ? item : items.base); });
    const Object merged = mergeOrigins(origins);
    const auto objectIn = [](const Object& origin) { return Value(origin)["object"]; };
    const bool areStrangers = !items.base && objectIn(origins.ours) != objectIn(origins.theirs);
    return items.each([&](const Shared<Item>& item) {
        if (!item) {
            return Entry();
        }
        Item copy = *item;
        copy.origin = areStrangers ? item->origin : merged;
        return Entry(treeOf(copy));
    });
}

template <class Item>
Collection<Item> mergeItems(const std::string& root, const Versions& versions, Collection<Item> Level::* items,
                            const std::map<std::string, Disputes>& disputes, MergedLevel& result) {
    const KeyedItems<Item> base(versions.base.level.*items, {});
    const KeyedItems<Item> ours(versions.ours.level.*items, base);
    const KeyedItems<Item> theirs(versions.theirs.level.*items, base);

    Collection<Item> merged;
    for (const std::string& key : mergedOrder(base.keys(), ours.keys(), theirs.keys())) {
        const Three<Shared<Item>> item{base[key], ours[key], theirs[key]};
        const auto disputed = disputes.find((item.ours ? item.ours : item.theirs)->id);
        const bool weKept = areAlike(item.base, item.ours);
        if (disputed == disputes.end() && (weKept || areAlike(item.base, item.theirs))) {
            if (const Shared<Item>& taken = weKept ? item.theirs : item.ours) {
                merged.put(merged.slotCount(), taken);
            }
        } else if (const Value tree =
                       mergeTrees(root, treesOf(item), disputed == disputes.end() ? Disputes() : disputed->second,
                                  result.level.zones, result.conflicts);
                   !tree.isNull()) {
            Item read;
            readTree(tree, read);
            merged.append(std::move(read));
        }
    }
    return merged;
}

} // namespace
} // namespace zonesmith::merging

namespace zonesmith {

MergedLevel mergeLevels(const LevelVersion& base, const LevelVersion& ours, const LevelVersion& theirs) {
    using namespace merging;
    Versions versions{base, ours, theirs};
    LevelDisputes disputes;
    followMovedFrames(versions);
    agreeOnNames(versions, disputes);
    pinWhatIsReliedOn(versions, disputes);

    MergedLevel merged;
    const Three<Entry> settings =
        versions.each([](const LevelVersion& version) { return Entry(treeOf(version.level.settings, version.file)); });
    merged.level.settings =
        settingsFromTree(mergeTrees("level", settings, disputes.settings, {}, merged.conflicts), ours.file);
    if (merged.level.settings.map) {
        merged.level.settings.map->seen = mergeMemories(versions);
    }
    merged.level.zones = mergeItems("zone", versions, &Level::zones, disputes.zones, merged);
    merged.level.probes = mergeItems("probe", versions, &Level::probes, disputes.probes, merged);
    return merged;
}

} // namespace zonesmith
