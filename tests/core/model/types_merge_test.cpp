#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/types_file.h"
#include "zonesmith/model/types_merge.h"

#include <QTemporaryDir>

using namespace zonesmith;

class TypesMergeTest : public QObject {
    Q_OBJECT

    /// A door with these fields, in JSON with single quotes.
    static TypeList door(QString fields) {
        const std::string types = R"([{"name": "door", "fields": [)" + fields.replace('\'', '"').toStdString() + "]}]";
        return readLevel(R"({"format": "zonesmith-level", "version": 1, "zones": [], "types": )" + types + '}', "a")
            .settings.types;
    }

private Q_SLOTS:
    void merges_data() {
        for (const char* column : {"base", "mine", "theirs", "merged", "clash"}) {
            QTest::addColumn<QString>(column);
        }
        const auto a = [](const QString& more = {}) { return "{'name': 'a', 'kind': 'int'" + more + '}'; };
        const auto pick = [](const QString& more) { return "{'name': 'a', 'kind': 'enum', " + more + '}'; };
        const QString b = "{'name': 'b', 'kind': 'int', 'formerly': ['a']";
        const QString text = "{'name': 'a', 'kind': 'text'}";
        QTest::newRow("two attributes") << a() << a(", 'default': 1") << a(", 'required': true, 'x': 2")
                                        << a(", 'default': 1, 'required': true, 'x': 2") << "";
        QTest::newRow("one change twice") << a() << text << text << text << "";
        QTest::newRow("choices") << pick("'choices': ['p', 'q']") << pick("'choices': ['q', 'r']")
                                 << pick("'choices': ['p', 'q', 's']") << pick("'choices': ['q', 's', 'r']") << "";
        QTest::newRow("a rename") << a() << b + '}' << a(", 'default': 1") << b + ", 'default': 1}" << "";
        QTest::newRow("two defaults") << a() << a(", 'default': 1") << a(", 'default': 2") << a(", 'default': 1")
                                      << "door.a, default: 1 here, 2 in the file";
        QTest::newRow("deleted here") << a() << "" << text << "" << "door.a: is in the file, but not here";
        QTest::newRow("deleted there") << a() << text << "" << text << "door.a: is here, but not in the file";
        QTest::newRow("added twice") << "" << text << a() << text << R"(door.a, kind: "text" here, "int" in the file)";
        QTest::newRow("kind against default")
            << a() << text << a(", 'default': 2") << text << "door.a, default: none here, 2 in the file";
        QTest::newRow("choice against default")
            << pick("'choices': ['p', 'q']") << pick("'choices': ['p']")
            << pick("'choices': ['p', 'q'], 'default': 'q'") << pick("'choices': ['p']")
            << R"(door.a, choices: ["p"] here, ["p", "q"] in the file)";
        QTest::newRow("renamed to a taken name") << a() << b + '}' << a() + ", {'name': 'b', 'kind': 'text'}" << b + '}'
                                                 << R"(door.b, kind: "int" here, "text" in the file)";
    }

    void merges() {
        QFETCH(QString, base);
        QFETCH(QString, mine);
        QFETCH(QString, theirs);
        QFETCH(QString, merged);
        QFETCH(QString, clash);
        const TypeList kept = mergeTypes(door(base), door(mine), door(theirs), TypesSide::Mine);
        QVERIFY(kept == door(merged));
        const auto clashes = typeDifferences(kept, mergeTypes(door(base), door(mine), door(theirs), TypesSide::Theirs));
        QCOMPARE(QString::fromStdString(clashes.empty() ? "" : clashes.front()), clash);
    }

    void aSaveCanRefuseAClash() {
        const QTemporaryDir folder;
        const auto file = pathFromUtf8(folder.filePath("game.zonetypes").toStdString());
        saveSharedTypes({file, {{"a", "#0000ff"}}}, {});
        QVERIFY_THROWS_EXCEPTION(FileError, saveSharedTypesUnlessClash({file, {{"a", "#00ff00"}}}, {{"a"}}));
        QCOMPARE(loadSharedTypes(file).types.at(0).color, "#0000ff");
    }
};

ZONESMITH_SUITE(TypesMergeTest)
#include "types_merge_test.moc"
