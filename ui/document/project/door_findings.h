#pragma once

#include "job_runner.h"
#include "zonesmith/checks/game_checks.h"

#include <QObject>
#include <QTimer>

namespace zonesmith {

class Document;
struct Change;

/// An open level's share of what only a whole game shows: its doors, and its player's routes. The open project supplies
/// it for its levels, and any other level is taken for a game by itself.
class DoorFindings : public QObject {
    Q_OBJECT

public:
    explicit DoorFindings(Document& document);

    /// Whether they are of the present level.
    [[nodiscard]] bool isCurrent() const;
    /// Blocks until those of a level by itself are current.
    void finish();

    /// The level's number in the game that was checked.
    [[nodiscard]] std::size_t number() const { return number_; }
    /// Null unless it is the player's, and has been answered. It may be of the level as it was.
    [[nodiscard]] const AnsweredRoute* answerOf(const std::string& route) const;
    /// That one's, or else that of a route from another level which gets here. Null without one.
    [[nodiscard]] const play::Journey* journeyThrough(const Route* route) const;

    void setInProject(bool isInProject);
    void take(const GameReport& report, std::size_t level);

Q_SIGNALS:
    void found(const zonesmith::FindingMap& news);
    /// `isCurrent` may be different, though the level has not changed.
    void statusChanged();
    void routesAnswered();

private:
    void follow(const Change& change);
    void checkAlone();
    using Routes = std::vector<std::shared_ptr<const AnsweredRoute>>;
    void set(std::vector<Problem> problems, Routes routes = {}, std::size_t number = 0);

    Document* document_;
    std::vector<Problem> problems_;
    Routes routes_; ///< Of the whole game.
    std::size_t number_ = 0;
    bool isInProject_ = false;
    bool isCurrent_ = true;
    bool mayHaveDoors_ = true;
    QTimer pause_;
    JobRunner jobs_;
};

} // namespace zonesmith
