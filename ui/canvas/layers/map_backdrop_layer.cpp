#include "map_backdrop_layer.h"

#include <QPainter>

namespace zonesmith {
namespace {

constexpr int patchPixels = 256;

} // namespace

Box MapBackdropLayer::Patch::area() const {
    const double side = std::ldexp(patchPixels, level);
    const Vec2 corner = Vec2{static_cast<double>(column), static_cast<double>(row)} * side;
    return {corner, corner + Vec2{side, side}};
}

MapBackdropLayer::MapBackdropLayer(Document& document, const Preferences& preferences)
    : document_(&document), preferences_(&preferences), map_(&document.mapBackdrop()),
      cache_(std::bind_front(&MapBackdropLayer::drawPatches, this), [this] { update(); }) {
    constexpr int mostPatches = 768;
    patches_.setMaxCost(mostPatches);
    connect(map_, &MapBackdrop::changed, this, [this] {
        forgetPatches();
        update();
    });
}

void MapBackdropLayer::forgetPatches() {
    patches_.clear();
    wanted_.clear();
    cache_.invalidate();
}

void MapBackdropLayer::draw(QPainter& painter, const Camera& camera) {
    const std::optional<MapSource>& source = document_->level().settings.map;
    if (!source || !map_->painter() || !preferences_->isOn(options::showBackdrop)) {
        return;
    }
    if (const auto& hidden = preferences_->hiddenMapLayers(document_->level().settings); hidden != hidden_) {
        hidden_ = hidden;
        forgetPatches();
    }
    constexpr int finestLevel = -2;
    const double scale = camera.zoom * painter.device()->devicePixelRatioF();
    level_ = std::max(finestLevel, static_cast<int>(std::floor(0.2 - std::log2(scale))));
    view_ = camera.visible(8);
    painter.setOpacity(source->opacity);
    cache_.draw(painter, camera);
    paintNextPatch();
}

void MapBackdropLayer::drawPatches(QPainter& painter, const Camera& camera, const Box& area) {
    const Box bounds = map_->bounds();
    if (!bounds.intersects(area)) {
        return;
    }
    const auto numberAt = [this](double world) {
        return static_cast<std::int64_t>(std::floor(world / std::ldexp(patchPixels, level_)));
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (auto row = numberAt(std::max(area.min.y, bounds.min.y)); row <= numberAt(std::min(area.max.y, bounds.max.y));
         ++row) {
        for (auto column = numberAt(std::max(area.min.x, bounds.min.x));
             column <= numberAt(std::min(area.max.x, bounds.max.x)); ++column) {
            drawPatch(painter, camera, {level_, column, row});
        }
    }
}

void MapBackdropLayer::drawPatch(QPainter& painter, const Camera& camera, const Patch& patch) {
    if (!patches_.contains(patch) && !wanted_.contains(patch)) {
        wanted_.append(patch);
    }
    constexpr int coarsestStandIn = 6;
    Patch held = patch;
    while (!patches_.contains(held) && held.level < patch.level + coarsestStandIn) {
        held = held.coarser();
    }
    // On whole device pixels, or hairlines would show between patches.
    const double ratio = painter.device()->devicePixelRatioF();
    const auto draw = [&](const Patch& shown, const Box& area, const QImage& image) {
        const auto onPixel = [&](Vec2 world) { return QPointF((camera.toScreen(world) * ratio).toPoint()) / ratio; };
        const Vec2 corner = (area.min - shown.area().min) / std::ldexp(1, shown.level);
        const double side = area.width() / std::ldexp(1, shown.level);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, camera.zoom * ratio < 4);
        painter.drawImage(QRectF(onPixel(area.min), onPixel(area.max)), image, QRectF(corner.x, corner.y, side, side));
    };
    if (const QImage* image = patches_.object(held)) {
        draw(held, patch.area(), *image);
        return;
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Patch finer{patch.level - 1, patch.column * 2 + quarter % 2, patch.row * 2 + quarter / 2};
        if (const QImage* image = patches_.object(finer)) {
            draw(finer, finer.area(), *image);
        }
    }
}

void MapBackdropLayer::paintNextPatch() {
    wanted_.removeIf([this](const Patch& patch) {
        return patch.level != level_ || !patch.area().intersects(view_) || patches_.contains(patch);
    });
    if (painting_ || wanted_.isEmpty() || !map_->painter()) {
        return;
    }
    painting_ = true;
    const Patch patch = std::ranges::min(
        wanted_, {}, [this](const Patch& any) { return distance(any.area().center(), view_.center()); });
    worker_.start(
        [this, patch, painter = map_->painter(), hidden = hidden_](const Progress&) -> JobRunner::Delivery {
            const QImage image =
                painter->render(patch.area().min, {patchPixels, patchPixels}, std::ldexp(1, -patch.level), hidden);
            return [this, patch, painter, hidden, image] {
                painting_ = false;
                if (painter == map_->painter() && hidden == hidden_) {
                    patches_.insert(patch, new QImage(image));
                    cache_.invalidate(patch.area());
                    update();
                }
                paintNextPatch();
            };
        },
        [this](const std::exception_ptr& failure) {
            painting_ = false;
            Q_EMIT document_->notice(
                MapBackdrop::tr("Some of the map can't be shown: %1.").arg(toQt(causeOf(failure))));
        });
}

} // namespace zonesmith
