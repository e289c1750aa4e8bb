#pragma once

#include "job_runner.h"
#include "zonesmith/checks/game_checks.h"

#include <QObject>
#include <QTimer>

namespace zonesmith {

class Document;
struct Change;

/// An open level's share of what only a whole game shows. The open project supplies it for its levels, and any other
/// level is taken for a game by itself.
class DoorFindings : public QObject {
    Q_OBJECT

public:
    explicit DoorFindings(Document& document);

    /// Whether they are of the present level.
    [[nodiscard]] bool isCurrent() const;
    /// Blocks until those of a level by itself are current.
    void finish();

    void setInProject(bool isInProject);
    void take(const GameReport& report, std::size_t level);

Q_SIGNALS:
    void found(const zonesmith::FindingMap& news);
    /// `isCurrent` may be different, though the level has not changed.
    void statusChanged();

private:
    void follow(const Change& change);
    void checkAlone();
    void set(std::vector<Problem> problems);

    Document* document_;
    std::vector<Problem> problems_;
    bool isInProject_ = false;
    bool isCurrent_ = true;
    bool mayHaveDoors_ = true;
    QTimer pause_;
    JobRunner jobs_;
};

} // namespace zonesmith
