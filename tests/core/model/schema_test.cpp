#include "samples.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/export.h"

#include <QProcess>

using namespace zonesmith;
using namespace zonesmith::test;

class SchemaTest : public QObject {
    Q_OBJECT

    QString python_;

    /// 1 for each text that fits the schema and 0 for each that does not.
    [[nodiscard]] QString validate(const char* schema, const QStringList& texts) const {
        QProcess process;
        process.start(python_, {QString::fromStdString(utf8FromPath(sourceDir() / "tests/core/model/validate.py")),
                                QString::fromStdString(utf8FromPath(sourceDir() / "resources/schemas" / schema))});
        process.write(("[" + texts.join(',') + "]").toUtf8());
        process.closeWriteChannel();
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput() + process.readAllStandardError());
    }

    /// Those of the keys that `schema` describes which `text` does not have.
    static QStringList unusedKeys(const Value& schema, const std::string& text) {
        QStringList unused;
        for (const Member& key : schema["properties"].members()) {
            if (text.find('"' + key.name + "\":") == std::string::npos) {
                unused << QString::fromStdString(key.name);
            }
            unused << unusedKeys(key.value, text);
        }
        for (const Member& definition : schema["$defs"].members()) {
            unused << unusedKeys(definition.value, text);
        }
        for (const Value& choice : schema["oneOf"].items()) {
            unused << unusedKeys(choice, text);
        }
        return schema["items"].isNull() ? unused : unused + unusedKeys(schema["items"], text);
    }

private Q_SLOTS:
    void initTestCase() {
        for (const char* candidate : {"/usr/bin/python3", "python3"}) {
            if (QProcess::execute(candidate, {"-c", "import jsonschema"}) == 0) {
                python_ = candidate;
                return;
            }
        }
        QSKIP("Needs Python with jsonschema");
    }

    void levelsFitTheirSchema() {
        const QString saved = QString::fromStdString(formatLevel(readLevelFile(fixtureFile()), fixtureFile()));
        const auto with = [&](const char* from, const char* to) { return QString(saved).replace(from, to); };
        QCOMPARE(validate("level.schema.json",
                          {saved, QString::fromStdString(formatLevel({}, "a.zones")), with("radius", "r"),
                           with(", [0, 30]", ""), with("[117, 9]", "[117, 2e9]"), with("\"up\"", "\"left\"")}),
                 "110000");
    }

    void theFullFixturesHaveEveryKey() {
        const std::string inProject = readFile(sourceDir() / "tests/data/level-v1-in-project.zones");
        const std::string text = readFile(fullFixtureFile());
        const std::filesystem::path schema = sourceDir() / "resources/schemas/level.schema.json";
        QCOMPARE(unusedKeys(parseJson(readFile(schema), schema), text + inProject), QStringList{});
        QCOMPARE(validate("level.schema.json", {QString::fromStdString(text), QString::fromStdString(inProject)}),
                 "11");
    }

    void logicFitsEachSchema() {
        const auto goodAndBad = [](const std::string& text) {
            return QStringList{QString::fromStdString(text),
                               QString::fromStdString(text).replace("\"once\": true", "\"once\": 1")};
        };
        QCOMPARE(validate("level.schema.json", goodAndBad(readFile(fullFixtureFile()))), "10");
        QCOMPARE(validate("zones.schema.json", goodAndBad(formatGameFile(readLevelFile(fullFixtureFile()), {}))), "10");
        QCOMPARE(validate("types.schema.json",
                          goodAndBad(readFile(sourceDir() / "resources/examples/beacon/beacon.zonetypes"))),
                 "10");
    }

    void projectsFitTheirSchema() {
        const std::string text = readFile(sourceDir() / "tests/data/project-v1.zoneproject");
        const std::filesystem::path schema = sourceDir() / "resources/schemas/project.schema.json";
        QCOMPARE(unusedKeys(parseJson(readFile(schema), schema), text), QStringList{});
        const auto with = [&](const char* from, const char* to) {
            return QString::fromStdString(text).replace(from, to);
        };
        QCOMPARE(validate("project.schema.json", {QString::fromStdString(text), with("sketch", "a/b"),
                                                  with("\"up\"", "\"left\""), with("\"number\"", "\"luck\"")}),
                 "1000");
    }

    void gameFilesFitTheirSchema() {
        const Level level = readLevelFile(fixtureFile());
        const QString game = QString::fromStdString(formatGameFile(level, {}));
        const auto with = [&](const char* from, const char* to) { return QString(game).replace(from, to); };
        QCOMPARE(validate("zones.schema.json", {game, QString::fromStdString(formatGameFile(level, {true, 100, 3})),
                                                with("outline", "o"), with("center", "c"), with("minX", "left")}),
                 "11000");
    }
};

ZONESMITH_SUITE(SchemaTest)
#include "schema_test.moc"
