#include "conversions.h"
#include "folders.h"
#include "map_painter.h"
#include "suites.h"

#include <QDirIterator>
#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <set>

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

    /// Blacks out the objects that we make zones of, which Tiled draws and our picture does not.
    static QImage lessZones(QImage image, const Map& map) {
        QPainter painter(&image);
        painter.translate(-map.picture.bounds.min.x, -map.picture.bounds.min.y);
        painter.setPen(QPen(Qt::black, 8));
        painter.setBrush(Qt::black);
        for (const MapLayer& layer : map.layers) {
            for (const Zone& zone : layer.zones) {
                QPolygonF outline;
                for (const Vec2 vertex : zone.shape.outline) {
                    outline << QPointF(vertex.x, vertex.y);
                }
                painter.drawPolygon(outline);
                painter.drawEllipse(QPointF(zone.shape.center.x, zone.shape.center.y), zone.shape.radius,
                                    zone.shape.radius);
            }
        }
        painter.end();
        return image;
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
        // Tiled's tool leaves out the background colour.
        for (PictureLayer& layer : map.picture.layers) {
            layer.fills.clear();
        }
        const bool hasImages = !map.picture.images.empty();
        MapPainter painter(source, map);
        if (!hasImages || !map.warnings.empty()) {
            QSKIP("The map's images are absent.");
        }
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty()) {
            QSKIP("Tiled is absent.");
        }
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute("tmxrasterizer", {"--no-smoothing", path, folder.filePath("tiled.png")}), 0);
        const QImage theirs = QImage(folder.filePath("tiled.png")).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        // Tiled grows its picture to one side or the other, to make room for layer offsets.
        const QImage ours =
            lessZones(painter.render(bounds.min, QSizeF(bounds.width(), bounds.height()).toSize(), 1), map);
        double share = 1;
        for (const int x : std::set{0, theirs.width() - ours.width()}) {
            for (const int y : std::set{0, theirs.height() - ours.height()}) {
                share = std::min(share, shareThatDiffers(ours, lessZones(theirs.copy({{x, y}, ours.size()}), map)));
            }
        }
        QVERIFY2(share < 0.02, qPrintable(QString::number(share)));
    }
};

ZONESMITH_SUITE(PictureTest)

} // namespace zonesmith::test

#include "picture_test.moc"
