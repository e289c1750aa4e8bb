#include "doc_snippets.h"
#include "sample_shapes.h"
#include "script.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/level_file.h"

#include <array>
#include <cmath>
#include <limits>

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

std::string gameFileOf(const std::string& zones) {
    const std::string level = R"({"format": "zonesmith-level", "version": 1, "zones": [)" + zones + "]}";
    return formatGameFile(readLevel(level, "level.zones"), {});
}

/// Its zone is "z".
std::string gameFileOfCase(const Value& entry) {
    Object zone = entry["zone"].members();
    zone.set("id", "z");
    return gameFileOf(toJson(zone));
}

std::vector<Value> casesNamed(const char* name) {
    std::vector<Value> cases = parseJson(readFile(sourceDir() / "tests/data/cases" / name), name).items();
    if (const auto shared = sharedDir() / "cases" / name; std::filesystem::exists(shared)) {
        const Value more = parseJson(readFile(shared), shared);
        for (const Value& entry : more.items()) {
            if (std::ranges::find(cases, entry) == cases.end()) {
                cases.push_back(entry);
            }
        }
    }
    return cases;
}

Vec2 pointOfCase(const Value& pair) { return {pair.items().at(0).number(), pair.items().at(1).number()}; }

Vec2 latticePoint(Random& random) { return {static_cast<double>(random() % 24), static_cast<double>(random() % 24)}; }

/// Overlapping zones, most on whole numbers so that they share corners and edges, with huge, distant and tiny ones.
Level crowdedLevel(Random& random, bool hasExtremes) {
    std::vector<Shape> shapes{tileShape(random, 8), tileShape(random, 12), freeFormShape(random, {10, 10})};
    for (int i = 0; i < 8; ++i) {
        shapes.push_back(Shape::circle(latticePoint(random), i % 2 == 0 ? 5 : between(random, 0.1, 6)));
        shapes.push_back(Shape::rect(Box::spanning(latticePoint(random), latticePoint(random))));
        shapes.push_back(Shape::polygon(latticeRing(random, 3 + random() % 4, 24)));
        shapes.push_back(Shape::polygon(blob(random, 9, latticePoint(random), 1, 5)));
    }
    if (hasExtremes) {
        shapes.push_back(Shape::triangle({-1e9, -1e9}, {1e9, 1e9}, {-1e9, 1e9}));
        shapes.push_back(Shape::circle({5e8, 7}, 5e8));
        shapes.push_back(Shape::rect({{1e9 - 1, -1e9}, {1e9, -1e9 + 1}}));
        shapes.push_back(Shape::triangle({0, 0}, {3e-30, 1e-30}, {1e-30, 4e-30}));
        // Both teeth are passed at one rounded t of a long move.
        shapes.push_back(Shape::polygon({{-1, -1}, {1, -1}, {1e-20, 1}, {0, 0}, {-1e-20, 1}}));
    }
    Level level;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        shapes[i].split = shapes[i].kind == ShapeKind::Polygon;
        if (judgeShape(shapes[i]).isUsable()) {
            level.zones.append({.id = std::to_string(i), .priority = static_cast<int>(i % 3), .shape = shapes[i]});
        }
    }
    return level;
}

/// On a corner, an edge, a seam or an arc, or one double away.
Vec2 awkwardPoint(Random& random, const ZoneSet& zones) {
    const Shape& shape = zones[static_cast<std::uint32_t>(random() % zones.size())].shape;
    Vec2 point;
    if (shape.kind == ShapeKind::Circle) {
        const double angle = between(random, 0, 7);
        const std::array<Vec2, 4> ways{{{1, 0}, {0, -1}, {0.6, 0.8}, {std::cos(angle), std::sin(angle)}}};
        const Vec2 way = ways.at(random() % ways.size());
        const double alongTangent = static_cast<double>(random() % 3) - 1;
        point = shape.center + (way + Vec2{-way.y, way.x} * alongTangent) * shape.radius;
    } else {
        const Segment edge = shape.edge(random() % shape.vertexCount());
        const Vec2 to = random() % 3 == 0 ? shape.vertex(random() % shape.vertexCount()) : edge.to;
        const std::array<double, 5> shares{0, 0, 0.5, 2, between(random, 0, 1)};
        point = edge.from + (to - edge.from) * shares.at(random() % shares.size());
    }
    if (random() % 3 == 0) {
        double& nudged = random() % 2 == 0 ? point.x : point.y;
        nudged = std::nextafter(nudged, random() % 2 == 0 ? 1e10 : -1e10);
    }
    return point;
}

} // namespace

/// Each test puts one script to all three loaders.
class LoadersTest : public QObject {
    Q_OBJECT

    std::vector<std::unique_ptr<GameFolder>> games_;

    void verify(const Script& script) {
        constexpr std::array names{"JavaScript, ", "C#, ", "Lua, "};
        for (std::size_t i = 0; i < games_.size(); ++i) {
            const QString mistake = script.firstMistakeIn(*games_[i]);
            QVERIFY2(mistake.isEmpty(), qPrintable(names.at(i) + mistake));
        }
    }

private Q_SLOTS:
    void initTestCase() {
        for (const Language language : {Language::JavaScript, Language::CSharp, Language::Lua}) {
            games_.push_back(std::make_unique<GameFolder>(language));
        }
    }

    void containmentCases() {
        Script script;
        for (const Value& entry : casesNamed("containment.json")) {
            script.load(gameFileOfCase(entry));
            for (const Value& point : entry["points"].items()) {
                const bool isOutside = point.items().at(2).text() == "outside";
                script.add(Script::commandAt("query", pointOfCase(point)), isOutside ? "in" : "in z");
            }
        }
        verify(script);
    }

    void walkCases() {
        Script script;
        for (const Value& entry : casesNamed("walks.json")) {
            script.load(gameFileOfCase(entry));
            bool isInside = false;
            double step = 0;
            for (const Value& point : entry["path"].items()) {
                std::string answer;
                for (const Value& event : entry["events"].items()) {
                    if (event["step"].number() == step) {
                        answer += event["event"].text() + " z " + Script::wordFor(event["t"].number()) + " ";
                        isInside = event["event"].text() == "enter";
                    }
                }
                script.add(Script::commandAt("move", pointOfCase(point)), answer + (isInside ? "in z" : "in"));
                ++step;
            }
        }
        verify(script);
    }

    void awkwardPointsAndWalksMatchCore() {
        Random random(6);
        Script script;
        for (const ExportOptions& options : {ExportOptions{}, ExportOptions{.yUp = true, .pixelsPerUnit = 16},
                                             ExportOptions{.yUp = true, .pixelsPerUnit = 100, .maxVertices = 3}}) {
            script.load(formatGameFile(crowdedLevel(random, options.pixelsPerUnit == 1), options));
            script.getAll();
            for (int i = 0; i < 1000; ++i) {
                script.query(awkwardPoint(random, script.zones()));
            }
            for (int i = 0; i < 400; ++i) {
                const Vec2 lattice = latticePoint(random) / options.pixelsPerUnit;
                const Vec2 to = i % 8 < 5 ? awkwardPoint(random, script.zones())
                                          : Vec2{lattice.x, options.yUp ? -lattice.y : lattice.y};
                if (random() % 20 == 0) {
                    script.teleport(to);
                }
                script.move(to);
            }
        }
        verify(script);
    }

    void extremeMovesMatchCore() {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        constexpr double notNumber = std::numeric_limits<double>::quiet_NaN();
        Random random(7);
        Script script;
        const std::vector<Vec2> path{{-1e9, 0.5}, {1e9, 0.5},     {-1e30, 0.5}, {1e30, 0.5}, {5, 5},    {infinity, 5},
                                     {6, 6},      {6, notNumber}, {1e-31, 0},   {-1e-31, 0}, {1e31, 0}, {1e9, -1e9}};
        for (const Level& level : {crowdedLevel(random, true), Level()}) {
            script.load(formatGameFile(level, {}));
            for (const Vec2 point : path) {
                script.query(point);
                script.move(point);
            }
        }
        verify(script);
    }

    void textAndNumbersArriveIntact() {
        const std::string text = toJson(std::string("\"Tor\" \\ / \n\r\t\b\f\x1f ]] é 門 باب \u2028 😀") + '\0');
        Random random(8);
        Array numbers{0.1, 1e23, 5e-324, std::numeric_limits<double>::max(), 9007199254740992.0, -1e-7};
        // Mono 6.8 parses these one double off.
        numbers.insert(numbers.end(), {759.392645058347, 336.7888627479484, 463.474247534922});
        for (int i = 0; i < 1000; ++i) {
            numbers.emplace_back(std::ldexp(between(random, -1, 1), static_cast<int>(random() % 200) - 110));
            numbers.emplace_back(roundTo(0.001, between(random, -1e4, 1e4)));
        }
        const std::string file = gameFileOf(
            R"({"shape": "circle", "center": [0, 0], "radius": 1, "priority": -3, "id": )" + text + R"(, "name": )" +
            text + R"(, "type": "é", "layer": "門", "tags": ["", )" + text + R"(], "properties": {)" + text +
            R"(: [true, null, false, {"__proto__": "x", "": null}], "numbers": )" + toJson(numbers) + "}}");
        // As other tools save it: with escapes, a byte order mark and CRLF.
        QByteArray resaved = "\xEF\xBB\xBF" + QByteArray::fromStdString(file);
        resaved.replace("😀", R"(\ud83d\uDE00)").replace("é", R"(\u00e9)").replace("門", R"(\u9580)");
        resaved.replace("/", R"(\/)").replace("\n", "\r\n");
        Script script;
        for (const std::string& bytes : {file, resaved.toStdString()}) {
            script.load(bytes);
            script.getAll();
        }
        verify(script);
    }

    void badFilesAreRefused() {
        const std::string good = gameFileOf(R"({"id": "a", "shape": "rect", "min": [0, 0], "max": [8, 4]},)"
                                            R"({"id": "b", "shape": "circle", "center": [5, 5], "radius": 3})");
        const auto with = [&](const char* old, const char* instead) {
            return QByteArray::fromStdString(good).replace(old, instead).toStdString();
        };
        Script script;
        script.expectRefusal(formatLevel({}, "level.zones"), "export the level");
        script.expectRefusal("null", "not a Zonesmith game file");
        script.expectRefusal(with(R"("version": 1)", R"("version": 2)"), "version 1");
        script.expectRefusal(with(R"("zones")", R"("areas")"), R"("zones" is missing)");
        script.expectRefusal(with("radius", "size"), "zones[1]");
        script.expectRefusal(with("parts", "bits"), "zones[0]");
        script.expectRefusal(with(R"("x": 8)", R"("x": "8")"), "zones[0]");
        script.expectRefusal(with(R"("x": 8)", R"("x": 1e999)"), "");
        script.expectRefusal(good + "}", "");
        script.expectRefusal(std::string(100'000, '['), "");
        for (std::size_t length = 0; length < good.rfind('}'); length += 23) {
            script.expectRefusal(good.substr(0, length), "");
        }
        verify(script);
    }

    void theManualsStartsRun() {
        for (const char* source : {"tests/resources/engines/js/start.js", "tests/resources/engines/csharp/Start.cs",
                                   "tests/resources/engines/lua/start.lua"}) {
            QCOMPARE(snippetsMissingFrom("docs/games/loaders.md", source), QString());
        }
        const std::string file = gameFileOf(R"({"id": "y", "name": "Yard", "properties": {"track": "wind"},)"
                                            R"("shape": "rect", "min": [0, 0], "max": [60, 60]})");
        for (const auto& game : games_) {
            game->write("level.json", file);
            QCOMPARE(game->runStart().simplified().toLower(), "yard wind enter yard 0.2 exit yard 0.8");
        }
    }
};

ZONESMITH_SUITE(LoadersTest)
#include "loaders_test.moc"
