#pragma once

#include "zonesmith/base/progress.h"

#include <QObject>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace zonesmith {

/// Runs jobs in order on a thread of its own, and hands their results back to the thread that it lives in.
///
/// A job takes a snapshot of what it needs: a level's copy shares its zones, and so costs little. The locks are the
/// standard library's, as ThreadSanitizer can't see Qt's.
class JobRunner : public QObject {
public:
    /// What a job has to do back home. May be empty.
    using Delivery = std::function<void()>;
    /// Its `reportProgress` goes to the `Progress` that it is given. A copy of that serves later jobs too.
    using Job = std::function<Delivery(const Progress&)>;
    /// Gets, back home, what a job threw other than Cancelled.
    using Failure = std::function<void(const std::exception_ptr&)>;

    JobRunner() = default;
    /// Abandons what is left.
    ~JobRunner() override;

    void start(Job job, Failure failed);

    /// Drops the jobs that wait, and asks the running one to stop. If it gets to its end all the same, it delivers.
    void cancel();
    /// Cancels and waits. Nothing that was started before is delivered.
    void abandon();
    /// Waits for all jobs, and delivers without the event loop.
    void finish();

    // Any thread may call these three.
    void wait() const;
    [[nodiscard]] bool becomesIdleWithin(std::chrono::milliseconds time) const;
    /// How much the latest job has done, from 0 to 1.
    [[nodiscard]] double share() const { return share_.load(std::memory_order_relaxed); }

private:
    struct Waiting {
        Job job;
        Failure failed;
    };

    void customEvent(QEvent* event) override;
    void work();
    [[nodiscard]] Delivery run(Waiting waiting);
    void deliver();
    /// Needs the mutex.
    [[nodiscard]] bool isIdle() const { return !isWorking_ && waiting_.empty(); }

    mutable std::mutex mutex_;
    mutable std::condition_variable wake_;
    std::deque<Waiting> waiting_;
    std::deque<Delivery> deliveries_;
    bool isWorking_ = false;
    bool isStopping_ = false;
    std::atomic<bool> isCancelled_ = false;
    std::atomic<double> share_ = 0;
    bool hasThread_ = false;
};

/// The cause of a job's failure, to go within a sentence.
[[nodiscard]] std::string causeOf(const std::exception_ptr& failure);

} // namespace zonesmith
