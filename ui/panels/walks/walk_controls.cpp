#include "walk_controls.h"

#include "flag_names.h"
#include "icons.h"
#include "number_field.h"
#include "plain_text.h"
#include "text_field.h"
#include "walk_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace zonesmith {

WalkControls::WalkControls(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), player_(&document.walkPlayer()), row_(new QHBoxLayout),
      play_(new QToolButton(this)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addLayout(row_);
    play_->setObjectName("playWalk");
    row_->addWidget(play_);
    radius_ = addNumber(tr("Radius"), tr("Radius of the body, in pixels"), 0, maxCoordinate);
    speed_ = addNumber(tr("Speed"), tr("The game's top speed, in pixels a second"), 0, maxCoordinate);
    tickRate_ = addNumber(tr("Ticks"), tr("The game's ticks a second"), 0.001, 1e6);
    row_->addStretch();
    row_ = new QHBoxLayout;
    rows->addLayout(row_);
    addBoxAndFlags();

    connect(play_, &QToolButton::clicked, this, [this] { player_->setPlaying(!player_->isPlaying()); });
    connect(radius_, &NumberField::edited, this, [this](double value) {
        if (player_->walk()) {
            editWalk(*document_, tr("Set Radius of Walk"), [value](Walk& walk) { walk.radius = value; });
        } else {
            player_->setTrailBox({});
            editMotion(tr("Set Body Radius"), &Motion::bodyRadius, value);
        }
    });
    connect(speed_, &NumberField::edited, this,
            [this](double value) { editMotion(tr("Set Top Speed"), &Motion::topSpeed, value); });
    connect(tickRate_, &NumberField::edited, this,
            [this](double value) { editMotion(tr("Set Tick Rate"), &Motion::tickRate, value); });
    connect(player_, &WalkPlayer::changed, this, &WalkControls::showNumbers);
    connect(player_, &WalkPlayer::moved, this, &WalkControls::showPlaying);
    showNumbers();
    showPlaying();
}

NumberField* WalkControls::addNumber(const QString& label, const QString& name, double minimum, double maximum) {
    auto* field = new NumberField(name, this);
    field->setRange(minimum, maximum);
    field->setToolTip(name);
    field->setFixedWidth(fontMetrics().horizontalAdvance("00000000"));
    row_->addWidget(plainLabel(label, this));
    row_->addWidget(field);
    return field;
}

void WalkControls::addBoxAndFlags() {
    width_ = addNumber(tr("Box"), tr("Width of the body's box, in pixels"), 0, maxCoordinate);
    height_ = addNumber(tr("by"), tr("Height of the body's box, in pixels"), 0, maxCoordinate);
    connect(width_, &NumberField::edited, this, [this](double size) { editBox(&Vec2::x, size); });
    connect(height_, &NumberField::edited, this, [this](double size) { editBox(&Vec2::y, size); });

    flags_ = new TextField(tr("Flags at the start"), this);
    flags_->setToolTip(tr("The flags that are set as the walk starts, separated by commas"));
    flags_->setEmptyText(tr("None at the start"));
    flags_->setListSuggestions([this] { return knownFlags(*document_); });
    row_->addWidget(plainLabel(tr("Flags"), this));
    row_->addWidget(flags_, 1);
    connect(flags_, &TextField::edited, this, [this](const QString& text) {
        if (player_->walk()) {
            editWalk(*document_, tr("Set Flags of Walk"), [&](Walk& walk) { walk.flags = flagsFromText(text); });
        } else {
            player_->setTrailFlags(flagsFromText(text));
        }
        showNumbers();
    });
}

void WalkControls::editBox(double Vec2::* axis, double size) {
    Vec2 box = player_->box();
    box.*axis = size;
    if (!player_->walk()) {
        player_->setTrailBox(box);
        return;
    }
    editWalk(*document_, tr("Set Box of Walk"), [box](Walk& walk) {
        // A first box takes the circle's place. A radius typed after it rounds its corners.
        walk.radius = walk.box == Vec2{} ? 0 : walk.radius;
        walk.box = box;
    });
}

void WalkControls::editMotion(const QString& action, double Motion::* number, double value) {
    document_->edit(action, [&](Edit& edit) { edit.settings().rules.motion.*number = value; });
    showNumbers();
}

void WalkControls::showNumbers() {
    radius_->setValue(player_->radius());
    width_->setValue(player_->box().x);
    height_->setValue(player_->box().y);
    flags_->setValue(flagsText(player_->startFlags()));
    speed_->setValue(walkingSpeed(document_->level().settings.rules.motion));
    tickRate_->setValue(document_->level().settings.rules.motion.tickRate);
}

void WalkControls::showPlaying() {
    play_->setEnabled(player_->path().length() > 0);
    if (const QString text = player_->isPlaying() ? tr("Pause") : tr("Play"); text != play_->text()) {
        play_->setText(text);
        play_->setToolTip(text);
        play_->setIcon(icon(player_->isPlaying() ? "pause" : "play"));
    }
}

} // namespace zonesmith
