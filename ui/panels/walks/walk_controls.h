#pragma once

#include "walk_player.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace zonesmith {

class NumberField;
class TextField;

/// The rows above the timeline: play, the body's size and speed, the tick rate, and the flags at the start.
class WalkControls : public QWidget {
    Q_OBJECT

public:
    explicit WalkControls(Document& document, QWidget* parent = nullptr);

private:
    NumberField* addNumber(const QString& label, const QString& name, double minimum, double maximum);
    void editMotion(const QString& action, double Motion::* number, double value);
    void addBoxAndFlags();
    void editBox(double Vec2::* axis, double size);
    void showNumbers();
    void showPlaying();

    Document* document_;
    WalkPlayer* player_;
    QHBoxLayout* row_; ///< The one that is being filled.
    QToolButton* play_;
    NumberField* radius_ = nullptr;
    NumberField* width_ = nullptr;
    NumberField* height_ = nullptr;
    TextField* flags_ = nullptr;
    NumberField* speed_ = nullptr;
    NumberField* tickRate_ = nullptr;
};

} // namespace zonesmith
