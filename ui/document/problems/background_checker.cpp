#include "background_checker.h"

#include "zonesmith/checks/level_checker.h"
#include "zonesmith/checks/problem_kinds.h"

#include <limits>
#include <new>
#include <utility>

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
        // The steps of a drag replace each other, or each would keep its copies of the zones until its turn.
        if (!pending_.empty() && pending_.back().zones.size() <= 2 * change.zones.size()) {
            pending_.back() = pending_.back().then(change);
        } else {
            pending_.push_back(change);
        }
    }
    wake_.notify_all();
}

void BackgroundChecker::recheckFiles() {
    {
        const std::lock_guard lock(mutex_);
        areFilesStale_ = true;
    }
    wake_.notify_all();
    if (std::exchange(isCurrent_, false)) {
        Q_EMIT recheckStarted();
    }
}

void BackgroundChecker::finish() {
    {
        std::unique_lock lock(mutex_);
        isAwaited_ = true;
        wake_.notify_all();
        wake_.wait(lock, [this] { return isIdle(); });
    }
    takeResult();
}

bool BackgroundChecker::becomesIdleWithin(std::chrono::milliseconds time) const {
    std::unique_lock lock(mutex_);
    return wake_.wait_for(lock, time, [this] { return isIdle(); });
}

void BackgroundChecker::takeResult() {
    FindingMap news;
    const bool wasCurrent = isCurrent_;
    {
        const std::lock_guard lock(mutex_);
        news.swap(news_);
        isCurrent_ = isIdle();
    }
    if (!news.empty()) {
        Q_EMIT found(news);
    }
    if (isCurrent_ && !wasCurrent) {
        Q_EMIT caughtUp();
    }
}

void BackgroundChecker::work(Level level) {
    {
        // A large level's first picture comes first.
        const std::chrono::milliseconds headStart(std::min<std::size_t>(level.zones.size() / 250, 1000));
        std::unique_lock lock(mutex_);
        if (wake_.wait_for(lock, headStart, [this] { return isStopping_ || isAwaited_; }) && isStopping_) {
            return;
        }
    }
    std::string failure;
    try {
        LevelIndex index(level);
        LevelChecker checker(index, Progress([this](double) { return !isStopping_; }));
        while (true) {
            FindingMap news = checker.takeNews();
            std::unique_lock lock(mutex_);
            news.merge(news_);
            news_ = std::move(news);
            QMetaObject::invokeMethod(this, &BackgroundChecker::takeResult, Qt::QueuedConnection);
            isWorking_ = false;
            wake_.notify_all();
            wake_.wait(lock, [this] { return isStopping_ || hasWorkWaiting(); });
            if (isStopping_) {
                return;
            }
            isWorking_ = true;
            const std::vector<Change> changes = std::exchange(pending_, {});
            const bool areFilesStale = std::exchange(areFilesStale_, false);
            lock.unlock();

            Change all;
            for (const Change& change : changes) {
                all = all.then(change);
            }
            if (!all.empty()) {
                all.applyTo(level);
                index.update(all);
                checker.update(all);
            }
            if (areFilesStale) {
                checker.recheckFiles();
            }
        }
    } catch (const Cancelled&) {
        return;
    } catch (const std::bad_alloc&) {
        level = {};
        failure = "there is not enough memory";
    } catch (const std::exception& error) {
        failure = error.what();
    }

    const Problem gaveUp{.kind = &kinds::notChecked,
                         .message =
                             "This level is no longer being checked: " + failure + ". Save it and open it again."};
    std::unique_lock lock(mutex_);
    news_[{FindingKey::Of::Level, std::numeric_limits<std::uint32_t>::max()}] =
        std::make_shared<std::vector<Problem>>(1, gaveUp);
    // Those who wait for the checks must still be let go.
    while (!isStopping_) {
        pending_.clear();
        areFilesStale_ = false;
        isWorking_ = false;
        QMetaObject::invokeMethod(this, &BackgroundChecker::takeResult, Qt::QueuedConnection);
        wake_.notify_all();
        wake_.wait(lock, [this] { return isStopping_ || hasWorkWaiting(); });
    }
}

} // namespace zonesmith
