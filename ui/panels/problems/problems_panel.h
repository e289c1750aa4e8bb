#pragma once

#include "document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace zonesmith {

class MessageList;
class ProblemsModel;
class RowFixes;

/// Lists the level's problems by kind, jumps to them, and offers to fix or dismiss the highlighted one.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

    /// Goes to the next listed problem, or the previous.
    void step(bool forward);

Q_SIGNALS:
    /// A failed walk was clicked, and not only stepped over.
    void walkWanted();

private:
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] const Problem* current() const;
    QLayout* makeHeading();
    void reload();
    void followSelection();
    /// Moves the highlight without touching the canvas.
    void highlight(int row);
    void fold(bool open);
    void jumpToCurrent();
    void useCurrent();
    void showSummary();
    void showWhetherChecking();
    void showDismissedCount();
    void showFixes();
    /// To the current problem, or to all of its kind.
    void applyFix(const Fix& fix, bool toAll);
    void addSeverityMenu(QMenu& menu, const ProblemKind& kind);
    void showMenu(QPoint at);

    Document* document_;
    ProblemsModel* model_;
    MessageList* list_;
    RowFixes* fixes_;
    QLineEdit* query_;
    QLabel* summary_;
    QLabel* checking_;
    QPushButton* dismissed_;
    const ProblemKind* currentKind_ = nullptr;
    bool isOnHeading_ = false;
    bool hasJumped_ = false; ///< To the highlighted problem.
    bool syncing_ = false;
};

} // namespace zonesmith
