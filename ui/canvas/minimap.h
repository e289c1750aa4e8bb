#pragma once

#include "camera.h"
#include "document.h"
#include "job_runner.h"
#include "preferences.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace zonesmith {

/// The whole level in a corner of the canvas, while most of it is out of view. A click or a drag moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Document& document, const Preferences& preferences, QWidget* parent);

    void setCamera(const Camera& camera);

Q_SIGNALS:
    void lookRequested(zonesmith::Vec2 center);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void measure();
    void place();
    void paintInBackground();
    /// Onto this widget.
    [[nodiscard]] Camera overview() const;

    Document* document_;
    const Preferences* preferences_;
    Camera camera_;
    Box extent_;
    QImage picture_;
    bool isStale_ = true;
    QTimer pause_; ///< Lets a run of edits end first.
    JobRunner painter_;
};

} // namespace zonesmith
