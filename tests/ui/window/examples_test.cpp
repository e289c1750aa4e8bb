#include "editor_driver.h"
#include "folders.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

class ExamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensAnUntitledCopyInPlaceOfTheEmptyLevel() {
        EditorDriver driver;
        driver.run("example.harbour");
        QCOMPARE(driver.level().zones.size(),
                 readLevelFile(sourceDir() / "resources/examples/harbour.zones").zones.size());
        QCOMPARE(driver.document().path(), QString());
        QCOMPARE(driver.editor().workspace.count(), 1);
    }

    void aCopyExportsNothingBesideTheExample() {
        QVERIFY(!readLevelFile(sourceDir() / "resources/examples/crypt.zones").settings.exports.empty());
        EditorDriver driver;
        driver.run("example.crypt");
        driver.chooseFile(driver.file("mine.zones"));
        driver.key("Ctrl+S");
        const Level saved = readLevelFile(pathFromQt(driver.file("mine.zones")));
        QVERIFY(!saved.zones.empty());
        QVERIFY(saved.settings.exports.empty());
    }
};

ZONESMITH_SUITE(ExamplesTest)

} // namespace zonesmith::test

#include "examples_test.moc"
