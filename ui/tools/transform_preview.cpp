#include "transform_preview.h"

#include "picture_cache.h"
#include "preview_gesture.h"
#include "selection_edits.h"
#include "theme.h"
#include "zone_painter.h"

namespace zonesmith {
namespace {

class CarriedPicture : public Gesture {
public:
    CarriedPicture(Document& document, QString action, std::function<DraggedTransform(const ToolInput&)> transformFor)
        : document_(&document), action_(std::move(action)), transformFor_(std::move(transformFor)),
          picture_(std::bind_front(&CarriedPicture::drawSelection, this), {}) {}

    void move(const ToolInput& input) override {
        dragged_ = transformFor_(input);
        pointer_ = input.world;
    }

    void finish() override { document_->edit(action_, transforming(document_->selection(), dragged_.how)); }

    void draw(QPainter& painter, const Camera& camera) override {
        QColor veil = themeColors().canvas;
        veil.setAlpha(190);
        painter.fillRect(QRect({}, camera.size), veil);

        // A move is a pan of the picture, which also brings in zones from out of view.
        const edits::Transform& how = dragged_.how;
        Camera carried = camera;
        carried.center = camera.center - (how.to - how.from);
        const QPointF pivot = camera.toScreen(how.to);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.translate(pivot);
        painter.setTransform({how.xAxis.x, how.xAxis.y, how.yAxis.x, how.yAxis.y, 0, 0}, true);
        painter.translate(-pivot);
        picture_.draw(painter, carried);
        painter.restore();
        drawMeasure(painter, camera, pointer_, dragged_.measure);
    }

private:
    void drawSelection(QPainter& painter, const Camera& camera, const Box& area) {
        ZonePainter zones(document_->index(), painter, camera, area);
        for (const Slot slot : document_->selection().zones) {
            if (document_->index().bounds(slot).intersects(area)) {
                zones.draw(slot, {.selected = true});
            }
        }
    }

    Document* document_;
    QString action_;
    std::function<DraggedTransform(const ToolInput&)> transformFor_;
    DraggedTransform dragged_;
    Vec2 pointer_;
    PictureCache picture_;
};

} // namespace

std::unique_ptr<Gesture> previewTransform(Document& document, const QString& action,
                                          std::function<DraggedTransform(const ToolInput&)> transformFor) {
    constexpr std::size_t mostEditedLive = 500;
    if (document.selection().zones.size() > mostEditedLive) {
        return std::make_unique<CarriedPicture>(document, action, std::move(transformFor));
    }
    return std::make_unique<PreviewGesture>(document, action, [&document, transformFor](const ToolInput& input) {
        const DraggedTransform dragged = transformFor(input);
        return DragResult{transforming(document.selection(), dragged.how), dragged.measure};
    });
}

} // namespace zonesmith
