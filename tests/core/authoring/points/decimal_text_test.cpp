#include "suites.h"
#include "zonesmith/authoring/points/decimal_text.h"

using namespace zonesmith;

class DecimalTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheNearestDouble() {
        QVERIFY(parseDecimal("-1.5e2") == -150.0);
        QVERIFY(parseDecimal("9007199254740993.0000000000000000001") == 9007199254740994.0);
        QVERIFY(parseDecimal("0e999") == 0.0);
        QVERIFY(parseDecimal("inf") == HUGE_VAL);
    }

    void refusesWhatIsNoNumberOrOutOfRange() {
        for (const char* bad : {"", " 1", "1 ", "+1", "1,5", "0x10", "1e999", "-1e999", "0.01e-999"}) {
            QVERIFY2(!parseDecimal(bad), bad);
        }
    }

    void takesOnlyTheNumber() {
        std::string_view text = "1e999,2.5e,x";
        QVERIFY(!takeDecimal(text) && text == ",2.5e,x");
        QVERIFY(!takeDecimal(text) && text == ",2.5e,x");
        text.remove_prefix(1);
        QVERIFY(takeDecimal(text) == 2.5 && text == "e,x");
    }
};

ZONESMITH_SUITE(DecimalTextTest)
#include "decimal_text_test.moc"
