#include "disk_changes.h"
#include "problems_panel.h"
#include "safety_support.h"
#include "zonesmith/model/level_file.h"

#include <QAbstractItemView>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace zonesmith::test {

class DiskChangesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view newerLevel = "{\"format\": \"zonesmith-level\", \"version\": 2}";

    std::unique_ptr<EditorDriver> ui_;
    QString path_;
    QTimer* watch_ = nullptr;

    void writeElsewhere(const Level& level) const { saveLevel(level, pathFromQt(path_)); }
    [[nodiscard]] std::size_t zonesOnDisk() const { return readLevelFile(pathFromQt(path_)).zones.size(); }

    void letItLook() const {
        const QSignalSpy looks(watch_, &QTimer::timeout);
        watch_->start(1);
        QVERIFY(QTest::qWaitFor([&] { return looks.size() >= 4; }, 20'000));
        watch_->stop();
    }

    void saveFailsWith(const QString& cause) {
        const std::string before = bytesOf(path_);
        ui_->answerMessage("OK");
        ui_->key("Ctrl+S");
        QVERIFY2(ui_->lastMessage().contains(cause), qPrintable(ui_->lastMessage()));
        QCOMPARE(bytesOf(path_), before);
        QCOMPARE(filesIn(ui_->file("")), QStringList{"town.zones"});
        QCOMPARE(ui_->level().zones.size(), 3U);
        QVERIFY(ui_->window().isWindowModified());
    }

private Q_SLOTS:
    void init() {
        ui_ = std::make_unique<EditorDriver>();
        path_ = ui_->file("town.zones");
        writeElsewhere(levelOfCircles(2));
        QVERIFY(ui_->editor().files.open(path_));
        watch_ = ui_->window().findChild<DiskWatch*>()->findChild<QTimer*>();
        QVERIFY(watch_->isActive());
        watch_->stop();
        ui_->canvas().lookAt({200, 200}, 1);
    }

    void cleanup() { ui_.reset(); }

    void reloadsAnUneditedLevelKeepingViewAndSelection() {
        ui_->click({100, 100});
        Level pulled;
        pulled.zones.append({.id = "first", .shape = Shape::circle({900, 900}, 5)});
        levelOfCircles(2).zones.forEach([&](Slot, const Zone& zone) { pulled.zones.append(zone); });
        pulled.probes.append({.id = "p", .at = {1, 2}});
        pulled.settings.precision = 0.5;
        writeElsewhere(pulled);
        letItLook();
        QCOMPARE(formatLevel(ui_->level(), pathFromQt(path_)), bytesOf(path_));
        QVERIFY(!ui_->document().isModified());
        QVERIFY(ui_->canvas().camera().center == Vec2({200, 200}));
        QVERIFY(ui_->document().selection() == Selection{.zones = {2}});

        ui_->key("Ctrl+N");
        writeElsewhere(levelOfCircles(1));
        letItLook();
        QCOMPARE(ui_->editor().workspace.views()[0]->document().level().zones.size(), 1U);
    }

    void itsOwnSaveIsNoChange() {
        drawTriangle(*ui_);
        ui_->key("Ctrl+S");
        drawTriangle(*ui_);
        ui_->answerMessage("Reload");
        letItLook();
        QCOMPARE(ui_->lastMessage(), QString());
        QCOMPARE(ui_->level().zones.size(), 4U);
    }

    void asksWhenThereAreEditsAndReloadingUndoes() {
        drawTriangle(*ui_);
        writeElsewhere(levelOfCircles(5));
        ui_->answerMessage("Reload");
        letItLook();
        QCOMPARE(ui_->level().zones.size(), 5U);
        QVERIFY(!ui_->document().isModified());
        ui_->key("Ctrl+Z");
        QCOMPARE(ui_->level().zones.size(), 3U);
        QVERIFY(ui_->document().isModified());
        ui_->run("reload");
        QCOMPARE(ui_->level().zones.size(), 5U);
    }

    void savingOverAChangeAsks() {
        drawTriangle(*ui_);
        writeElsewhere(levelOfCircles(5));
        ui_->answerMessage("Keep Mine");
        letItLook();
        QVERIFY(ui_->lastMessage().contains("unsaved changes"));
        ui_->answerMessage("Cancel");
        ui_->key("Ctrl+S");
        QCOMPARE(zonesOnDisk(), 5U);
        ui_->answerMessage("Overwrite");
        ui_->key("Ctrl+S");
        QCOMPARE(zonesOnDisk(), 3U);
    }

    void aDeletedFileLeavesTheLevelModifiedUntilItIsBack() {
        QVERIFY(QFile::remove(path_));
        letItLook();
        QVERIFY(ui_->document().isModified());
        QCOMPARE(ui_->level().zones.size(), 2U);
        writeElsewhere(levelOfCircles(4));
        letItLook();
        QCOMPARE(ui_->level().zones.size(), 4U);
        QVERIFY(!ui_->document().isModified());
        QVERIFY(QFile::remove(path_));
        ui_->key("Ctrl+S");
        QCOMPARE(zonesOnDisk(), 4U);
    }

    void aBrokenVersionLeavesTheLevelAlone() {
        writeFileAtomically(pathFromQt(path_), "{\n\"format\": ");
        ui_->answerMessage("OK");
        letItLook();
        QVERIFY2(ui_->lastMessage().contains("town.zones: line"), qPrintable(ui_->lastMessage()));
        QCOMPARE(ui_->level().zones.size(), 2U);
        writeElsewhere(levelOfCircles(4));
        letItLook();
        QCOMPARE(ui_->level().zones.size(), 4U);
    }

    void aNewerFileIsNeitherOpenedNorReplaced() {
        drawTriangle(*ui_);
        writeFileAtomically(pathFromQt(path_), newerLevel);
        saveFailsWith("newer version");

        const QString other = ui_->file("other.zones");
        writeFileAtomically(pathFromQt(other), newerLevel);
        ui_->answerMessage("OK");
        QVERIFY(!ui_->editor().files.open(other));
        QVERIFY(ui_->lastMessage().contains("format version 2"));
        ui_->chooseFile(other);
        ui_->answerMessage("Yes");
        ui_->answerMessage("OK");
        ui_->run("saveAs");
        QVERIFY(ui_->lastMessage().contains("not replaced"));
        QCOMPARE(bytesOf(other), newerLevel);
    }

    void duplicateIdsOpenWithAFix() {
        const QString copied = ui_->file("copied.zones");
        writeFileAtomically(pathFromQt(copied), toQt(bytesOf(path_)).replace("\"z1\"", "\"z0\"").toStdString());
        QVERIFY(ui_->editor().files.open(copied));
        QCOMPARE(ui_->problemCodes(), QStringList{"duplicate-id"});
        const QList<ProblemsPanel*> panels = ui_->window().findChildren<ProblemsPanel*>();
        const auto panel = std::ranges::find_if(panels, &QWidget::isVisible);
        QVERIFY(panel != panels.end());
        auto* list = (*panel)->findChild<QAbstractItemView*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
        QCoreApplication::processEvents();
        QVERIFY(clickButton(**panel, "Give the Copies Fresh Ids"));
        QCOMPARE(ui_->problemCodes(), QStringList());
        QCOMPARE(ui_->level().zones[0].id, "z0");
        QCOMPARE(ui_->level().zones.size(), 2U);
    }

    void aFullDiskKeepsTheFileAndTheEdits() {
#ifdef Q_OS_UNIX
        drawTriangle(*ui_);
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{100, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        saveFailsWith("town.zones: can't be written");
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        ui_->key("Ctrl+S");
        QCOMPARE(zonesOnDisk(), 3U);
#else
        QSKIP("Needs a Unix limit on file size");
#endif
    }

    void aReadOnlyFileOrFolderKeepsTheFileAndTheEdits() {
#ifdef Q_OS_UNIX
        namespace fs = std::filesystem;
        drawTriangle(*ui_);
        const fs::path file = pathFromQt(path_);
        const bool isRoot = getuid() == 0;
        const auto restore = qScopeGuard([&] {
            QVERIFY(!isRoot || setreuid(0, 0) == 0);
            fs::permissions(file.parent_path(), fs::perms::owner_all);
        });
        fs::permissions(file, fs::perms(0444));
        fs::permissions(file.parent_path(), fs::perms::all);
        // Permissions do not bind root. The file is checked as the real user, and the folder as the effective one.
        constexpr uid_t nobody = 65534;
        if (isRoot && setreuid(nobody, 0) != 0) {
            QSKIP("Can't become another user");
        }
        saveFailsWith("the file is read-only");
        fs::permissions(file, fs::perms(0666));
        fs::permissions(file.parent_path(), fs::perms(0555));
        QVERIFY(!isRoot || setreuid(0, nobody) == 0);
        saveFailsWith("town.zones: can't be written");
#else
        QSKIP("Needs Unix permissions");
#endif
    }
};

ZONESMITH_SUITE(DiskChangesTest)

} // namespace zonesmith::test

#include "disk_changes_test.moc"
