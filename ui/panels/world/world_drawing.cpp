#include "world_drawing.h"

#include "conversions.h"
#include "door_signs.h"
#include "drawing.h"
#include "level_thumbnails.h"
#include "reach_layer.h"
#include "theme.h"
#include "world_canvas.h"

#include <QPainter>
#include <QPainterPath>

namespace zonesmith {
namespace {

/// One picture of the world while it is being drawn.
class WorldSheet {
public:
    WorldSheet(QPainter& painter, const Camera& camera, const WorldScene& scene, const WorldEmphasis& emphasis)
        : painter_(&painter), camera_(camera), scene_(&scene), emphasis_(emphasis), screen_({}, camera.size),
          typicalPixels_(scene.layout.typicalSize * camera.zoom) {
        for (const std::size_t level : scene.largestFirst) {
            if (rectOf(level).intersects(screen_)) {
                (isOnFloor(level) ? shown_ : beneath_).push_back(level);
            }
        }
    }

    void drawGroups() {
        const std::vector<LevelGroup>& groups = scene_->layout.groups;
        for (const LevelGroup& group : groups) {
            const double padding = std::min(typicalPixels_ / 8, 14.0);
            const QRectF rect = camera_.toScreen(group.box).adjusted(-padding, -padding, padding, padding);
            if (groups.size() == 1 || !rect.intersects(screen_)) {
                continue;
            }
            painter_->setPen(Qt::NoPen);
            painter_->setBrush(faded(themeColors().mutedText, 26));
            painter_->drawRoundedRect(rect & screen_.adjusted(-9, -9, 9, 9), 5, 5);
            QString title = group.isLoose ? WorldCanvas::tr("Not linked") : toQt(group.world);
            if (group.floor) {
                title = title.isEmpty() ? WorldCanvas::tr("Floor %1").arg(*group.floor)
                                        : WorldCanvas::tr("%1, floor %2").arg(title, QString::number(*group.floor));
            }
            const QFontMetricsF metrics(painter_->font());
            const QRectF line(rect.left(), rect.top() - metrics.height(), rect.width() + padding / 2, metrics.height());
            if (line.width() >= std::min(metrics.horizontalAdvance(title), 90.0)) {
                painter_->setPen(themeColors().mutedText);
                painter_->drawText(line, Qt::TextSingleLine, metrics.elidedText(title, Qt::ElideMiddle, line.width()));
            }
        }
    }

    void drawLevels(LevelThumbnails& thumbnails) {
        painter_->setRenderHint(QPainter::Antialiasing, false);
        painter_->setRenderHint(QPainter::SmoothPixmapTransform);
        for (const std::vector<std::size_t>* levels : {&beneath_, &shown_}) {
            const std::vector<QImage> pictures = picturesOf(*levels, thumbnails);
            for (std::size_t number = 0; number < levels->size(); ++number) {
                const std::size_t level = (*levels)[number];
                painter_->setOpacity(levels == &beneath_ ? 0.14 : (isDimmed(level) ? 0.35 : 1));
                drawLevel(level, pictures[number]);
            }
        }
        painter_->setOpacity(1);
        painter_->setRenderHint(QPainter::Antialiasing);
        for (const std::size_t level : shown_) {
            drawFrame(level);
        }
    }

    void drawLinks() {
        const double width = std::clamp(typicalPixels_ / 32, 0.9, 2.2);
        for (const Border& opening : scene_->openings) {
            if (isOnFloor(opening.first) && camera_.visible().intersects(opening.line)) {
                painter_->setOpacity(isDimmed(opening.first) || isDimmed(opening.second) ? 0.3 : 1);
                drawOpening(opening);
            }
        }
        for (const bool lit : {false, true}) {
            for (const WorldScene::Line& line : scene_->lines) {
                if ((isLit(line.first) || isLit(line.second)) == lit &&
                    (isOnFloor(line.first) || isOnFloor(line.second))) {
                    painter_->setOpacity(lit ? 1 : (emphasis_.selected ? 0.2 : 0.9));
                    drawLine(line, lit, width);
                }
            }
        }
        painter_->setOpacity(1);
    }

    void drawLabels() {
        QFont font = painter_->font();
        font.setPointSizeF(font.pointSizeF() * (typicalPixels_ < 110 ? 0.82 : 1));
        painter_->setFont(font);
        for (const WorldScene::BrokenDoor& door : scene_->brokenDoors) {
            if (const QPointF at = camera_.toScreen(door.at); screen_.contains(at)) {
                taken_.emplace_back(at - QPointF(9, 9), QSizeF(18, 18));
            }
        }
        std::vector<std::size_t> order = shown_;
        std::ranges::stable_sort(order, std::greater(), [this](std::size_t level) { return prominenceOf(level); });
        std::ranges::for_each(order, [this](std::size_t level) { drawBadges(level); });
        std::ranges::for_each(order, [this](std::size_t level) { drawName(level); });
    }

    void drawBrokenDoors() {
        for (const WorldScene::BrokenDoor& door : scene_->brokenDoors) {
            const QPointF at = camera_.toScreen(door.at);
            if (door.into && isLit(door.door.level)) {
                drawCasedLine(*painter_, at, camera_.toScreen(door.toward), brokenDoorColor, 1.8, Qt::DashLine);
            }
        }
        // On any floor, so that none hides.
        for (const WorldScene::BrokenDoor& door : scene_->brokenDoors) {
            if (camera_.visible(12).contains(door.at)) {
                drawDoorSign(*painter_, camera_.toScreen(door.at), DoorSign::Broken);
            }
        }
    }

private:
    [[nodiscard]] QRectF rectOf(std::size_t level) const { return camera_.toScreen(scene_->layout.levels[level].box); }
    [[nodiscard]] bool isOnFloor(std::size_t level) const { return emphasis_.isOnFloor(scene_->layout.levels[level]); }
    [[nodiscard]] bool isLit(std::size_t level) const {
        return level == emphasis_.selected || level == emphasis_.hovered;
    }
    [[nodiscard]] bool isDimmed(std::size_t level) const {
        return emphasis_.selected && !isLit(level) && !scene_->tiles[*emphasis_.selected].neighbours.contains(level);
    }
    /// Above 0, it is named however small it shows.
    [[nodiscard]] int prominenceOf(std::size_t level) const {
        if (isLit(level)) {
            return 2;
        }
        const WorldScene::Tile& tile = scene_->tiles[level];
        return (emphasis_.selected ? !isDimmed(level)
                                   : tile.isStart || tile.errors > 0 || (tile.warnings > 0 && tile.neighbours.empty()))
                   ? 1
                   : 0;
    }

    [[nodiscard]] std::vector<QImage> picturesOf(const std::vector<std::size_t>& levels,
                                                 LevelThumbnails& thumbnails) const {
        // No more than stay in memory together. The largest are asked for last, and so are painted first.
        constexpr std::size_t mostPictures = 2500;
        std::vector<QImage> pictures(levels.size());
        for (std::size_t number = std::min(levels.size(), mostPictures); number-- > 0;) {
            const QRectF rect = rectOf(levels[number]);
            const double pixels = std::max(rect.width(), rect.height()) * painter_->device()->devicePixelRatioF();
            if (pixels >= 6) {
                const double wanted = std::min(pixels * 0.9, 1.0 * LevelThumbnails::mostPixels);
                pictures[number] = thumbnails.pictureOf(scene_->game, levels[number], static_cast<int>(wanted));
            }
        }
        return pictures;
    }

    void drawLevel(std::size_t level, const QImage& picture) {
        // On whole pixels, or hairlines would show between neighbours.
        const QRectF exact = rectOf(level);
        const QRectF rect(QPointF(std::round(exact.left()), std::round(exact.top())),
                          QPointF(std::round(exact.right()), std::round(exact.bottom())));
        const QRectF seen = rect & screen_;
        if (picture.isNull() || seen.isEmpty()) {
            painter_->fillRect(seen, faded(themeColors().mutedText, 90));
            if (!scene_->game.levels[level].error.empty()) {
                painter_->fillRect(seen, QBrush(themeColors().error, Qt::BDiagPattern));
            }
            return;
        }
        const QTransform toPicture =
            QTransform::fromScale(picture.width() / rect.width(), picture.height() / rect.height());
        painter_->drawImage(seen, picture, toPicture.mapRect(seen.translated(-rect.topLeft())));
    }

    void drawFrame(std::size_t level) {
        const WorldScene::Tile& tile = scene_->tiles[level];
        QPen pen(faded(themeColors().mutedText, isDimmed(level) ? 40 : 130), 1);
        if (isLit(level)) {
            pen = QPen(themeColors().accent, level == emphasis_.selected ? 3 : 2);
        } else if (tile.errors > 0) {
            pen = QPen(faded(brokenDoorColor, isDimmed(level) ? 90 : 255), 1.5);
        } else if (tile.round) {
            pen = QPen(faded(colorOfRound(*tile.round), isDimmed(level) ? 90 : 255), 2);
        } else if (!tile.isChecked) {
            pen = QPen(themeColors().mutedText, 1, Qt::DashLine);
        }
        painter_->setPen(pen);
        painter_->setBrush(Qt::NoBrush);
        painter_->drawRect(rectOf(level) & screen_.adjusted(-9, -9, 9, 9));
    }

    /// A short bar across the border.
    void drawOpening(const Border& opening) {
        const double half = std::clamp(typicalPixels_ / 14, 2.5, 10.0);
        const QPointF across = opening.line.width() > opening.line.height() ? QPointF(0, half) : QPointF(half, 0);
        const QPointF at = camera_.toScreen(opening.line.center());
        drawCasedLine(*painter_, at - across, at + across, doorColor, std::max(2.0, half * 0.55));
    }

    void drawLine(const WorldScene::Line& line, bool isLineLit, double width) {
        if (!camera_.visible(12).intersects(Box::spanning(line.ends.from, line.ends.to))) {
            return;
        }
        const QPointF from = camera_.toScreen(line.ends.from);
        const QPointF to = camera_.toScreen(line.ends.to);
        const double reach = QLineF(from, to).length();
        const QPointF along = reach > 0 ? (to - from) / reach : QPointF();
        // Among small levels, casings would hide the pictures.
        const bool isPlain = !isLineLit && typicalPixels_ < 64;
        const QColor color = isPlain ? QColor(140, 88, 240) : doorColor;
        if (typicalPixels_ >= 64) {
            linkEnds_.insert(linkEnds_.end(), {from, to});
        }
        width += isLineLit ? 1.3 : 0;
        const double stub = std::clamp(typicalPixels_ / 3, 7.0, 40.0);
        if (line.isFar && !isLineLit && !emphasis_.showsFarLines) {
            for (const auto& [start, end] : {std::pair(from, from + along * stub), std::pair(to, to - along * stub)}) {
                QLinearGradient fading(start, end);
                fading.setColorAt(0.3, color);
                fading.setColorAt(1, faded(color, 0));
                painter_->setPen(QPen(fading, width));
                painter_->drawLine(start, end);
            }
        } else if (isPlain) {
            painter_->setPen(QPen(color, width));
            painter_->drawLine(from, to);
        } else {
            drawCasedLine(*painter_, from, to, color, width);
        }
        painter_->setPen(isPlain ? QPen(Qt::NoPen) : QPen(casingColor, 0.8));
        painter_->setBrush(color);
        painter_->drawEllipse(from, width * 1.5, width * 1.5);
        if (line.isOneWay && reach > 6 * width) {
            const QPointF back = -along * width * 4.5;
            const QPointF side(-back.y() / 2, back.x() / 2);
            painter_->drawPolygon(QPolygonF({to + back + side, to, to + back - side}));
        } else {
            painter_->drawEllipse(to, width * 1.5, width * 1.5);
        }
    }

    /// Along the top edge: the start on the left, and problems on the right.
    void drawBadges(std::size_t level) {
        const WorldScene::Tile& tile = scene_->tiles[level];
        const QRectF rect = rectOf(level);
        const bool hasRoom = rect.width() >= 70 && rect.height() >= 44;
        painter_->setOpacity(isDimmed(level) ? 0.35 : 1);
        double right = rect.right() - (hasRoom ? 3 : 1);
        const auto drawBadge = [&](const QString& text, const QColor& fill, const QColor& ink, double rounding) {
            const QFontMetricsF metrics(painter_->font());
            const double dot = std::clamp(typicalPixels_ / 6, 3.0, 8.0);
            const QSizeF size =
                hasRoom ? QSizeF(std::max(metrics.height(), metrics.horizontalAdvance(text) + 8), metrics.height())
                        : QSizeF(dot, dot);
            const QRectF plate({right - size.width(), rect.top() + (hasRoom ? 3 : 1)}, size);
            painter_->setPen(QPen(casingColor, 0.8));
            painter_->setBrush(fill);
            painter_->drawRoundedRect(plate, size.height() * rounding, size.height() * rounding);
            if (hasRoom) {
                painter_->setPen(ink);
                painter_->drawText(plate, Qt::AlignCenter, text);
                taken_.push_back(plate);
            }
            right = plate.left() - 2;
        };
        if (tile.errors > 0) {
            drawBadge(QLocale().toString(qulonglong{tile.errors}), brokenDoorColor, Qt::white, 0.1);
        }
        if (tile.warnings > 0) {
            drawBadge(QLocale().toString(qulonglong{tile.warnings}), QColor(255, 184, 48), Qt::black, 0.5);
        }
        if (!tile.isChecked) {
            drawBadge("?", QColor(104, 114, 132), Qt::white, 0.5);
        }
        if (tile.round) {
            drawBadge(WorldCanvas::tr("Step %L1").arg(*tile.round + 1), colorOfRound(*tile.round), Qt::black, 0.25);
        }
        painter_->setOpacity(1);
        if (tile.isStart) {
            const QPointF at =
                rect.topLeft() + QPointF(std::min(11.0, rect.width() / 2), std::min(11.0, rect.height() / 2));
            painter_->setPen(QPen(Qt::white, 1.3));
            painter_->setBrush(QColor(22, 104, 220));
            painter_->drawEllipse(at, 8, 8);
            painter_->setPen(Qt::NoPen);
            painter_->setBrush(Qt::white);
            painter_->drawPolygon(QPolygonF({{-2.5, -4}, {4.5, 0}, {-2.5, 4}}).translated(at));
            taken_.emplace_back(at - QPointF(8, 8), QSizeF(16, 16));
        }
    }

    /// At its foot, or else where it is in no other's way.
    void drawName(std::size_t level) {
        const QRectF rect = rectOf(level) & screen_;
        const bool isProminent = prominenceOf(level) > 0;
        const QString& name = scene_->tiles[level].name;
        const QFontMetrics metrics = painter_->fontMetrics();
        const QString text =
            metrics.elidedText(name, Qt::ElideMiddle, static_cast<int>(std::max(220.0, rect.width() - 12)));
        const QSizeF size(metrics.horizontalAdvance(text) + 8, metrics.height() + 2);
        // Half a name tells nothing, and a whole one must not hide its level or seem to be another's.
        if (!isProminent && (isDimmed(level) || size.width() > rect.width() * 1.6 ||
                             size.width() * size.height() > rect.width() * rect.height() * 0.65)) {
            return;
        }
        const double inset = rect.height() > 3 * size.height() ? size.height() / 2 + 3 : 0;
        std::vector rows{rect.bottom() - inset, rect.top() + inset, rect.center().y()};
        std::ranges::stable_partition(rows, [&](double y) {
            const QRectF tag = tagRect({rect.center().x(), y}, size).adjusted(-4, -4, 4, 4);
            return inset == 0 || std::ranges::none_of(linkEnds_, [&](QPointF end) { return tag.contains(end); });
        });
        if (isProminent) { // Its own badges may fill a small level.
            rows.insert(rows.end(), {rect.bottom() + size.height(), rect.top() - 1.5 * size.height()});
        }
        for (const double y : rows) {
            const QRectF tag = tagRect({rect.center().x(), y}, size);
            const auto isInTheWay = [&](const QRectF& other) { return other.intersects(tag); };
            if (isLit(level) || std::ranges::none_of(taken_, isInTheWay)) {
                drawTag(*painter_, tag, text);
                taken_.push_back(tag.adjusted(-1, -1, 1, 1));
                return;
            }
        }
    }

    QPainter* painter_;
    Camera camera_;
    const WorldScene* scene_;
    WorldEmphasis emphasis_;
    QRectF screen_;
    double typicalPixels_;
    std::vector<std::size_t> shown_;
    std::vector<std::size_t> beneath_;
    std::vector<QRectF> taken_;     ///< By labels.
    std::vector<QPointF> linkEnds_; ///< Names keep off them if they can.
};

} // namespace

void drawWorld(QPainter& painter, const Camera& camera, const WorldScene& scene, const WorldEmphasis& emphasis,
               LevelThumbnails& thumbnails) {
    painter.setRenderHint(QPainter::Antialiasing);
    WorldSheet sheet(painter, camera, scene, emphasis);
    sheet.drawGroups();
    sheet.drawLevels(thumbnails);
    sheet.drawLinks();
    sheet.drawLabels();
    sheet.drawBrokenDoors();
}

} // namespace zonesmith
