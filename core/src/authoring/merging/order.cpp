#include "order.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>
#include <utility>

namespace zonesmith::merging {
namespace {

Keys alsoIn(const Keys& keys, const Keys& others) {
    const std::unordered_set<std::string_view> known(others.begin(), others.end());
    Keys shared;
    std::ranges::copy_if(keys, std::back_inserter(shared), [&](const std::string& key) { return known.contains(key); });
    return shared;
}

} // namespace

bool isReordered(const Keys& before, const Keys& after) {
    return before != after && alsoIn(before, after) != alsoIn(after, before);
}

Keys interleaved(const Keys& leading, const Keys& other) {
    const std::unordered_set<std::string_view> known(leading.begin(), leading.end());
    std::unordered_map<std::string_view, Keys> inFrontOf;
    Keys waiting;
    for (const std::string& key : other) {
        if (!known.contains(key)) {
            waiting.push_back(key);
        } else if (!waiting.empty()) {
            inFrontOf[key] = std::exchange(waiting, {});
        }
    }
    Keys all;
    for (const std::string& key : leading) {
        if (const auto extra = inFrontOf.find(key); extra != inFrontOf.end()) {
            all.insert(all.end(), extra->second.begin(), extra->second.end());
        }
        all.push_back(key);
    }
    all.insert(all.end(), waiting.begin(), waiting.end());
    return all;
}

Keys mergedOrder(const Keys& base, const Keys& ours, const Keys& theirs) {
    const bool followsThem = isReordered(base, theirs) && !isReordered(base, ours);
    const Keys& leading = followsThem ? theirs : ours;
    const Keys& other = followsThem ? ours : theirs;
    return interleaved(leading, other);
}

Value listOf(const Keys& keys) { return Array(keys.begin(), keys.end()); }

} // namespace zonesmith::merging
