#include "zonesmith/project/parallel.h"

#include "zonesmith/base/progress.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

namespace zonesmith {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> isStopping = false;
    std::exception_ptr failure;
    const auto unlessStopped = [&](const auto& step) {
        try {
            step();
        } catch (...) {
            if (!isStopping.exchange(true)) {
                failure = std::current_exception();
            }
        }
    };
    const auto takeWork = [&] {
        const Progress progress([&](double) { return !isStopping; });
        const ProgressScope scope(progress);
        for (std::size_t i = next++; i < count && !isStopping; i = next++, ++done) {
            unlessStopped([&] { work(i); });
        }
    };

    stopIfCancelled();
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min<std::size_t>(count, std::max(1U, std::thread::hardware_concurrency()))) {
        workers.push_back(std::async(std::launch::async, takeWork));
    }
    // This thread only reports, as its listener need not be safe on any other.
    for (const std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            unlessStopped([&] { reportProgress(done, count); });
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace zonesmith
