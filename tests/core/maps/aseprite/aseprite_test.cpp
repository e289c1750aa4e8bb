#include "folders.h"
#include "sprite_file.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/maps/aseprite.h"
#include "zonesmith/maps/map.h"

namespace zonesmith::test::ase {

class AsepriteTest : public QObject {
    Q_OBJECT

    static inline const std::string red = bytes({255, 0, 0, 255});
    static inline const std::string green = bytes({0, 255, 0, 255});
    static inline const std::string blue = bytes({0, 0, 255, 255});

    /// Each pixel as RRGGBBAA, or else the refusal.
    static QString drawn(const std::string& text) {
        try {
            QStringList pixels;
            for (const aseprite::Rgba pixel : aseprite::firstFrameOf(text).pixels) {
                pixels << QString::asprintf("%02x%02x%02x%02x", pixel.red, pixel.green, pixel.blue, pixel.alpha);
            }
            return pixels.join(' ');
        } catch (const aseprite::Refusal& refusal) {
            return refusal.what();
        }
    }

private Q_SLOTS:
    void readsColourAndGrey() {
        QCOMPARE(drawn(file({}, {layer(), cel({}, bytes({1, 2, 3, 4}))})), "01020304");
        QCOMPARE(drawn(file({}, {layer(), celOfType(0, {}, words({1, 1}) + blue)})), "0000ffff");
        QCOMPARE(drawn(file({.bits = 16}, {layer(), cel({}, bytes({0x40, 0x80}))})), "40404080");
    }

    void readsEachKindOfPalette() {
        const auto indexed = [](const std::string& palettes, const std::string& more, int layerFlags) {
            return drawn(file({.width = 2, .bits = 8, .transparentIndex = 1},
                              {palettes, more, layer({.flags = layerFlags}), cel({.width = 2}, bytes({0, 1}))}));
        };
        const std::string current =
            chunk(0x2019, dwords({2, 0, 1, 0, 0}) + words({1}) + red + words({2}) + "ab" + words({0}) + blue);
        const std::string old = words({1}) + bytes({0, 2, 0, 63, 0, 1, 1, 1});
        const std::string unknown = chunk(0x7777, "");
        QCOMPARE(indexed(current, chunk(4, old), 1), "ff0000ff 00000000");
        QCOMPARE(indexed(current, unknown, 1 | 8), "ff0000ff 0000ffff"); // A background has no transparent colour.
        QCOMPARE(indexed(chunk(4, old), unknown, 1), "003f00ff 00000000");
        QCOMPARE(indexed(chunk(0x11, old), unknown, 1), "00ff00ff 00000000");
    }

    void placesAndClipsCels() {
        const std::string square = red + green + blue + red;
        QCOMPARE(
            drawn(file({.width = 2, .height = 2}, {layer(), cel({.x = -1, .y = 1, .width = 2, .height = 2}, square)})),
            "00000000 00000000 00ff00ff 00000000");
        QCOMPARE(drawn(file({}, {layer(), cel({.x = 9, .y = -9}, red)})), "00000000");
    }

    void leavesOutWhatIsHidden() {
        QCOMPARE(drawn(file({.width = 4}, {layer({.flags = 0}), layer({.flags = 1 | 64}),
                                           layer({.flags = 0, .type = 1}), layer({.type = 1, .depth = 1}),
                                           layer({.depth = 2}), layer(), cel({}, red), cel({.layer = 1, .x = 1}, red),
                                           cel({.layer = 4, .x = 2}, red), cel({.layer = 5, .x = 3}, blue)})),
                 "00000000 00000000 00000000 0000ffff");
    }

    void multipliesOpacities() {
        const std::vector<std::string> chunks{layer(), layer({.opacity = 102}), cel({}, red),
                                              cel({.layer = 1, .opacity = 85, .width = 2}, blue + blue)};
        QCOMPARE(drawn(file({.width = 2}, chunks)), "dd0022ff 0000ff22");
        QCOMPARE(drawn(file({.width = 2, .flags = 0}, chunks)), "aa0055ff 0000ff55");
    }

    void groupsBlendOnlyWhenTheHeaderSaysSo() {
        const std::vector<std::string> faded{layer({.type = 1, .opacity = 51}), layer({.depth = 1}),
                                             layer({.depth = 1}), cel({.layer = 1}, red), cel({.layer = 2}, blue)};
        QCOMPARE(drawn(file({}, faded)), "0000ffff");
        QCOMPARE(drawn(file({.flags = 3}, faded)), "0000ff33");
        const std::vector<std::string> multiplying{layer(), layer({.type = 1}), layer({.depth = 1, .mode = 1}),
                                                   cel({}, red), cel({.layer = 2}, blue)};
        QCOMPARE(drawn(file({}, multiplying)), "000000ff");
        QCOMPARE(drawn(file({.flags = 3}, multiplying)), "0000ffff");
    }

    void aZIndexMovesACelPastOthers() {
        const auto topWith = [&](int ofRed, int ofBlue) {
            return drawn(file({}, {layer(), layer(), layer(), cel({.zIndex = ofRed}, red), cel({.layer = 1}, green),
                                   cel({.layer = 2, .zIndex = ofBlue}, blue)}));
        };
        QCOMPARE(topWith(1, 0), "0000ffff");
        QCOMPARE(topWith(2, 0), "ff0000ff");
        QCOMPARE(topWith(0, -1), "00ff00ff");
    }

    void blendsInEachMode() {
        // (0.2, 0.4, 0.8) under (0.6, 0.2, 0.4), worked out from the W3C's formulas.
        const QStringList expected{"993366", "1f1452", "ad85e0", "3d29c2", "333366", "9966cc", "8080ff",
                                   "000080", "5c29a3", "4041c4", "663366", "8f708f", "c52c78", "4365a9",
                                   "a43e71", "285bc1", "cc99ff", "003366", "55ffff", "993366"};
        for (int mode = 0; mode < expected.size(); ++mode) {
            const QString both =
                drawn(file({.width = 2}, {layer(), layer({.mode = mode}), cel({}, bytes({51, 102, 204, 255})),
                                          cel({.layer = 1, .width = 2}, bytes({153, 51, 102, 255}) + green)}));
            QVERIFY(both.endsWith("ff 00ff00ff")); // Over nothing, no mode changes a colour.
            for (int at = 0; at < 6; at += 2) {
                const int error = both.mid(at, 2).toInt(nullptr, 16) - expected[mode].mid(at, 2).toInt(nullptr, 16);
                QVERIFY2(std::abs(error) <= 1, qPrintable(both + " is not " + expected[mode]));
            }
        }
    }

    void followsALinkAndReadsNoOtherFrame() {
        const std::string link = celOfType(1, {.x = 1}, words({2}));
        QCOMPARE(
            drawn(file({.width = 2, .frames = 3}, {layer(), link}) + frame({cel({}, red)}) + frame({cel({}, blue)})),
            "00000000 0000ffff");
        QCOMPARE(drawn(file({.frames = 2}, {layer(), cel({}, red)}) + "damaged"), "ff0000ff");
    }

    void drawsTilemapsWithTheirFlips() {
        const auto greysOf = [](std::int64_t cell) {
            const std::string tiles = zeros(8) + bytes({1, 255, 2, 255, 3, 255, 4, 255});
            std::string greys;
            for (const aseprite::Rgba pixel :
                 aseprite::firstFrameOf(file({.width = 2, .height = 2, .bits = 16},
                                             {tileset(2, 2, tiles), layer({.type = 2}),
                                              tilemapCel({.x = -2, .width = 2}, dwords({0, cell}))}))
                     .pixels) {
                greys += std::to_string(pixel.red);
            }
            return greys;
        };
        QCOMPARE(greysOf(1), "1234");
        QCOMPARE(greysOf(1 | flipX), "2143");
        QCOMPARE(greysOf(1 | flipY), "3412");
        QCOMPARE(greysOf(1 | transpose), "1324");
        QCOMPARE(greysOf(1 | transpose | flipX), "3142"); // A quarter turn clockwise.
        QCOMPARE(greysOf(0), "0000");
        QCOMPARE(greysOf(2), "0000");
    }

    void refusalsSayWhereAndWhy() {
        std::vector<std::string> nested;
        for (int depth = 0; depth <= 65; ++depth) {
            nested.push_back(layer({.type = 1, .depth = depth}));
        }
        const std::string tiled = layer({.type = 2});
        const std::string oneTile = tilemapCel({}, dwords({1}));
        for (const auto& [text, cause] : std::vector<std::pair<std::string, QString>>{
                 {"\xff\xd8\xff\xe1\xe0\xa5" + zeros(200), "byte 0: this is not an Aseprite file"},
                 {file({.width = 0}, {}), "byte 8: the sprite has no frame or no size"},
                 {file({.width = 9000, .height = 9000}, {}), "byte 8: 9000 x 9000 pixels is past the limit"},
                 {file({}, {cel({}, red)}), "byte 150: a cel lies on a layer that is not there"},
                 {file({}, {layer(), layer({.depth = 1})}), "in a group that is not there"},
                 {file({}, nested), "deeper than the limit of 64"},
                 {file({}, {layer(), celOfType(4, {}, "")}), "unknown type 4"},
                 {file({}, {layer(), celOfType(1, {}, words({0}))}), "linked to one that is not there"},
                 {file({}, {layer(), cel({.width = 2}, red)}), "damaged or cut short"},
                 {file({}, {layer(), cel({.width = 9000, .height = 9000}, red)}), "damaged or cut short"},
                 {file({}, {layer(), cel({.width = 65535, .height = 65535}, red)}), "more pixels than the limit"},
                 {file({}, {tileset(0xffffffff, 65535, red), tiled, oneTile}), "more pixels than the limit"},
                 {file({}, {tiled, oneTile}), "tileset is not there"},
                 {file({}, {tileset(2, 1, red, 5), tiled, oneTile}), "in another file"}}) {
            QVERIFY2(drawn(text).contains(cause), qPrintable(drawn(text)));
        }
    }

    void aDamagedFileIsReadOrRefused() {
        const std::string whole = readFile(sourceDir() / "tests/fuzz/seeds/aseprite/layers.aseprite");
        for (std::size_t at = 0; at < whole.size(); ++at) {
            QVERIFY(drawn(whole.substr(0, at)).startsWith("byte "));
            for (const int change : {1, 0x80}) {
                std::string changed = whole;
                changed[at] = static_cast<char>(changed[at] ^ change);
                QVERIFY(!drawn(changed).isEmpty());
            }
        }
    }

    void nuclearBlazeHasItsPicture() {
        const std::filesystem::path project = sharedDir() / "games/ld48-NuclearBlaze/res/levels/world.ldtk";
        if (!std::filesystem::exists(project)) {
            QSKIP("The shared games are absent");
        }
        for (const MapWarning& warning : readMap({.file = project}).warnings) {
            QVERIFY2(warning.missing.extension() != ".aseprite", warning.message.c_str());
        }
        const aseprite::Image image =
            aseprite::firstFrameOf(readFile(project.parent_path() / "../atlas/tiles.aseprite"));
        QCOMPARE(image.size.width, 512);
        QCOMPARE(image.size.height, 512);
        QVERIFY(image.pixels.at(6 * 512 + 57) == aseprite::Rgba({255, 255, 255, 0x24}));
    }
};

ZONESMITH_SUITE(AsepriteTest)

} // namespace zonesmith::test::ase

#include "aseprite_test.moc"
