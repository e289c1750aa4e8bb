#include "conversions.h"
#include "folders.h"
#include "map_painter.h"
#include "suites.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

namespace zonesmith::test {

/// Compares our picture of real maps with that of Tiled's own tmxrasterizer.
class PictureTest : public QObject {
    Q_OBJECT

    static double shareThatDiffers(const QImage& a, const QImage& b) {
        int differing = 0;
        int compared = 0;
        for (int y = 0; y < a.height(); y += 3) {
            for (int x = 0; x < a.width(); x += 3, ++compared) {
                const QRgb p = a.pixel(x, y);
                const QRgb q = b.pixel(x, y);
                differing += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                       std::abs(qBlue(p) - qBlue(q)), std::abs(qAlpha(p) - qAlpha(q))}) > 40
                                 ? 1
                                 : 0;
            }
        }
        return 1.0 * differing / compared;
    }

private Q_SLOTS:
    void matchesTiled_data() {
        QTest::addColumn<QString>("path");
        const QString levels = pathToQt(sharedDir()) + "/levels";
        if (!QFileInfo::exists(levels)) {
            QSKIP("The shared levels are absent.");
        }
        for (QDirIterator found(levels, {"*.tmx"}, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            const QString path = found.next();
            QTest::newRow(qPrintable(path.mid(levels.size() + 1))) << path;
        }
    }

    void matchesTiled() {
        QFETCH(QString, path);
        const MapSource source{.file = pathFromQt(path)};
        Map map = readMap(source);
        const Box bounds = map.picture.bounds;
        // Tiled's tool leaves out the background colour, and draws the outlines that we make zones of.
        for (PictureLayer& layer : map.picture.layers) {
            layer.fills.clear();
        }
        const bool hasImages = !map.picture.images.empty();
        MapPainter painter(source, map);
        if (!hasImages || !map.warnings.empty()) {
            QSKIP("The map's images are absent.");
        }
        const QTemporaryDir folder;
        QStringList arguments{"--no-smoothing", path, folder.filePath("tiled.png")};
        for (const MapLayer& layer : map.layers) {
            if (!layer.zones.empty() && !layer.counts.contains("tile object")) {
                arguments << "--hide-layer" << toQt(layer.name).section('/', -1);
            }
        }
        QCOMPARE(QProcess::execute("tmxrasterizer", arguments), 0);
        const QImage theirs = QImage(folder.filePath("tiled.png")).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (theirs.size() != QSizeF(bounds.width(), bounds.height()).toSize()) {
            QSKIP("Tiled has moved the origin to make room for layer offsets.");
        }
        const QImage ours = painter.render(bounds.min, theirs.size(), 1);
        const double share = shareThatDiffers(ours, theirs);
        QVERIFY2(share < 0.02, qPrintable(QString::number(share)));
    }
};

ZONESMITH_SUITE(PictureTest)

} // namespace zonesmith::test

#include "picture_test.moc"
