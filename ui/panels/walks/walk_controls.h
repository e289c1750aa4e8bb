#pragma once

#include "walk_player.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace zonesmith {

class NumberField;

/// The row above the timeline: play, the body's size and speed, and the tick rate.
class WalkControls : public QWidget {
    Q_OBJECT

public:
    explicit WalkControls(Document& document, QWidget* parent = nullptr);

private:
    NumberField* addNumber(const QString& label, const QString& name, double minimum, double maximum);
    void editMotion(const QString& action, double Motion::* number, double value);
    void showNumbers();
    void showPlaying();

    Document* document_;
    WalkPlayer* player_;
    QHBoxLayout* row_;
    QToolButton* play_;
    NumberField* radius_ = nullptr;
    NumberField* speed_ = nullptr;
    NumberField* tickRate_ = nullptr;
};

} // namespace zonesmith
