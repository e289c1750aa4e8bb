#include "level_picture.h"

#include "conversions.h"
#include "drawing.h"
#include "label_room.h"
#include "legend.h"
#include "map_painter.h"
#include "probe_layer.h"
#include "read_image.h"
#include "terrain_drawing.h"
#include "theme.h"
#include "zone_color.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/checks/checks.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QSvgGenerator>

namespace zonesmith {
namespace {

/// What lies behind a level's zones, read from its files.
struct PictureArt {
    PictureArt(const Level& level, const PictureOptions& options) {
        if (const std::optional<Backdrop>& chosen = level.settings.backdrop) {
            QString error;
            backdrop = readImage(pathToQt(chosen->image), error);
            files.push_back(chosen->image);
            if (backdrop.isNull()) {
                missing.push_back(utf8FromPath(chosen->image) + ": " + error.toStdString());
            } else {
                backdropBounds = {chosen->position,
                                  chosen->position +
                                      Vec2{1.0 * backdrop.width(), 1.0 * backdrop.height()} * chosen->scale};
            }
        }
        if (const std::optional<MapSource>& source = level.settings.map) {
            try {
                Map read = readMap(*source);
                terrain = MapTerrain(read, options.showsTerrain ? source->rules : std::nullopt);
                map.emplace(*source, read);
                files.insert(files.end(), read.files.begin(), read.files.end());
                std::ranges::transform(read.warnings, std::back_inserter(missing), &MapWarning::message);
            } catch (const std::runtime_error& error) {
                missing.emplace_back(error.what());
                isMapUnread = true;
            }
        }
    }

    [[nodiscard]] Box bounds() const {
        Box all = backdropBounds;
        all.include(map ? map->bounds() : Box{});
        return all;
    }

    [[nodiscard]] QImage render(const Camera& camera, const PictureOptions& options) {
        QImage image(camera.size, QImage::Format_ARGB32_Premultiplied);
        image.fill(QColor(232, 235, 240));
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, camera.zoom < 1);
        if (options.showsArt && !backdrop.isNull()) {
            painter.drawImage(camera.toScreen(backdropBounds), backdrop);
        }
        if (options.showsArt && map) {
            painter.drawImage(0, 0, map->render(camera.toWorld({}), camera.size, camera.zoom, options.hiddenMapLayers));
        }
        drawTerrain(painter, camera, camera.visible(), terrain.on(0));
        return image;
    }

    QImage backdrop;
    Box backdropBounds;
    std::optional<MapPainter> map;
    MapTerrain terrain;
    std::vector<std::filesystem::path> files;
    std::vector<std::string> missing;
    bool isMapUnread = false;
};

Camera cameraForPicture(const Box& extent) {
    constexpr double longestSide = 1500;
    constexpr double margin = 32;
    const double fitting = longestSide / std::max({extent.width(), extent.height(), 1e-6});
    // Pixel art stays crisp at whole scales.
    const double zoom = fitting >= 1 ? std::floor(fitting) : fitting;
    const auto side = [&](double length) { return 2 * static_cast<int>(std::ceil(length * zoom / 2 + margin)); };
    return {extent.center(), zoom, {side(extent.width()), side(extent.height())}};
}

void drawItemsInPicture(QPainter& painter, const Camera& camera, const LevelIndex& index, bool showsNames) {
    const Level& level = index.level();
    const auto areaOfZone = [&](Slot zone) { return index.bounds(zone).width() * index.bounds(zone).height(); };
    std::vector<Slot> zones = level.zones.usedSlots();
    std::erase_if(zones, [&](Slot zone) { return !level.settings.isVisible(level.zones[zone].layer); });
    std::ranges::stable_sort(zones, std::greater(), areaOfZone);
    const Box view = camera.visible();
    for (std::size_t done = 0; const Slot slot : zones) {
        reportProgress(done++, zones.size());
        const bool isFaulty = index.verdict(slot) != Verdict::Convex && checkShape(level, slot);
        const QColor color = isFaulty ? QColor(255, 82, 82) : colorOf(level, level.zones[slot]);
        const QPainterPath outline = screenPath(camera, level.zones[slot].shape);
        painter.fillPath(outline, faded(color, areaOfZone(slot) > view.width() * view.height() / 4 ? 20 : 80));
        drawCased(painter, outline, color, 2, isFaulty ? Qt::DashLine : Qt::SolidLine);
    }
    std::vector<QRectF> stars;
    std::vector<const Probe*> markers;
    forEachMarker(level, [&](Slot, const Probe& marker) {
        if (isVisible(level.settings, marker)) {
            drawMarker(painter, camera.toScreen(marker.at), colorOf(level, marker));
            stars.push_back(tagRect(camera.toScreen(marker.at), {16, 16}));
            markers.push_back(&marker);
        }
    });

    constexpr std::size_t mostNames = 400;
    if (!showsNames) {
        return;
    }
    LabelRoom room(index, camera, stars);
    const auto name = [&](const std::string& text, const auto& claim) {
        const QString shown = painter.fontMetrics().elidedText(printableText(toQt(text)), Qt::ElideRight, 220);
        if (const std::optional<QRectF> place = claim(tagRect(painter, {}, shown).size())) {
            drawTag(painter, *place, shown);
        }
    };
    std::erase_if(zones, [&](Slot zone) { return !deservesLabel(index, level.zones[zone]); });
    zones.resize(std::min(zones.size(), mostNames));
    for (auto zone = zones.rbegin(); zone != zones.rend(); ++zone) {
        name(level.zones[*zone].name, [&](QSizeF size) { return room.claimFor(*zone, size); });
    }
    for (std::size_t marker = 0; marker < std::min(markers.size(), mostNames); ++marker) {
        if (!markers[marker]->name.empty()) {
            name(markers[marker]->name, [&](QSizeF size) { return room.claimBeside(stars[marker], size); });
        }
    }
}

} // namespace

std::vector<std::string> savePicture(const Level& level, const std::filesystem::path& file,
                                     const PictureOptions& options) {
    const QString suffix = pathToQt(file.extension()).toLower();
    if (suffix != ".png" && suffix != ".svg") {
        throw FileError(file, "", "a picture's name must end in .png or .svg");
    }
    PictureArt art(level, options);
    if (std::ranges::any_of(art.files, [&](const auto& used) {
            return QFileInfo::exists(pathToQt(file)) && QFileInfo(pathToQt(used)) == QFileInfo(pathToQt(file));
        })) {
        throw FileError(file, "", "it is the level's own art, which a picture must not replace");
    }
    if (art.isMapUnread && QFileInfo::exists(pathToQt(file))) {
        throw FileError(file, "", "it may be the art of the level's map, which can't be read; choose a new name");
    }
    const std::vector<std::string> layers = art.map ? art.map->layerNames() : std::vector<std::string>();
    for (const std::string& name : options.hiddenMapLayers) {
        if (options.warnsOfUnknownLayers && std::ranges::count(layers, name) == 0) {
            art.missing.push_back("the map shows no layer \"" + name + '"');
        }
    }
    const LevelIndex index(level);
    Box extent = index.extent();
    extent.include(art.bounds());
    if (extent.isEmpty()) {
        throw FileError(file, "", "the level has nothing to show");
    }
    const Camera camera = cameraForPicture(extent);
    const Legend legend(level, art.terrain.on(0), options.title);
    const QSize size(camera.size.width() + Legend::width, std::max(camera.size.height(), legend.height()));
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        QFont font;
        font.setPixelSize(14);
        painter.setFont(font);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect({}, size), Qt::white);
        painter.drawImage(0, 0, art.render(camera, options));
        drawItemsInPicture(painter, camera, index, options.showsNames);
        legend.draw(painter, {camera.size.width(), 0});
    };

    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (suffix == ".svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(96);
        svg.setTitle("Zonesmith");
        svg.setDescription("A level's zones");
        paintOn(svg);
    } else {
        QImage image(size, QImage::Format_RGB32);
        paintOn(image);
        if (!image.save(&bytes, "PNG")) {
            throw FileError(file, "", "the picture can't be encoded");
        }
    }
    writeFileAtomically(file, std::string_view(bytes.data().constData(), static_cast<std::size_t>(bytes.size())));
    return art.missing;
}

} // namespace zonesmith
