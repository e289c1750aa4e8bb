#include "job_runner.h"

#include <QCoreApplication>
#include <QEvent>

namespace zonesmith {

JobRunner::~JobRunner() {
    abandon();
    {
        const std::lock_guard lock(mutex_);
        isStopping_ = true;
    }
    wake_.notify_all();
    if (thread_) {
        thread_->wait();
        const std::lock_guard afterTheThread(mutex_); // For ThreadSanitizer, which can't see that wait.
    }
}

void JobRunner::start(Job job, Failure failed) {
    if (!thread_) {
        thread_.reset(QThread::create([this] { work(); }));
        constexpr unsigned stackAsOnLinux = 8U << 20U; // macOS would give it half a megabyte.
        thread_->setStackSize(stackAsOnLinux);
        thread_->start();
    }
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back({std::move(job), std::move(failed)});
    }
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
