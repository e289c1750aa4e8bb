#pragma once

#include "zonesmith/checks/findings.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace zonesmith {

/// Runs a LevelChecker on its own thread, over its own copy of the level.
class BackgroundChecker : public QObject {
    Q_OBJECT

public:
    explicit BackgroundChecker(const Level& level);
    ~BackgroundChecker() override;

    /// Changes that arrive while it works are checked together.
    void update(const Change& change);
    /// Runs again the rules that read other files.
    void recheckFiles();

    /// Whether what it has `found` is of the present level.
    [[nodiscard]] bool isCurrent() const { return isCurrent_; }
    /// Blocks until it is current.
    void finish();
    /// Whether `finish` would now return at once. Any thread may ask.
    [[nodiscard]] bool becomesIdleWithin(std::chrono::milliseconds time) const;

Q_SIGNALS:
    /// What differs from before. It may be of an earlier state of the level.
    void found(const zonesmith::FindingMap& news);
    /// `isCurrent` has become true.
    void caughtUp();
    /// `isCurrent` has become false, though the level has not changed.
    void recheckStarted();

private:
    void work(Level level);
    void takeResult();
    // These two need the mutex.
    [[nodiscard]] bool hasWorkWaiting() const { return !pending_.empty() || areFilesStale_; }
    [[nodiscard]] bool isIdle() const { return !isWorking_ && !hasWorkWaiting(); }

    bool isCurrent_ = false;

    mutable std::mutex mutex_;
    mutable std::condition_variable wake_;
    std::vector<Change> pending_;
    FindingMap news_;
    bool areFilesStale_ = false;
    bool isAwaited_ = false;
    bool isWorking_ = true;
    std::atomic<bool> isStopping_ = false;
    std::thread thread_;
};

} // namespace zonesmith
