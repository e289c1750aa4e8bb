#pragma once

#include "zonesmith/checks/checks.h"

#include <QStringList>

namespace zonesmith::test {

/// A level whose index and checker follow each edit, as in the editor.
struct CheckedLevel {
    Level level;
    LevelIndex index{level};
    Checker checker{index};

    bool apply(const Change& change) {
        change.applyTo(level);
        index.update(change);
        return checker.update(change);
    }

    template <class Make> bool edit(Make make) {
        Edit draft(level);
        make(draft);
        return apply(draft.finish());
    }

    void add(const char* id, const Shape& shape) {
        edit([&](Edit& draft) { draft.zones.add({.id = id, .shape = shape}); });
    }
    void add(const Probe& probe) {
        edit([&](Edit& draft) { draft.probes.add(probe); });
    }

    [[nodiscard]] Problem first() const { return checker.problems().at(0); }

    [[nodiscard]] QStringList fixLabels() const {
        QStringList labels;
        const Problem problem = first();
        for (const Fix* fix : problem.fixes) {
            labels << QString::fromStdString(std::string(fix->label));
        }
        return labels;
    }

    /// Applies a fix of the first problem.
    void fix(const char* label) {
        const Problem problem = first();
        edit([&](Edit& draft) {
            problem.fixes.at(static_cast<std::size_t>(fixLabels().indexOf(label)))->apply(draft, problem);
        });
    }
};

} // namespace zonesmith::test
