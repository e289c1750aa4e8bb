#include "../check.h"
#include "zonesmith/authoring/edits/zone_edits.h"
#include "zonesmith/authoring/merging/conflict.h"
#include "zonesmith/authoring/merging/names.h"
#include "zonesmith/authoring/merging/trees.h"
#include "zonesmith/base/files.h"

#include <algorithm>
#include <functional>
#include <map>
#include <type_traits>

namespace zonesmith::checks {

const ProblemKind kinds::mergeConflict{.code = "merge-conflict",
                                       .title = "Conflict that a merge has left",
                                       .severity = Severity::Error,
                                       .isAdjustable = false};

namespace {

using merging::Choice;
using merging::Entry;

/// Each under the subject of its problem.
std::map<std::string, Conflict> conflictsBySubject(const std::vector<Conflict>& conflicts) {
    std::map<std::string, Conflict> bySubject;
    for (const Conflict& conflict : conflicts) {
        std::string subject;
        for (const std::string& key : conflict.place) {
            subject.append(subject.empty() ? "" : "/").append(key);
        }
        // An earlier merge may have left one at the same place.
        while (bySubject.contains(subject)) {
            subject += '\'';
        }
        bySubject.emplace(std::move(subject), conflict);
    }
    return bySubject;
}

/// A file in the folder that the paths in the level's own conflicts start from.
std::filesystem::path anchorOfConflicts(const Settings& settings) { return settings.conflictsFolder / "level.zones"; }

/// Gives the thing that is now called `present` the chosen name, by the edit that takes its users along.
void settleName(Edit& edit, const merging::NameSet& set, const std::string& present, const Entry& chosen,
                const std::filesystem::path& file) {
    if (!chosen || !chosen->as<std::string>() || chosen->text() == present) {
        return;
    }
    // Earlier fixes in this edit may have renamed other things.
    LevelVersion now{{.settings = edit.currentSettings()}, file};
    edit.zones.forEach([&](Slot slot, const Zone& zone) { now.level.zones.put(slot, std::make_shared<Zone>(zone)); });
    edit.probes.forEach(
        [&](Slot slot, const Probe& probe) { now.level.probes.put(slot, std::make_shared<Probe>(probe)); });
    // Layers can be joined. Nothing else can share a name.
    const std::string name =
        set.kind == merging::Named::Layer ? chosen->text() : merging::freeName(chosen->text(), namesIn(now, set));
    const Change change = rename(now, set, {{present, name}});
    for (const Swap<Zone>& swap : change.zones) {
        edit.zones.modify(swap.slot) = *swap.after;
    }
    for (const Swap<Probe>& swap : change.probes) {
        edit.probes.modify(swap.slot) = *swap.after;
    }
    edit.settings() = now.level.settings;
}

/// Settles `conflict` in `tree`, and hands the result to `store`.
void settle(Edit& edit, const Value& tree, const Conflict& conflict, Choice choice,
            const std::function<void(const Entry&)>& store) {
    const std::optional<merging::NameSet> set = merging::nameSetAt(conflict.place);
    const std::filesystem::path file = anchorOfConflicts(edit.currentSettings());
    store(merging::resolved(tree, conflict, set ? Choice::Present : choice));
    if (set && choice != Choice::Present) {
        const merging::Place& place = conflict.place;
        settleName(edit, *set, place.size() == 2 ? tree["id"].text() : place[place.size() - 2],
                   choice == Choice::Ours ? conflict.ours : conflict.theirs, file);
    }
}

template <class Item>
void resolveInItem(Edit& edit, Draft<Item>& items, Slot slot, const Problem& problem, Choice choice) {
    if (!items.has(slot)) {
        return;
    }
    const auto conflicts = conflictsBySubject(items[slot].conflicts);
    const auto conflict = conflicts.find(problem.subject);
    if (conflict == conflicts.end()) {
        return;
    }
    settle(edit, merging::treeOf(items[slot]), conflict->second, choice, [&](const Entry& tree) {
        const merging::Notes& notes = conflict->second.notes;
        if (tree) {
            merging::readTree(*tree, items.modify(slot));
        } else if (std::is_same_v<Item, Zone> && !(notes.ours.empty() && notes.theirs.empty())) {
            edits::removeZones(edit, {&slot, 1}); // What relies on it was kept with it.
        } else {
            items.remove(slot);
        }
    });
}

void resolveInSettings(Edit& edit, const Problem& problem, Choice choice) {
    Settings& settings = edit.settings();
    const auto conflicts = conflictsBySubject(settings.conflicts);
    const auto conflict = conflicts.find(problem.subject);
    if (conflict == conflicts.end()) {
        return;
    }
    const std::filesystem::path file = anchorOfConflicts(settings);
    settle(edit, merging::treeOf(settings, file), conflict->second, choice, [&](const Entry& tree) {
        Settings next = merging::settingsFromTree(tree.value_or(Value()), file);
        // The level holds only the path of its shared types, whose edits may not be saved yet.
        if (next.sharedTypes && settings.sharedTypes && next.sharedTypes->file == settings.sharedTypes->file) {
            next.sharedTypes = settings.sharedTypes;
        }
        if (next.map && settings.map) {
            next.map->seen = settings.map->seen;
        }
        settings = std::move(next);
    });
}

template <Choice Chosen> void resolveConflict(Edit& edit, const Problem& problem) {
    try {
        if (problem.probe) {
            resolveInItem(edit, edit.probes, *problem.probe, problem, Chosen);
        } else if (!problem.zones.empty()) {
            resolveInItem(edit, edit.zones, problem.zones.front(), problem, Chosen);
        } else {
            resolveInSettings(edit, problem, Chosen);
        }
    } catch (const FileError&) {
        return; // A record that was edited by hand holds a value that can't go there. The other fixes still work.
    }
}

const Fix keepOurs{"Keep Ours", resolveConflict<Choice::Ours>};
const Fix takeTheirs{"Take Theirs", resolveConflict<Choice::Theirs>};
const Fix keepPresent{"Keep As It Is Now", resolveConflict<Choice::Present>};

/// `blank` says where the problems are.
void reportConflicts(const Checking& checking, const std::vector<Conflict>& open, const Value& tree,
                     const Problem& blank) {
    const auto bySubject = conflictsBySubject(open);
    std::vector<std::pair<std::string, Conflict>> conflicts(bySubject.begin(), bySubject.end());
    // A new name changes the subjects of the conflicts inside the thing, so to settle all at once those come first.
    std::ranges::stable_sort(conflicts, {}, [](const auto& one) {
        const merging::Place& place = one.second.place;
        return merging::nameSetAt(place) ? std::pair(1, -std::ssize(place)) : std::pair(0, std::ptrdiff_t{0});
    });
    for (const auto& [subject, conflict] : conflicts) {
        Problem& problem = checking.found.emplace_back(blank);
        problem.setKind(kinds::mergeConflict);
        problem.message = merging::messageOf(conflict, tree);
        problem.subject = subject;
        problem.fixes = {&keepOurs, &takeTheirs};
        const Entry present = merging::presentValueOf(conflict, tree);
        const bool isWholeItem = conflict.place.size() == 1 && conflict.keys.empty();
        if (!isWholeItem && !conflict.isOrder && present != conflict.ours && present != conflict.theirs) {
            problem.fixes.push_back(&keepPresent);
        }
    }
}

void findZoneConflicts(const Checking& checking, Slot slot) {
    if (const Zone& zone = checking.level.zones[slot]; !zone.conflicts.empty()) {
        reportConflicts(checking, zone.conflicts, merging::treeOf(zone), {.zones = {slot}});
    }
}

void findOtherConflicts(const Checking& checking) {
    if (const Settings& settings = checking.level.settings; !settings.conflicts.empty()) {
        reportConflicts(checking, settings.conflicts, merging::treeOf(settings, anchorOfConflicts(settings)), {});
    }
    checking.level.probes.forEach([&](Slot slot, const Probe& probe) {
        if (!probe.conflicts.empty()) {
            reportConflicts(checking, probe.conflicts, merging::treeOf(probe), {.probe = slot});
        }
    });
}

bool touchesConflicts(const LevelIndex&, const Change& change) {
    const auto hasAny = [](const auto& swap) {
        return (swap.before && !swap.before->conflicts.empty()) || (swap.after && !swap.after->conflicts.empty());
    };
    return hasAny(change.settings) || std::ranges::any_of(change.probes, hasAny);
}

} // namespace

extern const Check mergeConflictCheck{.topic = Topic::Merges,
                                      .rank = 1,
                                      .ofZone = findZoneConflicts,
                                      .ofLevel = findOtherConflicts,
                                      .isAffected = touchesConflicts};

} // namespace zonesmith::checks
