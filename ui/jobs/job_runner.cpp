#include "job_runner.h"

#include <QCoreApplication>
#include <QEvent>
#include <QThreadPool>

#include <limits>
#include <utility>

namespace zonesmith {
namespace {

/// Its threads never end. With MinGW, one that has used Qt may crash as it does: see per_thread.h.
QThreadPool& workThreads() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setExpiryTimeout(-1);
        made->setMaxThreadCount(std::numeric_limits<int>::max()); // Each runner keeps one for as long as it lives.
        made->setStackSize(8U << 20U);                            // As on Linux; macOS gives half a megabyte.
        return made;
    }();
    return *pool;
}

} // namespace

JobRunner::~JobRunner() {
    abandon();
    std::unique_lock lock(mutex_);
    isStopping_ = true;
    wake_.notify_all();
    wake_.wait(lock, [this] { return !hasThread_; });
}

void JobRunner::start(Job job, Failure failed) {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(hasThread_, true)) {
        workThreads().start([this] { work(); });
    }
    waiting_.push_back({std::move(job), std::move(failed)});
    wake_.notify_all();
}

void JobRunner::cancel() {
    {
        const std::lock_guard lock(mutex_);
        waiting_.clear();
        isCancelled_ = true;
    }
    wake_.notify_all();
}

void JobRunner::abandon() {
    cancel();
    wait();
    const std::lock_guard lock(mutex_);
    deliveries_.clear();
}

void JobRunner::finish() {
    wait();
    deliver();
}

void JobRunner::wait() const {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return isIdle(); });
}

bool JobRunner::becomesIdleWithin(std::chrono::milliseconds time) const {
    std::unique_lock lock(mutex_);
    return wake_.wait_for(lock, time, [this] { return isIdle(); });
}

void JobRunner::customEvent(QEvent* /*event*/) { deliver(); }

void JobRunner::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return isStopping_ || !waiting_.empty(); });
        if (isStopping_) {
            hasThread_ = false;
            wake_.notify_all();
            return;
        }
        Waiting next = std::move(waiting_.front());
        waiting_.pop_front();
        isWorking_ = true;
        isCancelled_ = false;
        share_ = 0;

        lock.unlock();
        Delivery delivery = run(std::move(next));
        lock.lock();

        if (delivery) {
            deliveries_.push_back(std::move(delivery));
            QCoreApplication::postEvent(this, new QEvent(QEvent::User));
        }
        isWorking_ = false;
        wake_.notify_all();
    }
}

JobRunner::Delivery JobRunner::run(Waiting waiting) {
    const Progress progress([this](double share) {
        share_.store(share, std::memory_order_relaxed);
        return !isCancelled_;
    });
    const ProgressScope scope(progress);
    try {
        return waiting.job(progress);
    } catch (const Cancelled&) {
        return {};
    } catch (...) {
        return std::bind_front(std::move(waiting.failed), std::current_exception());
    }
}

void JobRunner::deliver() {
    // One at a time, as a delivery may itself call `finish` or `abandon`.
    while (true) {
        std::unique_lock lock(mutex_);
        if (deliveries_.empty()) {
            return;
        }
        const Delivery delivery = std::move(deliveries_.front());
        deliveries_.pop_front();
        lock.unlock();
        delivery();
    }
}

std::string causeOf(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        return "there is not enough memory";
    } catch (const std::exception& error) {
        return error.what();
    }
}

} // namespace zonesmith
