#include "../model/samples.h"
#include "suites.h"
#include "zonesmith/base/limits.h"

#include <QFile>
#include <QTemporaryDir>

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
