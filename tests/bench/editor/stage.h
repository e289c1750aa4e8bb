#pragma once

#include "main_window.h"

#include <QEvent>

namespace zonesmith::bench {

inline constexpr QSize windowSize(1600, 1000);

/// Starts Qt, offscreen and with settings of its own, unless it has started.
void startApplication();
/// Lets every window lay out and paint what is due.
void frame();

/// `uniformZones`, with names.
[[nodiscard]] Level uniformLevel(std::size_t count);

/// The editor's whole window on one level, worked by simulated mouse. Positions are in the canvas's pixels.
class Stage {
public:
    explicit Stage(Level level);

    [[nodiscard]] Editor& editor() { return window_->editor(); }
    [[nodiscard]] Document& document() { return editor().document(); }
    [[nodiscard]] Canvas& canvas() { return editor().canvas(); }
    [[nodiscard]] QPointF middle() { return canvas().camera().toScreen(canvas().camera().center); }

    /// Back to the level as it was opened, with the select tool and nothing selected. A `zoom` of 0 fits the level.
    void reset(double zoom = 0);
    /// Waits for the checks and for the finished picture.
    void settle();
    /// Chooses a command from its menu, by id.
    void run(const QString& command);

    void press(QPointF at, Qt::MouseButton button = Qt::LeftButton);
    void move(QPointF to);
    void release();
    void turnWheel(int notches);

private:
    void send(QEvent::Type type, Qt::MouseButton button);

    std::unique_ptr<MainWindow> window_;
    QPointF pointer_;
    Qt::MouseButton held_ = Qt::NoButton;
};

} // namespace zonesmith::bench
