#include "command_line.h"
#include "suites.h"

namespace zonesmith::test {

class MissingTypeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHandWrittenLevelLearnsThatItsTypeHasGone() {
        const CommandLine cli;
        cli.write("a.zones", R"({"format": "zonesmith-level", "version": 1, "typesFile": "game.zonetypes", "zones": [
            {"id": "a", "type": "door", "shape": "circle", "center": [0, 0], "radius": 9},
            {"id": "b", "type": "door", "shape": "circle", "center": [50, 0], "radius": 9}]})");
        cli.write("game.zonetypes", R"({"format": "zonesmith-types", "version": 1, "types": [{"name": "door"}]})");
        QCOMPARE(cli.run({"check", "--strict", "a.zones"}).status, 0);
        cli.write("game.zonetypes", R"({"format": "zonesmith-types", "version": 1, "types": []})");
        const CliResult result = cli.run({"check", "--strict", "a.zones"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out.count("2 zones have the type \"door\", which neither game.zonetypes nor"), 1);
    }
};

ZONESMITH_SUITE(MissingTypeTest)

} // namespace zonesmith::test

#include "missing_type_test.moc"
