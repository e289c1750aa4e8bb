#pragma once

#include "folders.h"
#include "zonesmith/base/files.h"

#include <QString>
#include <QStringList>

namespace zonesmith::test {

/// Empty if `doc` quotes each stretch of `source` that lies between a line with "doc-begin" and one with "doc-end",
/// less the first marker's indentation. Otherwise says what is wrong. Paths are from the project's root.
///
///     QCOMPARE(snippetsMissingFrom("docs/games/loaders.md", "tests/resources/engines/lua/start.lua"), QString());
[[nodiscard]] inline QString snippetsMissingFrom(const char* doc, const char* source) {
    const auto read = [](const char* path) {
        return QString::fromStdString(readTextFile(sourceDir() / path)).remove(QLatin1Char('\r'));
    };
    const QString page = read(doc);
    QString snippet;
    qsizetype indent = -1;
    bool hasAny = false;
    for (const QString& line : read(source).split(QLatin1Char('\n'))) {
        if (line.contains(QLatin1String("doc-begin"))) {
            indent = line.indexOf(line.trimmed());
            snippet = QStringLiteral("\n");
        } else if (line.contains(QLatin1String("doc-end"))) {
            if (indent < 0 || snippet.trimmed().isEmpty() || !page.contains(snippet)) {
                return QStringLiteral("%1 lacks these lines of %2:%3").arg(doc, source, snippet);
            }
            indent = -1;
            hasAny = true;
        } else if (indent >= 0) {
            snippet += line.mid(indent) + QLatin1Char('\n');
        }
    }
    return hasAny && indent < 0 ? QString() : QStringLiteral("%1 lacks a doc-begin or a doc-end").arg(source);
}

} // namespace zonesmith::test
