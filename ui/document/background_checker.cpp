#include "background_checker.h"

#include "zonesmith/checks/level_checker.h"

namespace zonesmith {

BackgroundChecker::BackgroundChecker(const Level& level) : thread_(&BackgroundChecker::work, this, level) {}

BackgroundChecker::~BackgroundChecker() {
    {
        const std::lock_guard lock(mutex_);
        isStopping_ = true;
    }
    wake_.notify_all();
    thread_.join();
}

void BackgroundChecker::update(const Change& change) {
    isCurrent_ = false;
    {
        const std::lock_guard lock(mutex_);
        pending_.push_back(change);
    }
    wake_.notify_all();
}

void BackgroundChecker::finish() {
    {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return !isWorking_ && pending_.empty(); });
    }
    takeResult();
}

bool BackgroundChecker::becomesIdleWithin(std::chrono::milliseconds time) const {
    std::unique_lock lock(mutex_);
    return wake_.wait_for(lock, time, [this] { return !isWorking_ && pending_.empty(); });
}

void BackgroundChecker::takeResult() {
    std::optional<std::vector<Problem>> result;
    const bool wasCurrent = isCurrent_;
    {
        const std::lock_guard lock(mutex_);
        result.swap(result_);
        isCurrent_ = !isWorking_ && pending_.empty();
    }
    if (result) {
        problems_ = std::move(*result);
        Q_EMIT problemsChanged();
    }
    if (isCurrent_ && !wasCurrent) {
        Q_EMIT caughtUp();
    }
}

void BackgroundChecker::work(Level level) {
    try {
        LevelIndex index(level);
        LevelChecker checker(index, Progress([this](double) { return !isStopping_; }));
        std::vector<Problem> reported;
        while (true) {
            std::vector<Problem> found = checker.problems();
            const bool differs = found != reported;
            reported = std::move(found);

            std::unique_lock lock(mutex_);
            if (differs) {
                result_ = reported;
            }
            QMetaObject::invokeMethod(this, &BackgroundChecker::takeResult, Qt::QueuedConnection);
            isWorking_ = false;
            wake_.notify_all();
            wake_.wait(lock, [this] { return isStopping_ || !pending_.empty(); });
            if (isStopping_) {
                return;
            }
            isWorking_ = true;
            const std::vector<Change> changes = std::exchange(pending_, {});
            lock.unlock();

            Change all;
            for (const Change& change : changes) {
                all = all.then(change);
            }
            all.applyTo(level);
            index.update(all);
            checker.update(all);
        }
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace zonesmith
