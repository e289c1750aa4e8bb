#include "check.h"

#include <algorithm>
#include <array>
#include <utility>

namespace zonesmith {
namespace checks {

// Written by cmake/checks.cmake, in the order of the files' names.
#include "declared_checks.inc"

namespace {

std::vector<const Check*> checksInOrder() {
    std::vector<const Check*> ordered(declaredChecks.begin(), declaredChecks.end());
    std::ranges::stable_sort(ordered, {}, [](const Check* check) { return std::pair(check->topic, check->rank); });
    return ordered;
}

CheckList listChecks() {
    CheckList list;
    for (const Check* check : checksInOrder()) {
        const auto addIf = [&](bool hasTest, std::vector<const Check*>& those) {
            if (hasTest) {
                those.push_back(check);
            }
        };
        addIf(check->atOnce.ofFaultyShape != nullptr, list.ofFaultyShape);
        addIf(check->atOnce.ofProbe != nullptr, list.ofProbe);
        addIf(check->ofZone != nullptr, list.ofZone);
        addIf(check->ofPair != nullptr, list.ofPair);
        addIf(check->ofLevel != nullptr, list.ofLevel);
    }
    return list;
}

ProblemKinds listKinds() {
    ProblemKinds list;
    for (const Check* check : checksInOrder()) {
        for (const auto& [owner, kind] : declaredKinds) {
            if (owner == check) {
                list.emplace_back(*kind);
            }
        }
    }
    list.emplace_back(kinds::notChecked);
    return list;
}

} // namespace

const CheckList& allChecks() {
    static const CheckList list = listChecks();
    return list;
}

} // namespace checks

const ProblemKinds& allKinds() {
    static const ProblemKinds list = checks::listKinds();
    return list;
}

} // namespace zonesmith
