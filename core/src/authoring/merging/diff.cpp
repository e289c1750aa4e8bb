#include "zonesmith/authoring/merging/diff.h"

#include "changes.h"
#include "keyed_items.h"
#include "order.h"
#include "phrases.h"
#include "zonesmith/authoring/merging/trees.h"

namespace zonesmith::merging {
namespace {

void diffTrees(const std::string& root, const Entry& before, const Entry& after, std::vector<Difference>& found) {
    const Value oldTree = before.value_or(Value());
    const Value newTree = after.value_or(Value());
    for (ValueChange& change : changesBetween({root}, before, after)) {
        const Value& tree = change.after || (after && root != "level") ? newTree : oldTree;
        std::string message = subjectOf(change.place, tree) + ": " + phraseOf(change);
        found.push_back({.of = root,
                         .id = root == "level" ? "" : tree["id"].text(),
                         .at = {change.place.begin() + 1, change.place.end()},
                         .before = std::move(change.before),
                         .after = std::move(change.after),
                         .message = std::move(message)});
    }
}

template <class Item>
void diffItems(const std::string& root, const Collection<Item>& before, const Collection<Item>& after,
               std::vector<Difference>& found) {
    const KeyedItems<Item> oldItems(before, {});
    const KeyedItems<Item> newItems(after, oldItems);
    if (isReordered(oldItems.keys(), newItems.keys())) {
        found.push_back({.of = "level", .at = {root + 's'}, .message = "Level: " + root + "s reordered"});
    }
    for (const std::string& key : interleaved(oldItems.keys(), newItems.keys())) {
        const auto was = oldItems[key];
        const auto is = newItems[key];
        if (!areAlike(was, is)) {
            diffTrees(root, was ? Entry(treeOf(*was)) : Entry(), is ? Entry(treeOf(*is)) : Entry(), found);
        }
    }
}

} // namespace
} // namespace zonesmith::merging

namespace zonesmith {

std::vector<Difference> diffLevels(const LevelVersion& before, const LevelVersion& after) {
    using namespace merging;
    std::vector<Difference> found;
    diffTrees("level", treeOf(before.level.settings, before.file), treeOf(after.level.settings, after.file), found);
    diffItems("zone", before.level.zones, after.level.zones, found);
    diffItems("probe", before.level.probes, after.level.probes, found);
    return found;
}

} // namespace zonesmith
