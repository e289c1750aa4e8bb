#pragma once

#include "zonesmith/checks/problem.h"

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

    /// The latest to arrive, which may be of an earlier state of the level.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    /// Whether `problems` is of the present level.
    [[nodiscard]] bool isCurrent() const { return isCurrent_; }
    /// Blocks until `problems` is of the present level.
    void finish();
    /// Whether `finish` would now return at once. Any thread may ask.
    [[nodiscard]] bool becomesIdleWithin(std::chrono::milliseconds time) const;

Q_SIGNALS:
    void problemsChanged();
    /// `isCurrent` has become true.
    void caughtUp();

private:
    void work(Level level);
    void takeResult();

    std::vector<Problem> problems_;
    bool isCurrent_ = false;

    mutable std::mutex mutex_;
    mutable std::condition_variable wake_;
    std::vector<Change> pending_;
    std::optional<std::vector<Problem>> result_;
    bool isWorking_ = true;
    std::atomic<bool> isStopping_ = false;
    std::thread thread_;
};

} // namespace zonesmith
