#pragma once

#include "document.h"
#include "zonesmith/play/way.h"
#include "zonesmith/routes/walk_logic.h"

#include <QElapsedTimer>
#include <QTimer>

namespace zonesmith {

/// The walk on show, what it fires, and how far along it the body is.
///
/// It is either one of the level's walks or the *trail*: the unsaved path that the Walk tool has led the body along.
class WalkPlayer : public QObject {
    Q_OBJECT

public:
    /// From an enter to its exit, or to the end of the path.
    struct Visit {
        Slot zone = 0;
        double from = 0;
        double to = 0;
        bool isMissed = false;
        bool endsByTeleport = false; ///< Then the body is elsewhere at `to`.
    };

    /// A line of the log.
    struct Happening {
        bool isFiring = false;
        std::size_t number = 0; ///< Among the firings, or the events.
        double along = 0;
    };

    explicit WalkPlayer(Document& document);

    /// By its place in the level's list.
    void choose(std::size_t number);
    /// If `problem` is a failed walk, shows that walk where it first differs. If it has a way, plays its ghost.
    void showFailure(const Problem& problem);
    void setTrail(MeasuredPath trail);
    /// Makes the share of a player's way that lies in this level the trail, which then plays at the pace of its ticks.
    /// `level` is this one's number in the way's game.
    void showGhost(const play::Way& way, std::size_t level, std::vector<std::string> flags);
    /// Starts a trail if there is none.
    void extendTrail(Vec2 to, bool isTeleport = false);
    void clear() { setTrail({}); }

    [[nodiscard]] std::optional<std::size_t> chosen() const { return chosen_; }
    /// Null unless one of the level's is on show.
    [[nodiscard]] const Walk* walk() const;
    [[nodiscard]] bool isEmpty() const { return path_.positions().empty(); }
    [[nodiscard]] bool hasTrail() const { return !chosen_ && !isEmpty(); }
    [[nodiscard]] bool isGhost() const { return !ghostTicks_.empty(); }
    [[nodiscard]] bool goesElsewhere() const { return isGhost() && ghostGoesElsewhere_; }
    [[nodiscard]] const MeasuredPath& path() const { return path_; }
    [[nodiscard]] double radius() const;
    [[nodiscard]] Vec2 box() const { return walk() ? walk()->box : trailBox_; }
    [[nodiscard]] BodyShape body() const { return {box() * 0.5, radius()}; }
    [[nodiscard]] const std::vector<std::string>& startFlags() const { return walk() ? walk()->flags : trailFlags_; }
    /// For trails, and for the walks that are added from now on.
    void setTrailBox(Vec2 box);
    [[nodiscard]] Vec2 trailBox() const { return trailBox_; }
    void setTrailFlags(std::vector<std::string> flags);
    /// At the end of the path.
    [[nodiscard]] GameState lastState() const;
    /// The game's top speed, or a stroll when the level does not give one.
    [[nodiscard]] double speed() const;
    [[nodiscard]] double pixelsPerTick() const;
    // A ghost keeps its own pace, and anything else goes at `speed`.
    [[nodiscard]] double secondsAt(double along) const;
    [[nodiscard]] double alongAt(double seconds) const;

    [[nodiscard]] const std::vector<WalkEvent>& events() const { return events_; }
    [[nodiscard]] const std::vector<Visit>& visits() const { return visits_; }
    /// The number of the first event that is not as expected. One past the last, if more were expected.
    [[nodiscard]] std::optional<std::size_t> firstDifference() const { return firstDifference_; }

    [[nodiscard]] const std::vector<WalkFiring>& firings() const { return firings_; }
    /// As `firstDifference`, among the firings.
    [[nodiscard]] std::optional<std::size_t> firstWrongFiring() const { return firstWrongFiring_; }
    /// Events and firings, in order.
    [[nodiscard]] const std::vector<Happening>& log() const { return log_; }

    void setSampling(bool on);
    [[nodiscard]] bool isSampling() const { return isSampling_; }
    /// Always false while sampling is off.
    [[nodiscard]] bool isMissed(std::size_t event) const { return missed_[event]; }

    /// In pixels along the path.
    [[nodiscard]] double position() const { return position_; }
    /// How many lines of the log lie at or before the position.
    [[nodiscard]] std::size_t firedCount() const;
    /// Pauses.
    void seek(double along);
    void setPlaying(bool on);
    [[nodiscard]] bool isPlaying() const { return frames_.isActive(); }

Q_SIGNALS:
    /// The walk or its events. `moved` follows.
    void changed();
    /// The position, or whether it is playing.
    void moved();
    void walkChosen();

private:
    void follow(const Change& change);
    void retrace();
    void publish();
    void traceLogic();
    void advance();

    Document* document_;
    std::optional<std::size_t> chosen_;
    std::string chosenId_;
    MeasuredPath path_;
    std::vector<WalkEvent> events_;
    std::vector<WalkFiring> firings_;
    std::vector<Happening> log_;
    std::optional<std::size_t> firstWrongFiring_;
    Vec2 trailBox_;
    std::vector<std::string> trailFlags_;
    std::vector<bool> missed_;
    std::vector<Visit> visits_;
    std::optional<std::size_t> firstDifference_;
    bool isSampling_ = false;
    double position_ = 0;
    std::vector<double> ghostTicks_; ///< The position at each. Empty for any other trail.
    double ghostTick_ = 0;
    bool ghostGoesElsewhere_ = false;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

} // namespace zonesmith
