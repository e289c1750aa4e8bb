#include "folders.h"
#include "readers.h"
#include "suites.h"
#include "zonesmith/base/files.h"

using namespace zonesmith;
using fuzz::Outcome;

class ReplayTest : public QObject {
    Q_OBJECT

    /// Each file in `folder` lies in a folder that is named after its target.
    static void replay(const char* folder, bool mustBeRead) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(test::sourceDir() / folder)) {
            if (!entry.is_regular_file()) {
                continue;
            }
            const std::string name = utf8FromPath(entry.path());
            try {
                const Outcome outcome =
                    fuzz::tryReader(utf8FromPath(entry.path().parent_path().filename()), readFile(entry.path()));
                QVERIFY2(mustBeRead ? outcome == Outcome::Read : outcome != Outcome::Skipped, name.c_str());
            } catch (const std::exception& error) {
                QFAIL((name + ": " + error.what()).c_str());
            }
        }
    }

private Q_SLOTS:
    void seedsAreRead() { replay("tests/fuzz/seeds", true); }

    void findingsAreReadOrRefused() { replay("tests/data/findings", false); }

    void everyTargetRefusesNonsense() {
        for (const char* target : {"level", "game", "project", "tiled-xml", "tiled-json", "ldtk", "points", "aseprite",
                                   "terrain", "merge"}) {
            QVERIFY2(fuzz::tryReader(target, "1,2\n3,four") == Outcome::Refused, target);
        }
    }

    void mapsThatMightLeaveTheFolderAreSkipped() {
        for (const char* text : {R"({"source": "../a"})", R"({"source": "/a"})", R"({"source": "\/a"})",
                                 R"({"source": "\u002fa"})", R"({"source": "/>"})", "<a source='&#47;a'/>",
                                 "<a source='C:\\a'/>", "<map/>\n--8<--\n<a source='/a'/>"}) {
            QVERIFY2(fuzz::tryReader("tiled-xml", text) == Outcome::Skipped, text);
        }
    }
};

ZONESMITH_SUITE(ReplayTest)
#include "replay_test.moc"
