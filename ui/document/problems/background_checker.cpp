#include "background_checker.h"

#include "job_runner.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QTimer>

#include <limits>
#include <utility>

namespace zonesmith {

class BackgroundChecker::Worker {
public:
    explicit Worker(Level level) : level_(std::move(level)) {}

    FindingMap check(const std::vector<Change>& changes, bool areFilesStale, const Progress& progress) {
        Change all;
        for (const Change& change : changes) {
            all = all.then(change);
        }
        all.applyTo(level_);
        if (!checker_) {
            index_ = std::make_unique<LevelIndex>(level_);
            checker_ = std::make_unique<LevelChecker>(*index_, progress);
            return checker_->takeNews();
        }
        if (!all.empty()) {
            index_->update(all);
            checker_->update(all);
        }
        if (areFilesStale) {
            checker_->recheckFiles();
        }
        return checker_->takeNews();
    }

private:
    Level level_;
    std::unique_ptr<LevelIndex> index_;
    std::unique_ptr<LevelChecker> checker_;
};

BackgroundChecker::BackgroundChecker(const Level& level)
    : worker_(std::make_unique<Worker>(level)), jobs_(std::make_unique<JobRunner>()) {
    // A large level's first picture comes first.
    const std::chrono::milliseconds headStart(std::min<std::size_t>(level.zones.size() / 250, 1000));
    QTimer::singleShot(headStart, this, &BackgroundChecker::startNow);
}

BackgroundChecker::~BackgroundChecker() { jobs_->abandon(); }

void BackgroundChecker::update(const Change& change) {
    isCurrent_ = false;
    // The steps of a drag replace each other, or each would keep its copies of the zones until its turn.
    if (!pending_.empty() && pending_.back().zones.size() <= 2 * change.zones.size()) {
        pending_.back() = pending_.back().then(change);
    } else {
        pending_.push_back(change);
    }
    startIfFree();
}

void BackgroundChecker::recheckFiles() {
    areFilesStale_ = true;
    startIfFree();
    if (std::exchange(isCurrent_, false)) {
        Q_EMIT recheckStarted();
    }
}

void BackgroundChecker::startIfFree() {
    if (hasStarted_ && jobsUnderWay_ == 0) {
        startNow();
    }
}

void BackgroundChecker::startNow() {
    if (!hasWorkWaiting()) {
        return;
    }
    hasStarted_ = true;
    ++jobsUnderWay_;
    jobs_->start(
        [this, changes = std::exchange(pending_, {}),
         areFilesStale = std::exchange(areFilesStale_, false)](const Progress& progress) -> JobRunner::Delivery {
            // If this throws, the worker goes, and with it its memory and its half-made state.
            std::unique_ptr<Worker> worker = std::move(worker_);
            FindingMap news = worker ? worker->check(changes, areFilesStale, progress) : FindingMap();
            worker_ = std::move(worker);
            return [this, news = std::move(news)] { take(news); };
        },
        [this](const std::exception_ptr& failure) { giveUp(causeOf(failure)); });
}

bool BackgroundChecker::becomesIdleWithin(std::chrono::milliseconds time) const {
    return jobs_->becomesIdleWithin(time);
}

void BackgroundChecker::finish() {
    startNow();
    jobs_->finish();
}

void BackgroundChecker::take(const FindingMap& news) {
    --jobsUnderWay_;
    startIfFree();
    isCurrent_ = jobsUnderWay_ == 0;
    if (!news.empty()) {
        Q_EMIT found(news);
    }
    if (isCurrent_) {
        Q_EMIT caughtUp();
    }
}

void BackgroundChecker::giveUp(const std::string& cause) {
    const Problem gaveUp{.kind = &kinds::notChecked,
                         .message = "This level is no longer being checked: " + cause + ". Save it and open it again."};
    const FindingKey last{FindingKey::Of::Level, std::numeric_limits<std::uint32_t>::max()};
    take({{last, std::make_shared<std::vector<Problem>>(1, gaveUp)}});
}

} // namespace zonesmith
