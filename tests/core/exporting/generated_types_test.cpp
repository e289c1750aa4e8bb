#include "../project/game_folder.h"
#include "doc_snippets.h"
#include "folders.h"
#include "suites.h"
#include "tool_runs.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

#include <QStandardPaths>

namespace zonesmith::test {

class GeneratedTypesTest : public QObject {
    Q_OBJECT

    /// Spikes, and a type, a field and a choice for each name that could break a source file.
    static Level trapsLevel() {
        const std::vector<std::string> names{"class",
                                             "end",
                                             "2 fast",
                                             "a b",
                                             "a-b",
                                             "TypeName",
                                             "ToString",
                                             "System",
                                             "propertyReader",
                                             "__proto__",
                                             "say \"hi\"\\",
                                             "*/ ]] -- x",
                                             "two\nlines\r\0011",
                                             "a\u2028b\u0085c\u2029",
                                             "洞窟 пещера",
                                             "🐉",
                                             "A B Choice"};
        Level level;
        level.settings.types = {
            {.name = "spike trap",
             .fields = {{.name = "damage", .kind = FieldKind::Int, .defaultValue = 3},
                        {.name = "facing", .kind = FieldKind::Enum, .required = true, .choices = {"up", "down"}},
                        {.name = "speed", .kind = FieldKind::Float},
                        {.name = "hidden", .kind = FieldKind::Bool},
                        {.name = "sound", .kind = FieldKind::File}}}};
        Zone spikes{.id = "spikes", .type = "spike trap", .shape = Shape::circle({}, 4)};
        spikes.properties.set("facing", "down");
        level.zones.append(spikes);
        std::vector<Field> fields;
        fields.reserve(names.size());
        for (const std::string& name : names) {
            fields.push_back({.name = name, .kind = FieldKind::Enum, .defaultValue = name, .choices = names});
        }
        for (const std::string& name : names) {
            level.settings.types.push_back({.name = name, .fields = fields});
            level.zones.append({.id = name, .type = name, .shape = Shape::circle({}, 4)});
        }
        return level;
    }

    static void exportWith(const CommandLine& cli, const QString& options, const std::string& program) {
        saveLevel(trapsLevel(), cli.path("town.zones"));
        QCOMPARE(cli.run(("export town.zones -o town.json " + options).split(' ')).err, "");
        const std::string source = "tests/core/exporting/types/" + program;
        cli.write(program, readFile(sourceDir() / source));
        QCOMPARE(snippetsMissingFrom("docs/games/exporting.md", source.c_str()), QString());
    }

    static bool lacks(const char* tool) { return QStandardPaths::findExecutable(tool).isEmpty(); }

private Q_SLOTS:
    void typeScriptCompilesAndRefusesMistakes() {
        if (lacks("tsc")) {
            QSKIP("tsc is not installed");
        }
        const CommandLine cli;
        exportWith(cli, "--types ts", "use.ts");
        QCOMPARE(outputOfTool(cli, "tsc", {"--strict", "--noEmit", "--skipLibCheck", "--lib", "es5", "use.ts"}), "");
    }

    void cSharpReadsTheLoadersValues() {
        if (lacks("mcs") || lacks("mono")) {
            QSKIP("Mono is not installed");
        }
        const CommandLine cli;
        exportWith(cli, "--types csharp --loader csharp", "Use.cs");
        QCOMPARE(
            outputOfTool(cli, "mcs", {"-warnaserror", "-codepage:utf8", "Use.cs", "town-types.cs", "Zonesmith.cs"}),
            "");
        QCOMPARE(outputOfTool(cli, "mono", {"Use.exe"}).trimmed(), "3 Down False; 18 types, 289 choices");
    }

    void luaFindsEachType() {
        if (lacks("luajit")) {
            QSKIP("luajit is not installed");
        }
        const CommandLine cli;
        exportWith(cli, "--types lua --loader lua", "use.lua");
        QCOMPARE(outputOfTool(cli, "luajit", {"use.lua"}).trimmed(), "3 down; 18 matches");
    }

    void aProjectHasOneFileForAllLevels() {
        const GameFolder folder;
        folder.putThreeRooms();
        folder.init();
        const auto declare = [&](const char* name, const std::vector<Field>& fields) {
            folder.editLevel(name,
                             [&](Level& level) { level.settings.types.push_back({.name = "pit", .fields = fields}); });
        };
        const Field depth{.name = "depth", .kind = FieldKind::Int, .defaultValue = 1};
        declare("cave", {depth, {.name = "wet", .kind = FieldKind::Bool, .required = true}, {.name = "lid"}});
        declare("hall", {depth, {.name = "lid", .kind = FieldKind::Bool}});
        folder.editProject([](Project& project) { project.exports[0].types = TypesLanguage::TypeScript; });
        const CliResult result = folder.run({"export", "game.zoneproject"});
        QVERIFY2(result.status == 0 && result.err.contains("differ on the kind of \"lid\""), result.err);
        const QString types = QString::fromStdString(folder.read("game-export/zonesmith-types.ts"));
        QVERIFY(types.contains("\"depth\": number") && types.contains("\"wet\"?: boolean"));
        QVERIFY(!exists(folder.path("game-export/cave-types.ts")));
    }

    void onlyOnRequestAndNeverOverTheUsersFile() {
        const CommandLine cli;
        saveLevel(trapsLevel(), cli.path("town.zones"));
        const auto statusOf = [&](const QString& options) {
            return cli.run(("export town.zones " + options).split(' ')).status;
        };
        QVERIFY(statusOf("-o a.json --preset love") == 0 && !exists(cli.path("a-types.lua")));
        QVERIFY(statusOf("-o a.json --types lua") == 0 && statusOf("-o a.json --types lua") == 0);
        cli.write("b-types.lua", "mine");
        QCOMPARE(statusOf("-o b.json --types lua"), 2);
        QVERIFY(cli.read("b-types.lua") == "mine" && !exists(cli.path("b.json")));
        QVERIFY(statusOf("-o - --types lua") == 2 && statusOf("-o a.tscn --types lua") == 2);
    }
};

ZONESMITH_SUITE(GeneratedTypesTest)

} // namespace zonesmith::test

#include "generated_types_test.moc"
