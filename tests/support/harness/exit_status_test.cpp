#include "suites.h"

#include <QProcess>

/// Runs itself again, as CTest would, with the environment choosing whether each row passes, skips or fails.
class ExitStatusTest : public QObject {
    Q_OBJECT

    static constexpr const char* variable = "ZONESMITH_TEST_OUTCOMES";
    QByteArray outcomes_ = qgetenv(variable);

private Q_SLOTS:
    void statusTellsTheWorstOutcome_data() {
        QTest::addColumn<QByteArray>("outcomes");
        QTest::addColumn<int>("status");
        QTest::newRow("all pass") << QByteArray("ppp") << 0;
        QTest::newRow("all skip") << QByteArray("sss") << 77;
        QTest::newRow("one skips") << QByteArray("psp") << 77;
        QTest::newRow("one skips and one fails") << QByteArray("sfp") << 1;
    }

    void statusTellsTheWorstOutcome() {
        if (!outcomes_.isEmpty()) {
            const char outcome = outcomes_.front();
            outcomes_ = outcomes_.mid(1) + outcome;
            if (outcome == 's') {
                QSKIP("As asked");
            }
            QCOMPARE(outcome, 'p');
            return;
        }
        QFETCH(const QByteArray, outcomes);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(variable, outcomes);
        QProcess again;
        again.setProcessEnvironment(environment);
        again.start(QCoreApplication::applicationFilePath(), {"exit_status_test"});
        QVERIFY(again.waitForFinished());
        QTEST(again.exitCode(), "status");
        QVERIFY(again.readAllStandardOutput().contains("Totals:"));
    }
};

ZONESMITH_SUITE(ExitStatusTest)
#include "exit_status_test.moc"
