#pragma once

#include <QWidget>

#include <optional>

class QLineEdit;
class QMenu;
class QToolButton;

namespace zonesmith {

class LevelListModel;
class MessageList;
class ProjectSession;

/// Lists the open project's levels, and opens them.
class LevelsPanel : public QWidget {
    Q_OBJECT

public:
    explicit LevelsPanel(ProjectSession& session, QWidget* parent = nullptr);

    /// Moves the highlight, and opens nothing.
    void highlight(std::optional<std::size_t> level);

Q_SIGNALS:
    /// For others to add what they can do with the level.
    void menuRequested(QMenu& menu, std::size_t level);

private:
    void reload();
    void filter();
    void showHighlight();
    void openCurrent();
    void showMenu(QPoint at);

    ProjectSession* session_;
    LevelListModel* model_;
    QLineEdit* query_;
    QToolButton* withProblems_;
    MessageList* list_;
    std::string highlighted_; ///< By name, as numbers change with the project.
};

} // namespace zonesmith
