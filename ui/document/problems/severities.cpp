#include "severities.h"

#include "document.h"

#include <QCoreApplication>

namespace zonesmith {

QString severityText(std::optional<Severity> severity) {
    if (!severity) {
        return Document::tr("Off");
    }
    return *severity == Severity::Error ? Document::tr("Error") : Document::tr("Warning");
}

QString checkTitle(std::string_view code) {
    const ProblemKind* kind = findAdjustableKind(code);
    return kind ? QCoreApplication::translate("Check", std::string(kind->title).c_str()) : toQt(code);
}

std::optional<Severity> severityOf(const Rules& rules, const ProblemKind& kind) {
    if (const auto chosen = rules.severities.find(kind.code); chosen != rules.severities.end()) {
        return chosen->second;
    }
    return kind.severity;
}

void setSeverity(Rules& rules, const ProblemKind& kind, std::optional<Severity> severity) {
    if (severity == kind.severity) {
        rules.severities.erase(std::string(kind.code));
    } else {
        rules.severities[std::string(kind.code)] = severity;
    }
}

} // namespace zonesmith
