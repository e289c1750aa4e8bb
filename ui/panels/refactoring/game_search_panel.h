#pragma once

#include "job_runner.h"
#include "zonesmith/project/game_search.h"
#include "zonesmith/project/renaming.h"

#include <QWidget>

#include <memory>
#include <optional>

class QLabel;
class QLineEdit;

namespace zonesmith {

class CellModel;
class ProjectSession;
class RowTable;
struct GameReport;

/// Something in a game, known by name, as numbers and slots may not last.
struct NamedThing {
    Rename which; ///< Without its `to`.
    QString title;
};

/// The zones and markers of all levels that match a filter, or what refers to one thing. It follows every edit.
class GameSearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit GameSearchPanel(ProjectSession& session);
    ~GameSearchPanel() override;

    /// With no `query`, the last one stays.
    void search(const QString& query);
    /// To a zone or marker, a level or a type.
    void showReferences(const NamedThing& thing);

    /// Blocks until the list is that of the session's report.
    void finish() { jobs_.finish(); }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void list(const std::shared_ptr<const GameReport>& report, std::vector<Referrer> found);
    void goTo(int row);

    ProjectSession* session_;
    std::optional<NamedThing> target_;
    std::shared_ptr<const GameReport> listed_;
    std::vector<Referrer> found_;
    QLineEdit* field_;
    QLabel* summary_;
    CellModel* model_;
    RowTable* table_;
    JobRunner jobs_;
};

} // namespace zonesmith
