#pragma once

#include "document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QMenu;
class QPushButton;

namespace zonesmith {

class MessageList;
class ProblemsModel;

/// Lists the level's problems, jumps to them, and offers to fix or dismiss the highlighted one.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

private:
    struct FixButtons {
        QPushButton* one;
        QPushButton* all;
    };

    [[nodiscard]] const Problem* current() const;
    void reload();
    void followSelection();
    /// Moves the highlight without touching the canvas.
    void highlight(int row);
    void jumpToCurrent();
    void showSummary();
    void showWhetherChecking();
    void showFixes();
    void addFixButtons();
    void applyFix(std::size_t number, bool toAll);
    QLayout* makeRuleButtons();
    void showDismissedCount();
    void dismissCurrent();
    void addSeverityMenu(QMenu& menu, const ProblemKind& kind);
    void showMenu(QPoint at);

    Document* document_;
    ProblemsModel* model_;
    MessageList* list_;
    QLabel* summary_;
    QLabel* checking_;
    QGridLayout* fixGrid_;
    std::vector<FixButtons> fixButtons_;
    QPushButton* dismiss_ = nullptr;
    QPushButton* dismissed_ = nullptr;
    bool syncing_ = false;
};

} // namespace zonesmith
