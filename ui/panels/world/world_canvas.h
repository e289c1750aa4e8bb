#pragma once

#include "level_thumbnails.h"
#include "world_drawing.h"

#include <QTimer>
#include <QWidget>

namespace zonesmith {

/// Shows a world scene, pans and zooms, and picks levels and broken doors.
class WorldCanvas : public QWidget {
    Q_OBJECT

public:
    explicit WorldCanvas(QWidget* parent = nullptr);

    /// The selection stays with its level's name. A scene of another project starts afresh.
    void setScene(WorldScene scene);
    [[nodiscard]] const WorldScene& scene() const { return scene_; }
    /// What it says while the scene has no levels.
    void setPlaceholder(const QString& text);

    [[nodiscard]] const WorldEmphasis& emphasis() const { return emphasis_; }
    void setFloor(std::optional<int> floor);
    void showFarLines(bool shown);
    void select(std::optional<std::size_t> level);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    /// It stays fitted until the user moves it.
    void zoomToFit();
    /// Pans if the level is out of view.
    void reveal(std::size_t level);

Q_SIGNALS:
    void openRequested(const zonesmith::Spot& spot);
    void selectionChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> levelAt(QPointF at) const;
    [[nodiscard]] const WorldScene::BrokenDoor* brokenDoorAt(QPointF at) const;
    [[nodiscard]] double fittingZoom() const;
    void lookAt(Vec2 center, double zoom);
    void zoomAbout(QPointF at, double factor);
    void panBy(QPointF screenDelta);
    void hover(std::optional<std::size_t> level);
    void selectToward(Vec2 direction);

    WorldScene scene_;
    WorldEmphasis emphasis_;
    QString placeholder_;
    Camera camera_;
    bool keepFitted_ = true;
    std::optional<QPointF> grip_; ///< Where the pointer last was, with a button down.
    bool isPanning_ = false;
    QTimer repainting_;
    LevelThumbnails thumbnails_;
};

} // namespace zonesmith
