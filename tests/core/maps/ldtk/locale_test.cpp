#include "sample_project.h"
#include "suites.h"
#include "zonesmith/maps/tiled_export.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/level_file.h"

#include <QProcess>
#include <QScopeGuard>

#include <clocale>
#include <locale>
#include <sstream>

using namespace zonesmith;
using namespace zonesmith::test;

class LocaleTest : public QObject {
    Q_OBJECT

    /// From LDtk to every format that we write, and from both Tiled formats back again.
    [[nodiscard]] std::vector<std::string> bytesOfEveryFormat() const {
        const std::string pond =
            entity("Pond", ", 'px': [12345, 7], '__pivot': [0.5, 0.25], 'width': 2001, 'height': 33,"
                           "'fieldInstances': [{'__identifier': 'depth', '__value': 1234.5},"
                           "{'__identifier': 'fish', '__value': 1234567}]");
        const std::string room = entity("Room", ", 'px': [4000, 7], '__pivot': [0.5, 0.5], 'width': 1001, 'height': 3");
        const Level level = importedWhole(project_.write(
            "'levels': [" + levelOf("A", things(pond + ',' + room) + ',' + ground(2, 1, "1,2"), ", 'worldX': 5000") +
            ']'));
        const std::filesystem::path file = project_.folder.path("level.zones");
        std::vector bytes{formatLevel(readLevel(formatLevel(level, file), file), file),
                          formatGameFile(level, {.pixelsPerUnit = 2.5})};
        for (const char* name : {"zones.tmx", "zones.tmj"}) {
            exportTiledMap(level, project_.folder.path(name), false);
            bytes.push_back(project_.folder.read(name));
            bytes.push_back(formatLevel(importedWhole({.file = project_.folder.path(name)}), file));
        }
        return bytes;
    }

    SampleProject project_;

private Q_SLOTS:
    void germanGivesTheSameBytesAsC() {
#ifdef __GLIBC__
        // Few machines have the locale compiled, but the `locales` package has its source.
        const char* german = "de_DE.ISO-8859-1";
        QCOMPARE(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "ISO-8859-1", argumentFor(project_.folder.path(german))}),
                 0);
        qputenv("LOCPATH", argumentFor(project_.folder.path("")).toLocal8Bit());
#elif defined(_WIN32)
        const char* german = "German";
#else
        const char* german = "de_DE.UTF-8";
#endif
        const std::locale earlier = std::locale::global(std::locale::classic());
        const auto restore = qScopeGuard([&] {
            qunsetenv("LOCPATH");
            std::locale::global(earlier);
        });
        const std::vector<std::string> underC = bytesOfEveryFormat();

#ifdef __MINGW32__ // Its C++ library has no locale but the classic one.
        std::setlocale(LC_ALL, german);
#else
        std::locale::global(std::locale(german));
        std::ostringstream number;
        number << 0.5;
        QCOMPARE(number.str(), "0,5");
#endif
        QCOMPARE(std::localeconv()->decimal_point, ",");
        QCOMPARE(bytesOfEveryFormat(), underC);
    }
};

ZONESMITH_SUITE(LocaleTest)
#include "locale_test.moc"
