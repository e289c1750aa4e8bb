#include "command_line.h"
#include "suites.h"
#include "zonesmith/model/level_file.h"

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

    /// Each element of that name in the report: an attribute, or with none its text.
    QStringList inReport(const QString& element, const QString& attribute = {}) {
        QStringList found;
        QXmlStreamReader xml(QByteArray::fromStdString(cli_.read("report.xml")));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element) {
                found << (attribute.isEmpty() ? xml.readElementText() : xml.attributes().value(attribute).toString());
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

    void casesHaveDistinctNames() {
        const Shape dented = Shape::polygon({{0, 0}, {9, 0}, {3, 3}, {0, 9}});
        writeLevel("doors.zones", {{.id = "a", .name = "Door", .shape = dented},
                                   {.id = "b", .name = "Door", .shape = dented},
                                   {.id = "c", .name = "Door", .shape = dented}});
        QCOMPARE(cli_.run({"check", "doors.zones", "doors.zones", "--junit", "report.xml"}).status, 1);
        QStringList names = inReport("testcase", "name");
        QCOMPARE(names.filter("concave: ").size(), 6);
        QCOMPARE(names.removeDuplicates(), 0);
    }

    void anErrorHasText() {
        cli_.write("broken.zones", "{\n\"format\": ");
        QCOMPARE(cli_.run({"check", "broken.zones", "--junit", "report.xml"}).status, 2);
        QVERIFY(inReport("error").value(0).startsWith("broken.zones: line 2"));
        QCOMPARE(inReport("error"), inReport("error", "message"));
    }

    void anyNameGivesWellFormedXml() {
        writeLevel("odd.zones",
                   {{.id = "flat", .name = "\xEF\xBF\xBE-\xEF\xBF\xBF-]]>é", .shape = Shape::circle({0, 0}, 0)}});
        QCOMPARE(cli_.run({"check", "odd.zones", "--junit", "report.xml"}).status, 1);
        for (const QStringList& texts :
             {inReport("failure"), inReport("failure", "message"), inReport("testcase", "name")}) {
            QVERIFY2(texts.value(0).contains(R"(\ufffe-\uffff-]]>é)"), qPrintable(texts.value(0)));
        }
    }

    void aFileNameNeedNotBeUtf8() {
#ifdef Q_OS_LINUX
        create_directories(cli_.path("latin"));
        saveLevel({}, cli_.path("latin") / "caf\xE9.zones");
        QCOMPARE(cli_.run({"check", "latin", "--junit", "report.xml"}).status, 0);
        QCOMPARE(inReport("testcase", "file"), QStringList{"latin/café.zones"});
        remove_all(cli_.path("latin"));
#endif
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
