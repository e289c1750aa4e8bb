#include "command_line.h"
#include "suites.h"
#include "zonesmith/format/level_file.h"

#include <QXmlStreamReader>

namespace zonesmith::test {

class TeamCiTest : public QObject {
    Q_OBJECT

    void writeLevel(const char* name, const std::vector<Zone>& zones) {
        Level level;
        for (const Zone& zone : zones) {
            level.zones.append(zone);
        }
        create_directories(cli_.path(name).parent_path());
        saveLevel(level, cli_.path(name));
    }

    /// Each outcome of a case in the report, with its message.
    QStringList outcomes() {
        QStringList found;
        QXmlStreamReader xml(QByteArray::fromStdString(cli_.read("report.xml")));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && !xml.name().startsWith(u"test")) {
                found << xml.name().toString() + ' ' + xml.attributes().value("message").toString();
            }
        }
        return xml.hasError() ? QStringList{xml.errorString()} : found;
    }

    CommandLine cli_;

private Q_SLOTS:
    void initTestCase() {
        const Shape well = Shape::circle({0, 0}, 9);
        writeLevel("levels/a.zones", {{.id = "well", .shape = well}});
        writeLevel("levels/caves/b.zones", {{.id = "flat", .name = "<b>&\x01", .shape = Shape::circle({0, 0}, 0)}});
        writeLevel("levels/c.zones", {{.id = "x", .name = "Twin", .shape = well},
                                      {.id = "y", .name = "Twin", .shape = Shape::circle({90, 0}, 9)}});
        writeLevel("levels/.backup/d.zones", {});
        create_directories(cli_.path("empty"));
    }

    void checksEveryLevelInAFolder() {
        const CliResult result = cli_.run({"check", "levels", "--json"});
        QCOMPARE(result.status, 1);
        QStringList files;
        for (const Value& level : result.jsonLines()) {
            files << QString::fromStdString(level["file"].text()).replace('\\', '/');
        }
        QCOMPARE(files, (QStringList{"levels/a.zones", "levels/c.zones", "levels/caves/b.zones"}));
        QCOMPARE(cli_.run({"check", "empty"}).status, 2);
    }

    void writesJunit() {
        QCOMPARE(cli_.run({"check", "levels", "absent.zones", "--junit", "report.xml"}).status, 2);
        const QStringList found = outcomes();
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0], "system-out ");
        QVERIFY2(found[1].startsWith("failure ") && found[1].contains("<b>&\\x01"), qPrintable(found[1]));
        QVERIFY(found[2].startsWith("error absent.zones"));

        QCOMPARE(cli_.run({"check", "levels/c.zones", "--strict", "--junit", "report.xml"}).status, 1);
        QCOMPARE(outcomes(), QStringList{"failure 2 zones are named \"Twin\"."});
    }

    void neverTakesALevelForTheReport() {
        const std::string before = cli_.read("levels/a.zones");
        QCOMPARE(cli_.run({"check", "--junit", "levels/a.zones", "levels/c.zones"}).status, 2);
        QCOMPARE(cli_.read("levels/a.zones"), before);
    }
};

ZONESMITH_SUITE(TeamCiTest)

} // namespace zonesmith::test

#include "team_ci_test.moc"
