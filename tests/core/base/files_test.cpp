#include "../model/samples.h"
#include "suites.h"
#include "zonesmith/base/file_stamp.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/stored_path.h"

#include <QFile>
#include <QTemporaryDir>

#include <fstream>
#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/file.h>
#include <sys/resource.h>
#endif

using namespace zonesmith;
using namespace zonesmith::test;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> temporary_;
    fs::path folder_;
    fs::path file_;

    [[nodiscard]] std::ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(folder_), {}); }

private Q_SLOTS:
    void init() {
        folder_ = pathFromUtf8(temporary_.emplace().path().toStdString());
        file_ = folder_ / pathFromUtf8("é level.zones");
        writeFileAtomically(file_, "old");
    }

    void savesALargeLevelWhole() {
        Level level;
        for (int i = 0; i < 5000; ++i) {
            level.zones.append({.id = std::to_string(i), .shape = Shape::circle({}, i)});
        }
        saveLevel(level, file_);
        QCOMPARE(readFile(file_), formatLevel(level, file_));
        QCOMPARE(fileCount(), 1);
    }

    void namesWhatCannotBeReadOrWritten() {
        QVERIFY(messageOf([&] { return readFile(folder_ / "none"); }).contains("none: can't be read: "));
        QVERIFY(messageOf([&] { return readFile(folder_); }).endsWith("a folder, not a file"));
        QVERIFY(messageOf([&] { writeFileAtomically(folder_, ""); }).endsWith("a folder, not a file"));
        QVERIFY(messageOf([&] { writeFileAtomically(folder_ / "no/a", ""); }).endsWith("its folder does not exist"));
        fs::resize_file(file_, maxFileBytes + 1);
        QVERIFY(messageOf([&] { return readLevelFile(file_); }).contains("larger than the limit"));
    }

    void waitsForAReaderThatSoonLetsGo() {
        std::ifstream reader(file_);
        std::thread lettingGo([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            reader.close();
        });
        const QString message = messageOf([&] { writeFileAtomically(file_, "new"); });
        lettingGo.join();
        QVERIFY2(readFile(file_) == "new", qPrintable(message));
    }

    void aFileThatIsHeldOpenIsReplacedOrLeftWhole() {
        const std::ifstream reader(file_);
        const QString message = messageOf([&] { writeFileAtomically(file_, "new"); });
#ifdef Q_OS_WIN
        QVERIFY2(message.contains("é level.zones: can't be written: another program holds it"), qPrintable(message));
        QCOMPARE(readFile(file_), "old");
#else
        QVERIFY2(readFile(file_) == "new", qPrintable(message));
#endif
        QCOMPARE(fileCount(), 1);
    }

    void theStampTellsChangesWithinOneSecond() {
        const auto stampAt = [&](int milliseconds) {
            QFile file(file_);
            const QDateTime time = QDateTime::fromMSecsSinceEpoch(1'700'000'000'000 + milliseconds);
            const bool isSet = file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime);
            file.close();
            return isSet ? stampOfFile(file_) : "";
        };
        QVERIFY(stampAt(100) != stampAt(200));
        QCOMPARE(stampAt(100), stampAt(100));
        QVERIFY(stampOfFile(folder_).empty() && stampOfFile(folder_ / "none").empty());
    }

    void storesAPathAlikeHoweverItIsSpelled() {
        fs::create_directory(folder_ / "Art");
        writeFileAtomically(folder_ / "Art/Map.png", "");
        QCOMPARE(storedFromPath((folder_ / "Art/Map.png").make_preferred(), file_), "Art/Map.png");
        QVERIFY(fs::equivalent(pathFromStored("Art\\Map.png", file_), folder_ / "Art/Map.png"));
#ifdef Q_OS_WIN
        const fs::path lower = QString::fromStdU16String(folder_.u16string()).toLower().toStdU16String();
        QCOMPARE(storedFromPath(lower / "Art/Map.png", file_), "Art/Map.png");
        QCOMPARE(storedFromPath(folder_ / "Art/Map.png", lower / "a.zones"), "Art/Map.png");
        QCOMPARE(storedFromPath("Q:\\art\\map.png", file_), "Q:/art/map.png");
        const fs::path onShare = "\\\\nas\\game\\levels\\a.zones";
        QCOMPARE(utf8FromPath(pathFromStored("../art/map.png", onShare)), "//nas/game/art/map.png");
        QCOMPARE(storedFromPath("//NAS/game/art/map.png", onShare), "../art/map.png");
        QCOMPARE(storedFromPath("//nas/other/map.png", onShare), "//nas/other/map.png");
        QCOMPARE(utf8FromPath(pathFromStored("//nas/other/map.png", file_)), "//nas/other/map.png");
#endif
    }

    void keepsPermissionsAndLinks() {
#ifdef Q_OS_UNIX
        const auto rights = static_cast<fs::perms>(0640);
        fs::permissions(file_, rights);
        fs::create_symlink(file_.filename(), folder_ / "link");
        writeFileAtomically(folder_ / "link", "new");
        QVERIFY(fs::is_symlink(folder_ / "link"));
        QCOMPARE(readFile(file_), "new");
        QCOMPARE(fs::status(file_).permissions(), rights);
        fs::create_symlink("loop", folder_ / "loop");
        QVERIFY(messageOf([&] { writeFileAtomically(folder_ / "loop", ""); }).endsWith("form a loop"));
#else
        QSKIP("Needs Unix permissions");
#endif
    }

    void removesWhatAKilledSaveLeftButNotWhatIsInUse() {
#ifdef Q_OS_UNIX
        for (const char* name : {".zonesmith-abandoned0.tmp", ".zonesmith-stillinuse.tmp", ".zonesmith-notes.tmp"}) {
            std::fclose(std::fopen((folder_ / name).c_str(), "w"));
        }
        QFile inUse(folder_ / ".zonesmith-stillinuse.tmp");
        QVERIFY(inUse.open(QIODevice::WriteOnly) && flock(inUse.handle(), LOCK_EX) == 0);
        writeFileAtomically(file_, "new");
        QVERIFY(!fs::exists(folder_ / ".zonesmith-abandoned0.tmp"));
        QCOMPARE(fileCount(), 3);
#else
        QSKIP("Needs Unix file locks");
#endif
    }

    void aWriteThatRunsOutOfRoomLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{100, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString message = messageOf([&] { writeFileAtomically(file_, std::string(1000, 'x')); });
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        QVERIFY(message.contains("é level.zones: can't be written"));
        QCOMPARE(readFile(file_), "old");
        QCOMPARE(fileCount(), 1);
#else
        QSKIP("Needs a Unix limit on file size");
#endif
    }
};

ZONESMITH_SUITE(FilesTest)
#include "files_test.moc"
