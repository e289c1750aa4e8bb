#include "../../merging/conflict.h"
#include "../../merging/trees.h"
#include "../rule.h"
#include "zonesmith/format/conflict_keys.h"
#include "zonesmith/format/files.h"

namespace zonesmith::checks {
namespace {

using merging::Choice;
using merging::Conflict;
using merging::Entry;

/// The conflicts among some unknown keys, each under the subject of its problem.
std::map<std::string, Conflict> conflictsBySubject(const Object& unknown, const std::string& root) {
    std::map<std::string, Conflict> bySubject;
    for (Conflict& conflict : merging::conflictsIn(unknown, root)) {
        std::string subject;
        for (const std::string& key : conflict.place) {
            subject.append(subject.empty() ? "" : "/").append(key);
        }
        // An earlier merge may have left one at the same place.
        while (bySubject.contains(subject)) {
            subject += '\'';
        }
        bySubject.emplace(std::move(subject), std::move(conflict));
    }
    return bySubject;
}

/// A file in the folder that the paths in the level's own conflicts start from.
std::filesystem::path anchorOfConflicts(const Settings& settings) {
    const Value* folder = settings.unknown.find(conflictsFolderKey);
    return pathFromUtf8(folder ? folder->text() : "") / "level.zones";
}

template <class Item>
void resolveInItem(Draft<Item>& items, Slot slot, const char* root, const Problem& problem, Choice choice) {
    if (!items.has(slot)) {
        return;
    }
    const auto conflicts = conflictsBySubject(items[slot].unknown, root);
    if (const auto conflict = conflicts.find(problem.subject); conflict != conflicts.end()) {
        if (const Entry tree = resolved(merging::treeOf(items[slot]), conflict->second, choice)) {
            merging::readTree(*tree, items.modify(slot));
        } else {
            items.remove(slot);
        }
    }
}

void resolveInSettings(Settings& settings, const Problem& problem, Choice choice) {
    const auto conflicts = conflictsBySubject(settings.unknown, "level");
    if (const auto conflict = conflicts.find(problem.subject); conflict != conflicts.end()) {
        const std::filesystem::path file = anchorOfConflicts(settings);
        const Entry tree = resolved(merging::treeOf(settings, file), conflict->second, choice);
        Settings next = merging::settingsFromTree(tree.value_or(Value()), file);
        // The level holds only the path of its shared types, whose edits may not be saved yet.
        if (next.sharedTypes && settings.sharedTypes && next.sharedTypes->file == settings.sharedTypes->file) {
            next.sharedTypes = settings.sharedTypes;
        }
        settings = std::move(next);
    }
}

template <Choice Chosen> void resolveConflict(Edit& edit, const Problem& problem) {
    try {
        if (problem.probe) {
            resolveInItem(edit.probes, *problem.probe, "probe", problem, Chosen);
        } else if (!problem.zones.empty()) {
            resolveInItem(edit.zones, problem.zones.front(), "zone", problem, Chosen);
        } else {
            resolveInSettings(edit.settings(), problem, Chosen);
        }
    } catch (const FileError&) {
        return; // A record that was edited by hand holds a value that can't go there. The other fixes still work.
    }
}

const Fix keepOurs{"Keep Ours", resolveConflict<Choice::Ours>};
const Fix takeTheirs{"Take Theirs", resolveConflict<Choice::Theirs>};
const Fix keepPresent{"Keep As It Is Now", resolveConflict<Choice::Present>};

/// `blank` says where the problems are.
void reportConflicts(const Checking& checking, const Object& unknown, const char* root, const Value& tree,
                     const Problem& blank) {
    for (const auto& [subject, conflict] : conflictsBySubject(unknown, root)) {
        Problem& problem = checking.found.emplace_back(blank);
        problem.code = "merge-conflict";
        problem.message = messageOf(conflict, tree);
        problem.subject = subject;
        problem.fixes = {&keepOurs, &takeTheirs};
        const Entry present = merging::entryAt(tree, conflict.place);
        if (conflict.place.size() > 1 && !conflict.isOrder && present != conflict.ours && present != conflict.theirs) {
            problem.fixes.push_back(&keepPresent);
        }
    }
}

void findZoneConflicts(const Checking& checking, Slot slot) {
    if (const Zone& zone = checking.level.zones[slot]; zone.unknown.find(conflictsKey)) {
        reportConflicts(checking, zone.unknown, "zone", merging::treeOf(zone), {.zones = {slot}});
    }
}

void findOtherConflicts(const Checking& checking) {
    if (const Settings& settings = checking.level.settings; settings.unknown.find(conflictsKey)) {
        reportConflicts(checking, settings.unknown, "level", merging::treeOf(settings, anchorOfConflicts(settings)),
                        {});
    }
    checking.level.probes.forEach([&](Slot slot, const Probe& probe) {
        if (probe.unknown.find(conflictsKey)) {
            reportConflicts(checking, probe.unknown, "probe", merging::treeOf(probe), {.probe = slot});
        }
    });
}

bool touchesConflicts(const LevelIndex&, const Change& change) {
    const auto hasAny = [](const auto& swap) {
        return (swap.before && swap.before->unknown.find(conflictsKey)) ||
               (swap.after && swap.after->unknown.find(conflictsKey));
    };
    return hasAny(change.settings) || std::ranges::any_of(change.probes, hasAny);
}

} // namespace

extern const Rule mergeConflict{
    .ofZone = findZoneConflicts, .ofLevel = findOtherConflicts, .isAffected = touchesConflicts};

} // namespace zonesmith::checks
