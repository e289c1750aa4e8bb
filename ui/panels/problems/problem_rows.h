#pragma once

#include "conversions.h"
#include "icons.h"
#include "theme.h"
#include "zonesmith/checks/problem.h"

#include <QStringList>

#include <algorithm>

// What the lists of a level's problems and of a game's have in common.
namespace zonesmith {

[[nodiscard]] inline QIcon severityIcon(bool isError) {
    return isError ? icon("error", themeColors().error) : icon("warning", themeColors().warning);
}

/// Each word must be in its message, kind or severity, or in `place`.
[[nodiscard]] inline bool hasWords(const Problem& problem, const QStringList& words, const QString& place = {}) {
    if (words.isEmpty()) {
        return true;
    }
    const QString text = QStringList{place, toQt(problem.message), toQt(problem.kind->title), toQt(problem.kind->code),
                                     toQt(nameOf(problem.severity))}
                             .join(' ');
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace zonesmith
