#pragma once

#include "job_runner.h"
#include "zonesmith/project/links.h"

#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace zonesmith {

class ConventionForm;
class ProjectSession;
class ScenesPage;

/// Edits how a project reads doors from its maps, and tries each change on the whole game. OK saves the project.
class ConventionsDialog : public QDialog {
    Q_OBJECT

public:
    /// The session's levels must have been read. `first` is the convention to show.
    ConventionsDialog(ProjectSession& session, std::size_t first, QWidget* parent = nullptr);

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* makeConventionsPage();
    [[nodiscard]] QBoxLayout* makeListButtons();
    /// None while the list is empty.
    [[nodiscard]] std::optional<std::size_t> current() const;
    /// After conventions came, went or moved.
    void relist(std::size_t chosen);
    void showCurrent();
    void moveCurrent(int by);
    void guessAgain();
    void scheduleTrial();
    void startTrial();
    void showTrial();
    void showExamples();

    ProjectSession* session_;
    Game game_;
    DoorConventions conventions_;
    std::optional<std::vector<Link>> links_; ///< None until the present conventions have been tried.
    QTabWidget* tabs_;
    QTreeWidget* list_;
    ConventionForm* form_;
    QTreeWidget* examples_;
    ScenesPage* scenes_;
    QCheckBox* neighbours_;
    QLabel* counts_;
    QPushButton* remove_ = nullptr;
    QPushButton* up_ = nullptr;
    QPushButton* down_ = nullptr;
    QTimer pause_;
    JobRunner trials_;
};

} // namespace zonesmith
