#pragma once

#include "zonesmith/checks/findings.h"

#include <QObject>

#include <chrono>

namespace zonesmith {

class JobRunner;

/// Runs a LevelChecker as jobs, over its own copy of the level.
class BackgroundChecker : public QObject {
    Q_OBJECT

public:
    explicit BackgroundChecker(const Level& level);
    ~BackgroundChecker() override;

    /// Changes that arrive while it works are checked together.
    void update(const Change& change);
    /// Runs again the checks that read other files.
    void recheckFiles();

    /// Whether what it has `found` is of the present level.
    [[nodiscard]] bool isCurrent() const { return isCurrent_; }
    /// Starts on all that waits, so that it gets done without the event loop.
    void startNow();
    /// Whether all that was started is done by then. Any thread may ask.
    [[nodiscard]] bool becomesIdleWithin(std::chrono::milliseconds time) const;
    /// Blocks until it is current.
    void finish();

Q_SIGNALS:
    /// What differs from before. It may be of an earlier state of the level.
    void found(const zonesmith::FindingMap& news);
    /// `isCurrent` has become true.
    void caughtUp();
    /// `isCurrent` has become false, though the level has not changed.
    void recheckStarted();

private:
    class Worker;

    void startIfFree();
    void take(const FindingMap& news);
    void giveUp(const std::string& cause);
    [[nodiscard]] bool hasWorkWaiting() const { return !hasStarted_ || !pending_.empty() || areFilesStale_; }

    std::vector<Change> pending_;
    bool areFilesStale_ = false;
    bool hasStarted_ = false;
    bool isCurrent_ = false;
    int jobsUnderWay_ = 0;
    std::unique_ptr<Worker> worker_; ///< Only jobs touch it. Null after one has failed.
    std::unique_ptr<JobRunner> jobs_;
};

} // namespace zonesmith
