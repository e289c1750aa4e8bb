#include "job_runner.h"
#include "suites.h"

#include <future>
#include <thread>

using namespace zonesmith;

class JobRunnerTest : public QObject {
    Q_OBJECT

    /// Not `std::latch`, which with MinGW can miss its call.
    struct Gate {
        void open() { opened.set_value(); }
        void wait() const { waited.wait(); }

        std::promise<void> opened;
        std::shared_future<void> waited = opened.get_future();
    };

    std::string told_;

    JobRunner::Job telling(const std::string& word) {
        return [this, word](const Progress&) -> JobRunner::Delivery { return [this, word] { told_ += word; }; };
    }

    JobRunner::Failure tellingTheCause() {
        return [this](const std::exception_ptr& failure) { told_ += "[" + causeOf(failure) + "]"; };
    }

    static JobRunner::Job endless(Gate& begun) {
        return [&begun](const Progress&) -> JobRunner::Delivery {
            reportProgress(1, 4);
            for (begun.open();; std::this_thread::yield()) {
                reportProgress(1, 4);
            }
        };
    }

private Q_SLOTS:
    void init() { told_.clear(); }

    void worksElsewhereAndDeliversHereInOrder() {
        const std::thread::id home = std::this_thread::get_id();
        JobRunner runner;
        runner.start(
            [&](const Progress&) -> JobRunner::Delivery {
                return [&, worker = std::this_thread::get_id()] {
                    told_ += worker != home && std::this_thread::get_id() == home ? "a" : "wrong thread";
                };
            },
            tellingTheCause());
        runner.start(telling("b"), tellingTheCause());
        runner.wait();
        QCOMPARE(told_, "");
        QTRY_COMPARE(told_, "ab");
    }

    void aFailureIsToldAndLaterJobsRun() {
        JobRunner runner;
        runner.start([](const Progress&) -> JobRunner::Delivery { throw std::bad_alloc(); }, tellingTheCause());
        runner.start(telling("a"), tellingTheCause());
        runner.finish();
        QCOMPARE(told_, "[there is not enough memory]a");
    }

    void cancelStopsWhatWasStartedAndNothingLater() {
        Gate begun;
        JobRunner runner;
        runner.start(endless(begun), tellingTheCause());
        runner.start(telling("dropped"), tellingTheCause());
        begun.wait();
        QCOMPARE(runner.share(), 0.25);
        QVERIFY(!runner.becomesIdleWithin({}));
        runner.cancel();
        runner.start(
            [this](const Progress& progress) {
                stopIfCancelled();
                return telling("later")(progress);
            },
            tellingTheCause());
        runner.finish();
        QCOMPARE(told_, "later");
    }

    /// A save that was past stopping must be known to have happened.
    void aJobThatEndsDespiteCancelDelivers() {
        Gate begun;
        Gate cancelled;
        JobRunner runner;
        runner.start(
            [&](const Progress& progress) {
                begun.open();
                cancelled.wait();
                return telling("saved")(progress);
            },
            tellingTheCause());
        begun.wait();
        runner.cancel();
        cancelled.open();
        runner.finish();
        QCOMPARE(told_, "saved");
    }

    void abandoningOrGoingDeliversNothing() {
        Gate begun;
        {
            JobRunner runner;
            runner.start(telling("abandoned"), tellingTheCause());
            runner.wait();
            runner.abandon();
            QCoreApplication::processEvents();
            runner.start(telling("gone"), tellingTheCause());
            runner.start(endless(begun), tellingTheCause());
            begun.wait();
        }
        QCoreApplication::processEvents();
        QCOMPARE(told_, "");
    }

    void aDeliveryMayStartAndFinishMore() {
        JobRunner runner;
        runner.start(
            [&](const Progress&) -> JobRunner::Delivery {
                return [&] {
                    told_ += "a";
                    runner.start(telling("c"), tellingTheCause());
                    runner.finish();
                };
            },
            tellingTheCause());
        runner.start(telling("b"), tellingTheCause());
        runner.finish();
        QCOMPARE(told_, "abc");
    }
};

ZONESMITH_SUITE(JobRunnerTest)
#include "job_runner_test.moc"
