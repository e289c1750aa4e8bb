#include "recovery.h"
#include "safety_support.h"
#include "zonesmith/model/level_file.h"

#include <QProcess>
#include <QThread>

#include <array>
#include <random>

namespace zonesmith::test {

class KillTest : public QObject {
    Q_OBJECT

    static constexpr int firstZones = 100;

    /// The last count that the child printed for each event and tab, as in "kept 1".
    using Counts = std::map<QByteArray, int>;

    static void start(QProcess& child, const QTemporaryDir& folder) {
        QDir(folder.path()).mkdir("levels");
        saveLevel(levelOfCircles(firstZones), pathFromQt(folder.filePath("levels/town.zones")));
        child.start(QCoreApplication::applicationDirPath() + "/test_busy_editor", {folder.path()});
    }

    static void takeLine(QProcess& child, Counts& counts) {
        const QByteArray line = child.readLine().trimmed();
        const qsizetype space = line.lastIndexOf(' ');
        counts[line.left(space)] = line.mid(space + 1).toInt();
    }

    static bool readUntil(QProcess& child, Counts& counts, const QByteArray& event, int count) {
        while (counts[event] < count) {
            // A child whose snapshots never come keeps printing edits.
            if (counts["edited 0"] > 5000 || (!child.canReadLine() && !child.waitForReadyRead(60'000))) {
                return false;
            }
            if (child.canReadLine()) {
                takeLine(child, counts);
            }
        }
        return true;
    }

    /// The number of edits in a level, or -1 if it is not exactly what that many give.
    static int editsIn(const Level& level, int before) {
        const int edits = static_cast<int>(level.zones.size()) - before;
        for (int number = 1; number <= edits; ++number) {
            const Zone& zone = level.zones[static_cast<Slot>(before + number - 1)];
            if (toQt(zone.id) != QString("e%1").arg(number) || zone.shape != Shape::circle({number * 30.0, -100}, 10)) {
                return -1;
            }
        }
        return edits;
    }

private Q_SLOTS:
    void aKillLosesNothingThatWasKeptOrSaved_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 100; ++seed) {
            QTest::addRow("%u", seed) << seed;
        }
    }

    void aKillLosesNothingThatWasKeptOrSaved() {
        QFETCH(const unsigned, seed);
        std::mt19937 random(seed);
        const QTemporaryDir folder;
        QProcess child;
        start(child, folder);
        Counts counts;
        const std::array<QByteArray, 5> events{"edited 0", "saving 0", "saving 0", "kept 0", "kept 1"};
        const QByteArray& event = events[random() % events.size()];
        QVERIFY(readUntil(child, counts, event, static_cast<int>(1 + random() % 8)));
        QThread::usleep(random() % 1000);
        child.kill();
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitStatus(), QProcess::CrashExit);
        while (child.canReadLine()) {
            takeLine(child, counts);
        }

        const std::filesystem::path file = pathFromQt(folder.filePath("levels/town.zones"));
        const Level saved = readLevelFile(file);
        std::array<int, 2> found{editsIn(saved, firstZones), 0};
        QVERIFY(found[0] == counts["saved 0"] || found[0] == counts["saving 0"]);
        for (const auto& abandoned : RecoveryFile::claimAbandoned(folder.filePath("recovery"))) {
            const Snapshot snapshot = abandoned->read();
            const bool isUntitled = snapshot.file.empty();
            QVERIFY(isUntitled || snapshot.file == file);
            const int edits = editsIn(snapshot.level, isUntitled ? 0 : firstZones);
            QVERIFY(edits > 0);
            int& best = found[isUntitled ? 1 : 0];
            best = std::max(best, edits);
        }
        QVERIFY(found[0] >= counts["kept 0"] && found[0] <= counts["edited 0"]);
        QVERIFY(found[1] >= counts["kept 1"] && found[1] <= counts["edited 1"]);

#ifdef Q_OS_WIN // There only its age tells that a temporary file is abandoned.
        for (const QFileInfo& entry : QDir(folder.filePath("levels")).entryInfoList(QDir::Files | QDir::Hidden)) {
            QFile left(entry.filePath());
            QVERIFY(left.open(QIODevice::ReadWrite) &&
                    left.setFileTime(entry.lastModified().addSecs(-120), QFile::FileModificationTime));
        }
#endif
        saveLevel(saved, file);
        QCOMPARE(filesIn(folder.filePath("levels")), QStringList{"town.zones"});
    }

    void workIsOfferedOnlyOnceItsEditorIsGone() {
        const QTemporaryDir folder;
        EditorDriver ui;
        Recovery recovery(ui.editor(), folder.filePath("recovery"));
        QProcess child;
        start(child, folder);
        Counts counts;
        QVERIFY(readUntil(child, counts, "kept 1", 3));
        QVERIFY(RecoveryFile::claimAbandoned(folder.filePath("recovery")).empty());

        child.kill();
        QVERIFY(child.waitForFinished());
        ui.answerMessage("Recover");
        recovery.offer();
        const std::vector<LevelView*> views = ui.editor().workspace.views();
        QVERIFY(std::ranges::any_of(views, [](LevelView* view) {
            return view->document().path().isEmpty() && editsIn(view->document().level(), 0) >= 3;
        }));
    }
};

ZONESMITH_SUITE(KillTest)

} // namespace zonesmith::test

#include "kill_test.moc"
