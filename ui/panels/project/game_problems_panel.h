#pragma once

#include "game_problems_model.h"

#include <QWidget>

#include <functional>
#include <map>

class QComboBox;
class QLabel;
class QLineEdit;

namespace zonesmith {

class MessageList;
class ProjectSession;
class RowFixes;

/// Something to do about a finding.
struct Cure {
    QString label;
    std::function<void()> apply;
};

/// Lists the problems of the whole game, jumps to either end of one, and offers its cures.
class GameProblemsPanel : public QWidget {
    Q_OBJECT

public:
    using Cures = std::function<std::vector<Cure>(const GameProblem&)>;

    explicit GameProblemsPanel(ProjectSession& session, QWidget* parent = nullptr);

    void setCures(Cures cures) { curesOf_ = std::move(cures); }
    /// Goes to the next listed problem, or the previous.
    void step(bool forward);
    [[nodiscard]] const ProblemCount& count() const { return model_->countOfAll(); }

Q_SIGNALS:
    void relisted();
    void jumpRequested(const zonesmith::GameProblem& problem);

private:
    void reload();
    void openGroups();
    void highlightAgain(const QString& group, const QString& finding, int row);
    void showSummary();
    void showCures();
    void jumpToCurrent();
    void showMenu(QPoint at);

    ProjectSession* session_;
    GameProblemsModel* model_;
    QLineEdit* query_;
    QComboBox* grouping_;
    QLabel* summary_;
    MessageList* list_;
    RowFixes* fixes_;
    Cures curesOf_;
    std::vector<Cure> cures_;
    std::map<QString, bool> toggled_; ///< The groups that the user has opened or closed.
    bool isReloading_ = false;
};

} // namespace zonesmith
