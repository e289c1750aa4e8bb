#include "example_game.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/checks/game_checks.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/project/game_import.h"
#include "zonesmith/project/game_search.h"
#include "zonesmith/project/renaming.h"

namespace zonesmith::test {

class RenamingTest : public QObject {
    Q_OBJECT

    using Of = Rename::Of;

    std::unique_ptr<ExampleGame> game_;

    RenamePlan plan(const Rename& rename) { return planRename(game_->read(), {&rename, 1}); }

    RenamePlan apply(const Rename& rename) {
        RenamePlan planned = plan(rename);
        if (!planned.refusal.empty() || !planned.lostDoors.empty()) {
            throw std::runtime_error("Refused, or doors are lost. " + planned.refusal);
        }
        saveRename(planned);
        return planned;
    }

    Rename ofPlace(const std::string& level, const std::string& name, const std::string& to) {
        return {Of::Place, level, game_->item(level, name).id, to};
    }

    /// "added updated removed", of all levels.
    QString import() {
        const GameImport imported = importGame(game_->read());
        saveImport(imported);
        ImportSummary sum;
        for (const LevelImport& level : imported.levels) {
            sum.added += level.summary.added;
            sum.updated += level.summary.updated;
            sum.removed += level.summary.removed;
        }
        return QString("%1 %2 %3").arg(sum.added).arg(sum.updated).arg(sum.removed);
    }

    /// The number of doors, and the codes of all problems.
    QString health() {
        const GameReport report = checkGame(game_->read());
        QString text = QString::number(report.links.size());
        for (const GameProblem& found : report.problems()) {
            text += ' ' + QString::fromStdString(std::string(found.problem.code()));
        }
        return text;
    }

    static QStringList inMaps(const RenamePlan& planned) {
        QStringList lines;
        for (const auto& [map, object, text] : planned.inMaps) {
            lines << QString::fromStdString(utf8FromPath(map.filename()) + " #" + object + ' ' + text.what + ": " +
                                            text.from + " > " + text.to);
        }
        lines.sort();
        return lines;
    }

    void editLevel(const std::string& name, const std::function<void(Edit&)>& editing) {
        const std::filesystem::path file = game_->path("beacon-zones/" + name + ".zones");
        Level level = readLevelFile(file);
        Edit edit(level);
        editing(edit);
        edit.finish().applyTo(level);
        saveLevel(level, file);
    }

    void editProject(const std::function<void(Project&)>& editing) {
        Project project = readProjectFile(game_->projectFile());
        editing(project);
        saveProject(project);
    }

    void drawTrapdoor(const Door& door) {
        editLevel("lighthouse", [&](Edit& edit) {
            edit.zones.add({.name = "Trapdoor", .shape = Shape::rect({{160, 80}, {176, 96}}), .door = door});
        });
    }

    void addToCave(const QString& object) {
        game_->replace("maps/cave.tmx", R"(name="Triggers">)", R"(name="Triggers">)" + object);
    }

    static Value valueIn(const Zone& zone, const char* property) { return Value(zone.properties)[property]; }

private Q_SLOTS:
    void init() { game_ = std::make_unique<ExampleGame>(); }

    void theExampleIsSoundAndUpToDate() {
        QCOMPARE(health(), "6");
        const auto before = game_->contents();
        QCOMPARE(import(), "0 0 0");
        QVERIFY(game_->contents() == before);
    }

    void searchesEveryLevel() {
        const Game game = game_->read();
        QCOMPARE(searchGame(game, ZoneFilter("type:door")).size(), 6U);
        QCOMPARE(searchGame(game, ZoneFilter("is:marker headland")).size(), 2U);
        QVERIFY(searchGame(game, ZoneFilter("map=cave")) ==
                std::vector{ExampleGame::spotOf(game, "village", "Cave mouth")});
    }

    void findsWhatRefersToAPlaceALevelAndAType() {
        const std::string id = game_->item("cave", "Pool").id;
        drawTrapdoor({.level = "cave", .place = "Pool"});
        editLevel("cave", [&](Edit& edit) { edit.probes.add({.name = "Wet", .at = {312, 192}, .inside = {id}}); });
        const Game game = game_->read();
        const std::vector<Link> links = linksOf(game);

        const std::vector<Referrer> ofPool = referrersOf(game, links, ExampleGame::spotOf(game, "cave", "Pool"));
        QCOMPARE(ofPool.size(), 2U);
        QVERIFY(ofPool[0].spot == ExampleGame::spotOf(game, "lighthouse", "Trapdoor"));
        QCOMPARE(ofPool[1].how, R"(Probe "Wet" expects to be inside it)");

        const std::vector<Referrer> ofVillage = referrersOf(game, links, {*game.project->findLevel("village")});
        QCOMPARE(ofVillage.size(), 3U);
        QCOMPARE(ofVillage[0].how, "The game starts there");

        const std::vector<Referrer> ofType = referrersOfType(game, "door");
        QCOMPARE(std::ranges::count(ofType, "Has the type", &Referrer::how), 6);
        QVERIFY(ofType[1].how.starts_with("Door convention"));
    }

    void aTypeKeepsItsDoorsAndOutlivesImports() {
        const RenamePlan planned = apply({Of::Type, {}, "door", "exit"});
        QCOMPARE(planned.inMaps.size(), 6U);
        QVERIFY(inMaps(planned).contains("cave.tmx #1 Class: door > exit"));
        QCOMPARE(health(), "6");
        QCOMPARE(import(), "0 0 0");

        addToCave(R"(<object id="90" name="Crack" type="door" x="96" y="64" width="16" height="16"><properties>
            <property name="map" value="village"/><property name="place" value="Start"/></properties></object>)");
        QCOMPARE(import(), "1 0 0");
        QCOMPARE(game_->item("cave", "Crack").type, "exit");

        game_->replace("maps/cave.tmx", R"(type="door")", R"(type="exit")");
        import();
        QCOMPARE(health(), "7");
        QCOMPARE(std::ranges::count(typeNamesIn(game_->read()), "door"), 0);
    }

    void aRuleForTheOldClassTakesTheNewOneToo() {
        apply({Of::Type, {}, "key", "pickup"});
        QCOMPARE(import(), "0 0 0");
        game_->replace("maps/cave.tmx", R"(type="key")", R"(type="pickup")");
        QCOMPARE(import(), "0 1 0");
        QCOMPARE(game_->item("cave", "Brass key").type, "pickup");
    }

    void aFieldKeepsFollowingItsMap() {
        QVERIFY(inMaps(apply({Of::Field, "damage", "amount", "hearts"}))
                    .contains("cave.tmx #4 Name of a property: amount > hearts"));
        QCOMPARE(import(), "0 0 0");
        QCOMPARE(health(), "6");

        game_->replace("maps/cave.tmx", R"(type="int" value="1")", R"(type="int" value="3")");
        addToCave(R"(<object id="90" name="Thorn" type="damage" x="96" y="64" width="16" height="16"><properties>
            <property name="amount" type="int" value="2"/></properties></object>)");
        QCOMPARE(import(), "1 2 0");
        QCOMPARE(toJson(game_->item("cave", "North spikes").properties), R"({"hearts": 3})");
        QCOMPARE(toJson(game_->item("cave", "Thorn").properties), R"({"hearts": 2})");

        // A value set here outlasts the rename's arrival in the map.
        editLevel("cave", [&](Edit& edit) {
            edit.zones.modify(*edit.level().zones.find(game_->item("cave", "Thorn").id)).properties.set("hearts", 9);
        });
        game_->replace("maps/cave.tmx", R"(name="amount")", R"(name="hearts")");
        import();
        QCOMPARE(toJson(game_->item("cave", "Thorn").properties), R"({"hearts": 9})");
        QCOMPARE(health(), "6");
    }

    void aFreePropertyBecomesAField() {
        game_->replace("beacon.zonetypes", R"("name": "amount")", R"("name": "other")");
        apply({Of::Field, "damage", "amount", "hearts"});
        game_->replace("maps/cave.tmx", R"(type="int" value="1")", R"(type="int" value="3")");
        QCOMPARE(import(), "0 2 0");
        QCOMPARE(toJson(game_->item("cave", "North spikes").properties), R"({"hearts": 3})");
        QCOMPARE(health(), "6");
    }

    void aRenamedFieldIsNoEditThatKeepsADeletedObject() {
        apply({Of::Field, "damage", "amount", "hearts"});
        game_->replace("maps/cave.tmx", R"(<object id="4" )", R"(<!-- )");
        game_->replace("maps/cave.tmx", R"(<object id="5" )", R"(--><object id="5" )");
        QCOMPARE(import(), "0 0 1");
    }

    void aConventionFollowsItsField() {
        apply({Of::Field, "door", "map", "level"});
        apply({Of::Field, "door", "place", "arrival"});
        QCOMPARE(game_->read().project->doors.list.size(), 1U);
        QCOMPARE(health(), "6");
        QCOMPARE(import(), "0 0 0");
    }

    void aConventionOfSeveralTypesKeepsTheOthers() {
        editProject([](Project& project) { project.doors.list = {{.level = "map", .place = "place"}}; });
        editLevel("cave", [&](Edit& edit) {
            edit.zones.modify(*edit.level().zones.find(game_->item("cave", "Way out").id)).type = "goal";
        });
        apply({Of::Field, "door", "map", "level"});
        QCOMPARE(health(), "6");
        QCOMPARE(valueIn(game_->item("cave", "Way out"), "map").text(), "village");
    }

    void renamingBackLeavesNothingToChangeInMaps() {
        apply({Of::Field, "door", "map", "level"});
        apply({Of::Type, {}, "door", "exit"});
        QVERIFY(inMaps(plan({Of::Type, {}, "exit", "way"})).contains("cave.tmx #1 Class: door > way"));
        QVERIFY(apply({Of::Type, {}, "exit", "door"}).inMaps.empty());
        QVERIFY(apply({Of::Field, "door", "level", "map"}).inMaps.empty());
        QCOMPARE(import(), "0 0 0");
        QCOMPARE(health(), "6");
    }

    void aLevelKeepsItsFileAndItsDoors() {
        drawTrapdoor({.level = "village", .place = "Start"});
        game_->replace("maps/cave.tmx", R"(value="village")", R"(value="../maps/village.tmx")");
        import();
        QCOMPARE(inMaps(apply({Of::Level, {}, "village", "cove"})),
                 (QStringList{R"(cave.tmx #1 Property "map": ../maps/village.tmx > ../maps/cove.tmx)",
                              R"(headland.tmx #1 Property "map": village > cove)",
                              "village.tmx # File name: village.tmx > cove.tmx"}));
        QCOMPARE(import(), "0 0 0");
        QCOMPARE(health(), "7");
        const Project project = readProjectFile(game_->projectFile());
        QCOMPARE(project.starts, std::vector<std::string>{"cove"});
        QVERIFY(project.levels[project.findLevel("cove").value()].file.filename() == "village.zones");
        QCOMPARE(game_->item("lighthouse", "Trapdoor").door->level, "cove");

        // A door that uses the project's name, and not the map's, has to follow.
        game_->replace("maps/headland.tmx", R"(value="village")", R"(value="cove")");
        import();
        apply({Of::Level, {}, "cove", "port"});
        QCOMPARE(import(), "0 0 0");
        QCOMPARE(valueIn(game_->item("headland", "West road"), "map").text(), "port");
        QCOMPARE(health(), "7");
    }

    void aPlaceTakesItsDoorsAlongAndNotThoseOfItsNamesakes() {
        drawTrapdoor({.level = "cave", .place = "From the village"});
        QCOMPARE(inMaps(apply(ofPlace("cave", "From the village", "Mouth"))),
                 (QStringList{"cave.tmx #2 Name: From the village > Mouth",
                              R"(village.tmx #1 Property "place": From the village > Mouth)"}));
        QCOMPARE(game_->item("lighthouse", "Trapdoor").door->place, "Mouth");
        QCOMPARE(valueIn(game_->item("village", "East road"), "place").text(), "From the village");
        QCOMPARE(import(), "0 0 0");
        QCOMPARE(health(), "7");

        game_->replace("maps/cave.tmx", R"(name="From the village")", R"(name="Mouth")");
        QCOMPARE(import(), "0 1 0");
        QCOMPARE(health(), "7");
    }

    void aPlaceWithinATextIsRespelled() {
        game_->replace("maps/village.tmx", R"(value="cave")", R"(value="go cave at From the village; fade")");
        editProject([](Project& project) {
            project.doors.list.insert(project.doors.list.begin(),
                                      {.level = "map", .pattern = "go {level} at {place};*"});
        });
        import();
        apply(ofPlace("cave", "From the village", "Mouth"));
        QCOMPARE(valueIn(game_->item("village", "Cave mouth"), "map").text(), "go cave at Mouth; fade");
    }

    void doorsThatCannotFollowAreNamed() {
        editProject([](Project& project) {
            project.doors.list.insert(project.doors.list.begin(),
                                      {.match = {.name = "Pool"}, .levelBy = LevelBy::Next});
        });
        QVERIFY(plan(ofPlace("cave", "Pool", "Pond")).lostDoors ==
                std::vector{ExampleGame::spotOf(game_->read(), "cave", "Pool")});
    }

    void refusesANameThatIsTakenOrUnfit() {
        editLevel("cave", [&](Edit& edit) {
            edit.zones.modify(*edit.level().zones.find(game_->item("cave", "Way out").id)).properties.set("note", 1);
        });
        for (const Rename& rename : {Rename{Of::Type, {}, "door", "key"},
                                     {Of::Type, {}, "nothing", "other"},
                                     {Of::Type, {}, "door", ""},
                                     {Of::Field, "door", "map", "place"},
                                     {Of::Field, "door", "map", "note"},
                                     {Of::Field, "door", "nothing", "other"},
                                     {Of::Level, {}, "cave", "Village"},
                                     {Of::Level, {}, "cave", "a/b"},
                                     {Of::Level, {}, "nothing", "other"},
                                     {Of::Place, "cave", "nothing", "other"},
                                     ofPlace("cave", "Pool", "Way out")}) {
            const RenamePlan planned = plan(rename);
            QVERIFY2(!planned.refusal.empty() && planned.changes.empty(), (rename.from + ' ' + rename.to).c_str());
        }
    }

    void refusesWhileALevelCannotBeRead() {
        writeFileAtomically(game_->path("beacon-zones/cave.zones"), "{");
        QVERIFY(plan({Of::Level, {}, "village", "cove"}).refusal.starts_with(R"(Level "cave" can't be read)"));
    }

    void writesNothingIfOneFileFails() {
        const RenamePlan planned = plan({Of::Type, {}, "door", "exit"});
        remove(game_->projectFile());
        create_directory(game_->projectFile());
        const auto before = game_->contents();
        QVERIFY_THROWS_EXCEPTION(FileError, saveRename(planned));
        QVERIFY(game_->contents() == before);
    }

    void logicFollowsARenamedField() {
        const QString before = health();
        apply({Of::Field, "key", "sets", "gives"});
        QVERIFY(readFile(game_->path("beacon.zonetypes")).find(R"("sets": ["{gives}"])") != std::string::npos);
        QCOMPARE(health(), before);
    }
};

ZONESMITH_SUITE(RenamingTest)

} // namespace zonesmith::test

#include "renaming_test.moc"
