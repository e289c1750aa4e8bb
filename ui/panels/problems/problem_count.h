#pragma once

#include "zonesmith/checks/problem.h"

#include <QCoreApplication>

namespace zonesmith {

struct ProblemCount {
    Q_DECLARE_TR_FUNCTIONS(ProblemCount)

public:
    std::size_t errors = 0;
    std::size_t warnings = 0;

    void add(const Problem& problem) { ++(problem.severity == Severity::Error ? errors : warnings); }
    [[nodiscard]] std::size_t total() const { return errors + warnings; }

    /// "2 errors, 1 warning". Empty for none.
    [[nodiscard]] QString inWords() const {
        QStringList counts;
        if (errors > 0) {
            counts << (errors == 1 ? tr("1 error") : tr("%L1 errors").arg(errors));
        }
        if (warnings > 0) {
            counts << (warnings == 1 ? tr("1 warning") : tr("%L1 warnings").arg(warnings));
        }
        return counts.join(", ");
    }
};

} // namespace zonesmith
