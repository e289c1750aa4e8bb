#include "player_form.h"

#include "conversions.h"
#include "flag_names.h"
#include "jump_drawing.h"
#include "number_field.h"
#include "plain_text.h"
#include "text_field.h"
#include "zonesmith/play/jump_reach.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace zonesmith {
namespace {

bool isAnyPlayer(const Player& /*player*/) { return true; }
bool isPlatformer(const Player& player) { return player.movement == Movement::Platformer; }

} // namespace

PlayerForm::PlayerForm(Rules& rules, bool mayHaveNone)
    : rules_(&rules), mayHaveNone_(mayHaveNone), grid_(new QGridLayout(this)), kind_(new QComboBox),
      jump_(plainLabel()) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(2, 1);
    kind_->setAccessibleName(tr("Movement"));
    kind_->addItems({tr("Top-down"), tr("Platformer")});
    if (mayHaveNone) {
        kind_->addItem(tr("No player"));
    }
    connect(kind_, &QComboBox::activated, this, &PlayerForm::takeKind);
    auto* presets = new QPushButton(tr("Start from a Preset"));
    presets->setAutoDefault(false);
    presets->setMenu(new QMenu(presets));
    for (const play::PlayerPreset& preset : play::playerPresets()) {
        presets->menu()->addAction(toQt(preset.name), this, [this, &preset] {
            const Player old = rules_->player.value_or(Player());
            Player& player = rules_->player.emplace(preset.player);
            // Names are the game's own.
            player.checkpoints = old.checkpoints;
            player.unknown = old.unknown;
            for (const auto& flag : playerFlags) {
                player.*flag.second = old.*flag.second;
            }
            refresh();
        });
    }
    grid_->addWidget(plainLabel(tr("Movement")), 0, 0);
    grid_->addWidget(kind_, 0, 1);
    grid_->addWidget(presets, 0, 2, Qt::AlignLeft);
    addBody();
    addJump();
    addAbilities();
    refresh();
}

void PlayerForm::takeKind(int item) {
    if (mayHaveNone_ && item == kind_->count() - 1) {
        rules_->player.reset();
    } else if (!rules_->player) {
        rules_->player = play::playerPresets()[static_cast<std::size_t>(item)].player;
    } else {
        rules_->player->movement = static_cast<Movement>(item);
    }
    refresh();
}

void PlayerForm::addBody() {
    addNumber(tr("Width"), &Player::width, tr("pixels"), isAnyPlayer);
    addNumber(tr("Height"), &Player::height, tr("pixels"), isAnyPlayer);
    addNumber(tr("Run speed"), &Player::runSpeed, tr("pixels a second, like all speeds"), isAnyPlayer);
    addNumber(tr("Acceleration"), &Player::acceleration, tr("speed gained a second; 0 is instant"), isPlatformer);
    addNumber(tr("Acceleration in the air"), &Player::airAcceleration, tr("0 for the same"), isPlatformer);
    addNumber(tr("Gravity"), &Player::gravity, tr("speed gained a second"), isPlatformer);
    addNumber(tr("Fall speed"), &Player::fallSpeed, tr("0 for no limit"), isPlatformer);
}

void PlayerForm::addJump() {
    addNumber(tr("Jump speed"), &Player::jumpSpeed, tr("or give its height"), isPlatformer);
    addNumber(tr("Jump height"), &Player::jumpHeight, tr("pixels"), isPlatformer);
    jump_->setObjectName("jumpInWords");
    addRow(tr("A running jump is"), jump_, {}, isPlatformer, [this](const Player&) {
        const QString words = jumpInWords(*rules_);
        jump_->setText(words.isEmpty() ? tr("not possible") : words);
    });
    auto* release = new QComboBox;
    release->addItems({tr("Does nothing"), tr("Ends a held jump"), tr("Cuts its speed"), tr("Stops the rise")});
    connect(release, &QComboBox::activated, this, [this](int item) {
        rules_->player->jumpRelease = static_cast<JumpRelease>(item);
        refresh();
    });
    addRow(tr("Letting go"), release, " ", isPlatformer,
           [release](const Player& player) { release->setCurrentIndex(static_cast<int>(player.jumpRelease)); });
    const auto releases = [](JumpRelease how) {
        return [how](const Player& player) { return isPlatformer(player) && player.jumpRelease == how; };
    };
    addNumber(tr("Held for up to"), &Player::jumpHoldTime, tr("seconds, at full speed"), releases(JumpRelease::Held));
    addNumber(tr("Speed that is kept"), &Player::jumpCut, tr("0.5 is half"), releases(JumpRelease::Cut));
    addNumber(tr("Coyote time"), &Player::coyoteTime, tr("seconds to jump in, past an edge"), isPlatformer);
}

void PlayerForm::addAbilities() {
    auto* airJumps = new NumberField(tr("Air jumps"));
    airJumps->setRange(0, maxAirJumps);
    airJumps->setWholeNumbers(true);
    connect(airJumps, &NumberField::edited, this, [this](double count) {
        rules_->player->airJumps = static_cast<int>(count);
        refresh();
    });
    addRow(tr("Air jumps"), airJumps, " ", isPlatformer,
           [airJumps](const Player& player) { airJumps->setValue(player.airJumps); });
    addFlag(tr("Air jumps need"), &Player::airJumpFlag,
            [](const Player& player) { return isPlatformer(player) && player.airJumps > 0; });
    const auto jumpsOffWalls = [](const Player& player) { return isPlatformer(player) && player.wallJumpSpeed > 0; };
    addNumber(tr("Wall jump speed"), &Player::wallJumpSpeed, tr("away from the wall; 0 for none"), isPlatformer);
    addNumber(tr("Wall jump time"), &Player::wallJumpTime, tr("seconds without steering"), jumpsOffWalls);
    addFlag(tr("Wall jump needs"), &Player::wallJumpFlag, jumpsOffWalls);
    const auto dashes = [](const Player& player) { return isPlatformer(player) && player.dashSpeed > 0; };
    addNumber(tr("Dash speed"), &Player::dashSpeed, tr("0 for none"), isPlatformer);
    addNumber(tr("Dash time"), &Player::dashTime, tr("seconds"), dashes);
    addSwitch(tr("Dashes in eight directions"), &Player::dashesAnyWay, dashes);
    addFlag(tr("Dash needs"), &Player::dashFlag, dashes);
    addNumber(tr("Climb speed"), &Player::climbSpeed, tr("on ladders; 0 for the run speed"), isPlatformer);
    addSwitch(tr("Drops through one-way platforms"), &Player::dropsThrough, isPlatformer);
    auto* checkpoints = new TextField(tr("Checkpoints"));
    connect(checkpoints, &TextField::edited, this,
            [this](const QString& text) { rules_->player->checkpoints = flagsFromText(text); });
    addRow(tr("Checkpoints"), checkpoints, tr("types of zone, with commas between"), isAnyPlayer,
           [checkpoints](const Player& player) { checkpoints->setValue(flagsText(player.checkpoints)); });
}

void PlayerForm::addRow(const QString& name, QWidget* field, const QString& note, Condition isShown,
                        std::function<void(const Player&)> show) {
    const int line = grid_->rowCount();
    Row& row = rows_.emplace_back(Row{{plainLabel(name), field}, std::move(isShown), std::move(show)});
    if (!name.isEmpty() && field != jump_) {
        field->setAccessibleName(name);
    }
    grid_->addWidget(row.widgets.front(), line, 0);
    grid_->addWidget(field, line, 1, 1, note.isEmpty() ? 2 : 1);
    if (!note.isEmpty()) {
        grid_->addWidget(row.widgets.emplace_back(plainLabel(note)), line, 2);
        row.widgets.back()->setForegroundRole(QPalette::PlaceholderText);
    }
}

void PlayerForm::addNumber(const QString& name, double Player::* member, const QString& note, Condition isShown) {
    const PlayerNumber& limits = *std::ranges::find(playerNumbers, member, &PlayerNumber::member);
    auto* field = new NumberField(name);
    field->setRange(limits.least, limits.most);
    field->setStep(limits.most <= 10 ? 0.05 : 1);
    connect(field, &NumberField::edited, this, [this, member](double value) {
        Player& player = *rules_->player;
        // A jump is given in one way only.
        if (value > 0 && (member == &Player::jumpSpeed || member == &Player::jumpHeight)) {
            player.jumpSpeed = player.jumpHeight = 0;
        }
        player.*member = value;
        refresh();
    });
    addRow(name, field, note, std::move(isShown),
           [field, member](const Player& player) { field->setValue(player.*member); });
}

void PlayerForm::addSwitch(const QString& name, bool Player::* member, Condition isShown) {
    auto* box = new QCheckBox(name);
    connect(box, &QCheckBox::clicked, this, [this, member](bool checked) { (*rules_->player).*member = checked; });
    addRow({}, box, {}, std::move(isShown), [box, member](const Player& player) { box->setChecked(player.*member); });
}

void PlayerForm::addFlag(const QString& name, std::string Player::* member, Condition isShown) {
    auto* field = new TextField(name);
    field->setEmptyText(tr("No flag"));
    connect(field, &TextField::edited, this,
            [this, member](const QString& flag) { (*rules_->player).*member = flag.trimmed().toStdString(); });
    addRow(name, field, tr("a flag that grants it"), std::move(isShown),
           [field, member](const Player& player) { field->setValue(toQt(player.*member)); });
}

void PlayerForm::refresh() {
    const std::optional<Player>& player = rules_->player;
    kind_->setCurrentIndex(player ? static_cast<int>(player->movement) : kind_->count() - 1);
    for (const Row& row : rows_) {
        const bool isShown = player && row.isShown(*player);
        if (player) {
            row.show(*player);
        }
        for (QWidget* widget : row.widgets) {
            widget->setVisible(isShown);
        }
    }
}

} // namespace zonesmith
