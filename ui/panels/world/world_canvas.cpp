#include "world_canvas.h"

#include "plain_text.h"
#include "theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <map>

namespace zonesmith {

WorldCanvas::WorldCanvas(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("World"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    // Pictures arrive by the hundred.
    constexpr int repaintMilliseconds = 120;
    repainting_.setSingleShot(true);
    repainting_.setInterval(repaintMilliseconds);
    connect(&repainting_, &QTimer::timeout, this, [this] { update(); });
    connect(&thumbnails_, &LevelThumbnails::ready, this, [this] {
        if (!repainting_.isActive()) {
            repainting_.start();
        }
    });
}

void WorldCanvas::setScene(WorldScene scene) {
    const WorldScene former = std::exchange(scene_, std::move(scene));
    const bool isSameGame =
        former.game.project && scene_.game.project && former.game.project->file == scene_.game.project->file;
    const std::optional<std::size_t> selected = std::exchange(emphasis_.selected, {});
    emphasis_.hovered.reset();
    if (isSameGame && selected) {
        emphasis_.selected = scene_.game.project->findLevel(former.game.nameOf(*selected));
    }
    thumbnails_.lookAgain();
    if (keepFitted_ || !isSameGame) {
        zoomToFit();
    }
    update();
    Q_EMIT selectionChanged();
}

void WorldCanvas::setPlaceholder(const QString& text) {
    placeholder_ = text;
    update();
}

void WorldCanvas::setFloor(std::optional<int> floor) {
    emphasis_.floor = floor;
    if (emphasis_.selected && !emphasis_.isOnFloor(scene_.layout.levels[*emphasis_.selected])) {
        select({});
    }
    update();
}

void WorldCanvas::showFarLines(bool shown) {
    emphasis_.showsFarLines = shown;
    update();
}

void WorldCanvas::select(std::optional<std::size_t> level) {
    emphasis_.selected = level;
    update();
    Q_EMIT selectionChanged();
}

double WorldCanvas::fittingZoom() const {
    const Box& bounds = scene_.layout.bounds;
    constexpr int margins = 52;
    return bounds.isEmpty() ? 1
                            : std::min({std::max(width() - margins, 1) / bounds.width(),
                                        std::max(height() - margins, 1) / bounds.height(), 2.0});
}

void WorldCanvas::zoomToFit() {
    lookAt(scene_.layout.bounds.center(), fittingZoom());
    keepFitted_ = true;
}

void WorldCanvas::reveal(std::size_t level) {
    if (const Vec2 center = scene_.layout.levels[level].box.center(); !camera_.visible(-20).contains(center)) {
        lookAt(center, camera_.zoom);
    }
}

void WorldCanvas::lookAt(Vec2 center, double zoom) {
    if (const Box& bounds = scene_.layout.bounds; !bounds.isEmpty()) {
        keepFitted_ = false;
        camera_.center = {std::clamp(center.x, bounds.min.x, bounds.max.x),
                          std::clamp(center.y, bounds.min.y, bounds.max.y)};
        camera_.zoom = zoom;
        update();
    }
}

void WorldCanvas::zoomAbout(QPointF at, double factor) {
    const Vec2 anchor = camera_.toWorld(at);
    const double zoom = std::clamp(camera_.zoom * factor, fittingZoom() / 3, 4.0);
    lookAt(anchor + (camera_.center - anchor) * (camera_.zoom / zoom), zoom);
}

void WorldCanvas::panBy(QPointF screenDelta) {
    lookAt(camera_.center - Vec2{screenDelta.x(), screenDelta.y()} / camera_.zoom, camera_.zoom);
}

std::optional<std::size_t> WorldCanvas::levelAt(QPointF at) const {
    std::optional<std::size_t> topmost;
    for (const std::size_t level : scene_.largestFirst) {
        const LaidLevel& laid = scene_.layout.levels[level];
        if (emphasis_.isOnFloor(laid) && laid.box.contains(camera_.toWorld(at))) {
            topmost = level;
        }
    }
    return topmost;
}

const WorldScene::BrokenDoor* WorldCanvas::brokenDoorAt(QPointF at) const {
    const WorldScene::BrokenDoor* nearest = nullptr;
    double reach = 11;
    for (const WorldScene::BrokenDoor& door : scene_.brokenDoors) {
        if (const double away = QLineF(at, camera_.toScreen(door.at)).length(); away <= reach) {
            nearest = &door;
            reach = away;
        }
    }
    return nearest;
}

void WorldCanvas::hover(std::optional<std::size_t> level) {
    if (std::exchange(emphasis_.hovered, level) != level) {
        update();
    }
}

void WorldCanvas::selectToward(Vec2 direction) {
    const std::vector<LaidLevel>& levels = scene_.layout.levels;
    const Vec2 from = emphasis_.selected ? levels[*emphasis_.selected].box.center() : camera_.center;
    std::optional<std::size_t> best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const Vec2 way = levels[level].box.center() - from;
        const double cost = length(way) + 2 * std::abs(cross(way, direction));
        if (emphasis_.isOnFloor(levels[level]) && (!emphasis_.selected || dot(way, direction) > 0) &&
            cost < leastCost) {
            best = level;
            leastCost = cost;
        }
    }
    if (best) {
        select(best);
        reveal(*best);
    }
}

bool WorldCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const WorldScene::BrokenDoor* door = brokenDoorAt(help->pos());
        const std::optional<std::size_t> level = levelAt(help->pos());
        const QString ofLevel = level ? scene_.summaryOf(*level) : QString();
        QToolTip::showText(help->globalPos(), plainToolTip(door ? door->text : ofLevel), this,
                           QRect(help->pos() - QPoint(6, 6), QSize(12, 12)));
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        hover({});
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void WorldCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors().canvas);
    if (scene_.tiles.empty()) {
        painter.setPen(themeColors().mutedText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    } else {
        drawWorld(painter, camera_, scene_, emphasis_, thumbnails_);
    }
}

void WorldCanvas::resizeEvent(QResizeEvent* /*event*/) {
    camera_.size = size();
    if (keepFitted_) {
        zoomToFit();
    }
}

void WorldCanvas::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    isPanning_ = false;
}

void WorldCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (grip_ && event->buttons() != Qt::NoButton) {
        isPanning_ = isPanning_ || (at - *grip_).manhattanLength() >= QApplication::startDragDistance();
        if (isPanning_) {
            setCursor(Qt::ClosedHandCursor);
            panBy(at - *std::exchange(grip_, at));
        }
        return;
    }
    const WorldScene::BrokenDoor* door = brokenDoorAt(at);
    setCursor(door ? Qt::PointingHandCursor : Qt::ArrowCursor);
    hover(door ? door->door.level : levelAt(at));
}

void WorldCanvas::mouseReleaseEvent(QMouseEvent* event) {
    setCursor(Qt::ArrowCursor);
    if (!std::exchange(grip_, {}) || isPanning_ || event->button() != Qt::LeftButton) {
        return;
    }
    if (const WorldScene::BrokenDoor* door = brokenDoorAt(event->position())) {
        // A copy, as opening a level may bring a new scene.
        Q_EMIT openRequested(Spot(door->door));
    } else {
        select(levelAt(event->position()));
    }
}

void WorldCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> level = levelAt(event->position());
        level && event->button() == Qt::LeftButton) {
        Q_EMIT openRequested({.level = *level, .item = {}, .at = {}});
    } else {
        mousePressEvent(event);
    }
}

void WorldCanvas::wheelEvent(QWheelEvent* event) {
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta());
        return;
    }
    constexpr double unitsPerNotch = 120;
    zoomAbout(event->position(), std::pow(1.25, event->angleDelta().y() / unitsPerNotch));
}

void WorldCanvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (const auto arrow = arrows.find(event->key()); arrow != arrows.end()) {
        selectToward(arrow->second);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && emphasis_.selected) {
        Q_EMIT openRequested({.level = *emphasis_.selected, .item = {}, .at = {}});
    } else if (event->key() == Qt::Key_Escape && emphasis_.selected) {
        select({});
    } else {
        event->ignore();
    }
}

} // namespace zonesmith
