#pragma once

#include "document.h"
#include "zonesmith/exporting/targets.h"

#include <QCoreApplication>
#include <QStringList>

class QWidget;

namespace zonesmith {

/// Runs a level's export targets, and says what came of it.
class ExportRunner {
    Q_DECLARE_TR_FUNCTIONS(ExportRunner)

public:
    ExportRunner(Document& document, QWidget* parent) : document_(&document), parent_(parent) {}

    /// `showProblems` is called when shape errors stand in the way.
    void runAll(const std::function<void()>& showProblems);
    /// A failure opens a message once. While it stays the same, only the status bar repeats it.
    void runAfterSave();

private:
    void run(WhichTargets which);
    /// The level gets the doors that its project reads, and the index and loaders are written too.
    [[nodiscard]] std::vector<ExportOutcome> runWithProject(WhichTargets which);
    [[nodiscard]] QString summary() const;

    Document* document_;
    QWidget* parent_;
    QStringList written_;
    QStringList errors_;
    QStringList warnings_;
    bool hasShapeErrors_ = false;
    bool isCancelled_ = false;
};

} // namespace zonesmith
