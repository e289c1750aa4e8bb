#include "canvas.h"

#include "art_bounds.h"
#include "jump_drawing.h"
#include "layer_stack.h"
#include "minimap.h"
#include "pen.h"

#include <QKeyEvent>

namespace zonesmith {
namespace {

constexpr double pickPixels = 8;

double zoomThatFits(const Box& area, QSize size) {
    constexpr double margin = 0.92;
    constexpr double closestFit = 16;
    return std::min({margin * size.width() / area.width(), margin * size.height() / area.height(), closestFit});
}

} // namespace

Canvas::Canvas(Document& document, Preferences& preferences, QWidget* parent)
    : QGraphicsView(parent), document_(&document), preferences_(&preferences),
      layers_(makeLayers(document, preferences)), minimap_(new Minimap(document, preferences, this)) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    for (CanvasLayer* layer : layers_) {
        scene()->addItem(layer);
    }
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);

    connect(&document, &Document::changed, this, &Canvas::refresh);
    connect(&document, &Document::selectionChanged, this, &Canvas::refresh);
    connect(&document, &Document::problemsChanged, this, &Canvas::refresh);
    connect(&document, &Document::revealRequested, this, &Canvas::reveal);
    connect(&document.pen(), &Pen::changed, this, &Canvas::refresh);
    connect(minimap_, &Minimap::lookRequested, this, [this](Vec2 center) { lookAt(center, camera_.zoom); });
    const auto followPreferences = [&document, &preferences] {
        document.pen().dimsOtherLayers = preferences.isOn(options::dimOtherLayers);
        Q_EMIT document.pen().changed();
    };
    connect(&preferences, &Preferences::changed, this, followPreferences);
    followPreferences();
}

void Canvas::setInput(CanvasInput* input) {
    input_ = input;
    tellMove();
}

std::optional<ToolInput> Canvas::pointer() const { return pointer_ ? std::optional(inputAt(*pointer_)) : std::nullopt; }

void Canvas::lookAt(Vec2 center, double zoom) {
    keepFitted_ = false;
    setCamera({.center = {std::clamp(center.x, -maxCoordinate, maxCoordinate),
                          std::clamp(center.y, -maxCoordinate, maxCoordinate)},
               .zoom = std::clamp(zoom, Camera::minZoom, Camera::maxZoom),
               .size = camera_.size});
}

void Canvas::zoomBy(double factor) { lookAt(camera_.center, camera_.zoom * factor); }

void Canvas::zoomToFit() {
    Box extent = document_->index().extent();
    extent.include(artBoundsOf(*document_));
    if (extent.isEmpty()) {
        constexpr double originInset = 64;
        lookAt({camera_.size.width() / 2.0 - originInset, camera_.size.height() / 2.0 - originInset}, 1);
    } else {
        zoomTo(extent);
    }
}

void Canvas::zoomTo(const Box& area) {
    if (!area.isEmpty() && !camera_.size.isEmpty()) {
        lookAt(area.center(), zoomThatFits(area, camera_.size));
    }
}

void Canvas::reveal(const Box& area) {
    if (area.isEmpty() || camera_.size.isEmpty()) {
        return;
    }
    // The zoom stays if the area is then neither a speck nor cut off.
    const double fitting = zoomThatFits(area, camera_.size);
    const bool isPoint = area.min == area.max;
    lookAt(area.center(), isPoint ? std::max(camera_.zoom, 1.0) : std::clamp(camera_.zoom, fitting / 4, fitting));
}

void Canvas::refresh() {
    if (panButton_ != Qt::NoButton || spaceHeld_) {
        viewport()->setCursor(panButton_ != Qt::NoButton ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else {
        viewport()->setCursor(input_ ? input_->cursor() : Qt::ArrowCursor);
    }
    viewport()->update();
    Q_EMIT statusChanged();
}

void Canvas::setCamera(const Camera& camera) {
    camera_ = camera;
    for (CanvasLayer* layer : layers_) {
        layer->setCamera(camera);
    }
    minimap_->setCamera(camera);
    tellMove();
}

void Canvas::zoomAbout(QPointF screen, double factor) {
    const Vec2 anchor = camera_.toWorld(screen);
    const double zoom = std::clamp(camera_.zoom * factor, Camera::minZoom, Camera::maxZoom);
    lookAt(anchor + (camera_.center - anchor) * (camera_.zoom / zoom), zoom);
}

void Canvas::panBy(QPointF screenDelta) {
    lookAt(camera_.center - Vec2{screenDelta.x(), screenDelta.y()} / camera_.zoom, camera_.zoom);
}

ToolInput Canvas::inputAt(QPointF screen) const {
    return {.world = camera_.toWorld(screen), .modifiers = modifiers_, .pickRadius = pickPixels / camera_.zoom};
}

void Canvas::track(const QSinglePointEvent& event) {
    pointer_ = event.position();
    modifiers_ = event.modifiers();
}

void Canvas::trackModifiers(const QKeyEvent& event, bool down) {
    // Platforms disagree on whether a modifier's own event already includes it.
    static const std::map<int, Qt::KeyboardModifier> modifierKeys{
        {Qt::Key_Shift, Qt::ShiftModifier}, {Qt::Key_Control, Qt::ControlModifier}, {Qt::Key_Alt, Qt::AltModifier}};
    if (const auto modifier = modifierKeys.find(event.key()); modifier != modifierKeys.end()) {
        modifiers_.setFlag(modifier->second, down);
        tellMove();
    }
}

void Canvas::tellMove() {
    if (input_ && pointer_) {
        input_->move(inputAt(*pointer_));
    }
    refresh();
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        if (input_) {
            input_->leave();
        }
        refresh();
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    // A panel that comes up below must not move the level under the pointer.
    const QSize growth = viewport()->size() - camera_.size;
    const Vec2 shift{0, growth.width() == 0 ? growth.height() / 2.0 / camera_.zoom : 0};
    setCamera({.center = camera_.center + shift, .zoom = camera_.zoom, .size = viewport()->size()});
    if (keepFitted_) {
        zoomToFit();
        keepFitted_ = true;
    }
}

void Canvas::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (pointer_ && preferences_->isOn(options::showJump)) {
        drawJump(*painter, camera_, document_->level().settings.rules, camera_.toWorld(*pointer_));
    }
    if (input_) {
        input_->draw(*painter, camera_);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    track(*event);
    keepFitted_ = false;
    const ToolInput input = inputAt(event->position());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        panButton_ = event->button();
    } else if (input_ && event->button() == Qt::LeftButton) {
        if (event->type() == QEvent::MouseButtonDblClick) {
            input_->doublePress(input);
        } else {
            input_->press(input);
        }
    } else if (event->button() == Qt::RightButton && !(input_ && input_->secondaryPress(input))) {
        Q_EMIT menuRequested(input, event->globalPosition().toPoint());
    }
    refresh();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) { mousePressEvent(event); }

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pointer_.value_or(event->position());
    track(*event);
    if (panButton_ != Qt::NoButton) {
        panBy(moved);
    } else {
        tellMove();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() == panButton_) {
        panButton_ = Qt::NoButton;
    } else if (input_ && event->button() == Qt::LeftButton) {
        input_->release(inputAt(event->position()));
    }
    refresh();
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard) {
        Q_EMIT menuRequested(inputAt(event->pos()), event->globalPos());
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    // Two fingers on a trackpad have phases, and pan as they do in other editors.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta());
        return;
    }
    constexpr double unitsPerNotch = 120;
    zoomAbout(event->position(), std::pow(1.2, event->angleDelta().y() / unitsPerNotch));
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    trackModifiers(*event, true);
    if (event->key() == Qt::Key_Space) {
        spaceHeld_ = true;
    } else if (!input_ || !input_->keyPress(event->key(), event->modifiers())) {
        event->ignore();
    }
    refresh();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    trackModifiers(*event, false);
    if (event->key() == Qt::Key_Space) {
        spaceHeld_ = false;
    } else if (input_) {
        input_->keyRelease(event->key());
    }
    refresh();
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    spaceHeld_ = false;
    panButton_ = Qt::NoButton;
    if (input_) {
        input_->cancelDrag();
    }
    refresh();
}

} // namespace zonesmith
