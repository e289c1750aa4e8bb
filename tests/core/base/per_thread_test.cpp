#include "suites.h"
#include "zonesmith/base/per_thread.h"

#include <thread>

using namespace zonesmith;

class PerThreadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachThreadHasItsOwnUntilItEnds() {
        struct Holder {
            std::shared_ptr<int> held;
        };
        const auto counted = std::make_shared<int>();
        for (int i = 0; i < 50; ++i) {
            std::thread([&] { ofThisThread<Holder>().held = counted; }).join();
        }
        QVERIFY(!ofThisThread<Holder>().held);
        QTRY_COMPARE(counted.use_count(), 1);
    }
};

ZONESMITH_SUITE(PerThreadTest)
#include "per_thread_test.moc"
