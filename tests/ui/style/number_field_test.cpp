#include "number_field.h"
#include "panel_input.h"
#include "suites.h"

#include <QApplication>
#include <QLineEdit>
#include <QShortcut>
#include <QSignalSpy>
#include <QVBoxLayout>

namespace zonesmith::test {

class NumberFieldTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QWidget> window_;
    NumberField* field_ = nullptr;
    QLineEdit* other_ = nullptr;
    QList<double> edits_;

    void turnWheel() {
        QWheelEvent wheel({5, 5}, field_->mapToGlobal(QPointF(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(field_, &wheel);
    }

private Q_SLOTS:
    void init() {
        window_ = std::make_unique<QWidget>();
        auto* layout = new QVBoxLayout(window_.get());
        layout->addWidget(other_ = new QLineEdit);
        layout->addWidget(field_ = new NumberField("Width"));
        field_->setValue(7);
        edits_.clear();
        connect(field_, &NumberField::edited, this, [this](double value) { edits_.append(value); });
        window_->show();
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }

    void cleanup() { window_.reset(); }

    void readsWhatIsTyped_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::newRow("dot") << "1.5" << "1.5";
        QTest::newRow("comma") << " -1,25 " << "-1.25";
        QTest::newRow("every digit") << "0.30000000000000004" << "0.30000000000000004";
        QTest::newRow("tiny") << "1e-40" << "0";
        for (const char* typed : {"wide", "", "nan", "inf", "1,000.5", "7.0"}) {
            QTest::newRow(typed) << typed << "7";
        }
    }

    void readsWhatIsTyped() {
        QFETCH(QString, typed);
        QFETCH(QString, shown);
        enterInto(*field_, typed);
        QCOMPARE(field_->text(), shown);
        QCOMPARE(edits_, shown == "7" ? QList<double>() : QList<double>{shown.toDouble()});
    }

    void leavingCommits() {
        typeOver(*field_, "9");
        QVERIFY(edits_.isEmpty());
        other_->setFocus();
        QCOMPARE(edits_, QList<double>{9});
    }

    void escapeRevertsToTheLatestValue() {
        const QSignalSpy escapes(new QShortcut(Qt::Key_Escape, window_.get()), &QShortcut::activated);
        typeOver(*field_, "9");
        field_->setValue(8);
        QCOMPARE(field_->text(), "9");
        QTest::keyClick(field_, Qt::Key_Escape);
        other_->setFocus();
        QCOMPARE(field_->text(), "8");
        QVERIFY(edits_.isEmpty());
        QVERIFY(escapes.isEmpty());
    }

    void undoIsTheWindowsUnlessTyping() {
        const QSignalSpy undos(new QShortcut(QKeySequence::Undo, window_.get()), &QShortcut::activated);
        typeOver(*field_, "9");
        QTest::keySequence(field_, QKeySequence::Undo);
        QCOMPARE(undos.size(), 0);
        enterInto(*field_, "9");
        QTest::keySequence(field_, QKeySequence::Undo);
        QCOMPARE(undos.size(), 1);
    }

    void keepsToItsRangeAndWholeNumbers() {
        field_->setRange(0, 10);
        field_->setWholeNumbers(true);
        enterInto(*field_, "2.6");
        enterInto(*field_, "99");
        QCOMPARE(edits_, (QList<double>{3, 10}));
    }

    void stepsWithoutNoise() {
        field_->setValue(0.2);
        field_->setStep(0.1);
        QTest::keyClick(field_, Qt::Key_Up);
        QCOMPARE(field_->text(), "0.3");
    }

    void theWheelNeedsFocus() {
        other_->setFocus();
        turnWheel();
        QVERIFY(edits_.isEmpty());
        field_->setFocus();
        turnWheel();
        QCOMPARE(edits_, QList<double>{8});
    }

    void mixedStaysUntilAValueIsTyped() {
        field_->setValue(std::nullopt);
        QCOMPARE(field_->findChild<QLineEdit*>()->placeholderText(), "Mixed");
        QTest::keyClick(field_, Qt::Key_Up);
        QTest::keyClick(field_, Qt::Key_Return);
        QVERIFY(edits_.isEmpty());
        enterInto(*field_, "7");
        QCOMPARE(edits_, QList<double>{7});
    }
};

ZONESMITH_SUITE(NumberFieldTest)

} // namespace zonesmith::test

#include "number_field_test.moc"
