#include "folders.h"
#include "map_folder.h"
#include "suites.h"

#include <zlib.h>
#include <zstd.h>

using namespace zonesmith;
using namespace zonesmith::test;

class TilesTest : public QObject {
    Q_OBJECT

    MapFolder folder_;

    static std::string sheet(const std::string& attributes = "") {
        return "<tileset firstgid='1' tilewidth='16' tileheight='16' margin='1' spacing='2' " + attributes +
               "><image source='a.png' width='36' height='36'/></tileset>";
    }

    static std::string layerOf(const std::string& attributes, const std::string& data) {
        return sheet() + "<layer name='Ground' width='3' height='2'><data " + attributes + '>' + data +
               "</data></layer>";
    }

    static std::string packed(QByteArray bytes, const std::string& compression) {
        QByteArray out(bytes.size() + 256, '\0');
        if (compression == "zstd") {
            out.resize(static_cast<qsizetype>(ZSTD_compress(out.data(), static_cast<std::size_t>(out.size()),
                                                            bytes.data(), static_cast<std::size_t>(bytes.size()), 1)));
        } else if (!compression.empty()) {
            z_stream stream{};
            deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
            stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
            stream.avail_in = static_cast<uInt>(bytes.size());
            stream.next_out = reinterpret_cast<Bytef*>(out.data());
            stream.avail_out = static_cast<uInt>(out.size());
            deflate(&stream, Z_FINISH);
            out.resize(static_cast<qsizetype>(stream.total_out));
            deflateEnd(&stream);
        }
        return (compression.empty() ? bytes : out).toBase64().toStdString();
    }

    static std::string base64Map(const std::string& compression, const std::string& data) {
        return tmx(layerOf("encoding='base64' compression='" + compression + "'", "\n  " + data + '\n'));
    }

    /// Each cutout's corner in its sheet, then its origin and axes.
    std::vector<Ring> drawn(const std::string& text, const Box& area = Box::around({}, 1e4)) const {
        std::vector<Ring> places;
        for (const Cutout& cutout : cutoutsOf(folder_.read(text), area)) {
            places.push_back({cutout.source.min, cutout.origin, cutout.across, cutout.down});
        }
        return places;
    }

private Q_SLOTS:
    void hexagonsOfOddSizeLieWhereTiledDrawsThem() {
        const Map map = readMap({.file = sourceDir() / "tests/data/faults/odd-hex.tmx"});
        QCOMPARE(cutoutsOf(map).at(0).origin, map.layers.at(0).zones.at(0).shape.outline.front());
    }

    void everyEncodingGivesTheSameFlippedTiles() {
        const std::vector<Ring> expected{{{1, 1}, {0, 0}, {16, 0}, {0, 16}},
                                         {{19, 1}, {48, 0}, {-16, 0}, {0, 16}},
                                         {{1, 19}, {0, 32}, {16, 0}, {0, -16}},
                                         {{19, 19}, {16, 16}, {0, 16}, {16, 0}},
                                         {{1, 1}, {48, 16}, {0, 16}, {-16, 0}}};
        const std::string csv = "1,0,2147483650,\r\n1073741827,536870916,2684354561";
        QCOMPARE(drawn(tmx(layerOf("encoding='csv'", csv))), expected);
        QCOMPARE(drawn(tmx(layerOf("", "<tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='1073741827'/>"
                                       "<tile gid='536870916'/><tile gid='2684354561'/>"))),
                 expected);
        const auto json = [](const std::string& data) {
            return tmj(R"({"type": "tilelayer", "width": 3, "height": 2, )" + data + '}',
                       R"(, "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "margin": 1, "spacing": 2,
                                          "image": "a.png", "columns": 2}])");
        };
        QCOMPARE(drawn(json("\"data\": [" + csv + ']')), expected);
        const QByteArray bytes = QByteArray::fromHex("01000000 00000000 02000080 03000040 04000020 010000a0");
        for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
            const std::string data = packed(bytes, compression);
            QCOMPARE(drawn(base64Map(compression, data)), expected);
            QCOMPARE(drawn(json(QString(R"("encoding": "base64", "compression": "%1", "data": "%2")")
                                    .arg(compression.c_str(), data.c_str())
                                    .toStdString())),
                     expected);
        }
    }

    void chunksLieAnywhereAndAreDrawnByRegion() {
        const std::string text = tmx(layerOf("encoding='csv'", "<chunk x='100' y='0' width='1' height='1'>2</chunk>"
                                                               "<chunk x='-2' y='-1' width='2' height='1'>0,1</chunk>"),
                                     "infinite='1' width='3' height='2' tilewidth='16' tileheight='16'");
        QCOMPARE(folder_.read(text).picture.bounds, (Box{{-32, -16}, {1616, 16}}));
        QCOMPARE(drawn(text).size(), 2U);
        QCOMPARE(drawn(text, Box::around({}, 50)), (std::vector<Ring>{{{1, 1}, {-16, -16}, {16, 0}, {0, 16}}}));
    }

    void cellsFollowTheOrientation() {
        const auto corner = [&](const std::string& grid) {
            return drawn(tmx(layerOf("encoding='csv'", "0,0,0,0,0,1"),
                             "width='3' height='2' tilewidth='16' tileheight='16' " + grid))
                .at(0)
                .at(1);
        };
        QCOMPARE(corner("orientation='isometric'"), (Vec2{16, 24}));
        QCOMPARE(corner("orientation='staggered' staggeraxis='y' staggerindex='odd'"), (Vec2{40, 8}));
        QCOMPARE(corner("orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='even'"),
                 (Vec2{24, 24}));
    }

    void tileObjectsStandOnTheirAnchor() {
        const std::string objects = "<objectgroup><object gid='2147483650' x='100' y='50' width='32'/></objectgroup>";
        QCOMPARE(drawn(tmx(sheet() + objects)).at(0), (Ring{{19, 1}, {132, 34}, {-32, 0}, {0, 16}}));
        QCOMPARE(drawn(tmx(sheet("objectalignment='center'") + objects)).at(0).at(1), (Vec2{116, 42}));
    }

    void aTemplateCountsInItsOwnTileset() {
        folder_.write("maps/b.tsx", "<tileset tilewidth='8' tileheight='8'><tile id='4'><image source='b.png' "
                                    "width='5' height='6'/></tile></tileset>");
        folder_.write("maps/b.tx", "<template><tileset firstgid='1' source='b.tsx'/><object gid='5'/></template>");
        QCOMPARE(drawn(tmx(sheet() +
                           "<objectgroup><object template='b.tx'/><object template='b.tx' gid='2'/></objectgroup>")),
                 (std::vector<Ring>{{{0, 0}, {0, -6}, {5, 0}, {0, 6}}, {{19, 1}, {0, -16}, {16, 0}, {0, 16}}}));
    }

    void dataOfAnotherSizeIsRefused() {
        for (const std::string compression : {"zlib", "gzip", "zstd"}) {
            const std::string large = packed(QByteArray(1'000'000, '\0'), compression);
            QVERIFY(
                folder_.refusalOf(base64Map(compression, large)).contains("\"Ground\": the tile data inflates past"));
            QVERIFY(folder_.refusalOf(base64Map(compression, large.substr(0, 8))).contains("cut short"));
            QVERIFY(folder_.refusalOf(base64Map(compression, packed(QByteArray(8, '\0'), compression)))
                        .contains("holds 2 tiles"));
        }
    }
};

ZONESMITH_SUITE(TilesTest)
#include "tiles_test.moc"
