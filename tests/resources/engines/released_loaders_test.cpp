#include "folders.h"
#include "script.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/level_file.h"

using namespace zonesmith;
using namespace zonesmith::test;

/// A game may update its loader and its exports at different times, and never its own code.
class ReleasedLoadersTest : public QObject {
    Q_OBJECT

    const std::filesystem::path released_ = sourceDir() / "tests/data/released";

    /// Visits every vertex and centre of every zone.
    static void play(Script& script, const std::string& gameFile) {
        script.load(gameFile);
        script.getAll();
        for (std::uint32_t zone = 0; zone < script.zones().size(); ++zone) {
            const Shape& shape = script.zones()[zone].shape;
            Ring places = shape.outline;
            places.push_back(boundsOf(shape).center());
            script.teleport(places.back());
            for (const Vec2 place : places) {
                script.query(place);
                script.move(place);
            }
        }
    }

    void verify(const Script& script, const std::filesystem::path& loaders) {
        for (const Language language : {Language::JavaScript, Language::CSharp, Language::Lua}) {
            GameFolder game(language, loaders, released_ / "loader-programs");
            QCOMPARE(script.firstMistakeIn(game), "");
        }
    }

private Q_SLOTS:
    void oldLoadersReadNewExports() {
        Script script;
        for (const char* name : {"tests/data/level-v1-full.zones", "resources/examples/harbour.zones"}) {
            const Level level = readLevelFile(sourceDir() / name);
            play(script, formatGameFile(level, {}));
            play(script, formatGameFile(level, {.yUp = true, .pixelsPerUnit = 32, .maxVertices = 3}));
        }
        verify(script, released_ / "loaders");
    }

    void newLoadersReadOldExportsForOldPrograms() {
        Script script;
        play(script, readFile(released_ / "yard.json"));
        verify(script, sourceDir() / "resources/engines");
    }
};

ZONESMITH_SUITE(ReleasedLoadersTest)
#include "released_loaders_test.moc"
