#pragma once

#include "zonesmith/model/rules.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QGridLayout;
class QLabel;

namespace zonesmith {

/// Edits the player of some rules in place.
class PlayerForm : public QWidget {
    Q_OBJECT

public:
    /// `rules` must outlive it. A level can't do without the player of its project, so that is not `mayHaveNone`.
    PlayerForm(Rules& rules, bool mayHaveNone);

    /// Call after the rules have changed otherwise.
    void refresh();

private:
    using Condition = std::function<bool(const Player&)>;

    struct Row {
        std::vector<QWidget*> widgets;
        Condition isShown;
        std::function<void(const Player&)> show;
    };

    void addBody();
    void addJump();
    void addAbilities();
    void addRow(const QString& name, QWidget* field, const QString& note, Condition isShown,
                std::function<void(const Player&)> show);
    void addNumber(const QString& name, double Player::* member, const QString& note, Condition isShown);
    void addSwitch(const QString& name, bool Player::* member, Condition isShown);
    void addFlag(const QString& name, std::string Player::* member, Condition isShown);
    void takeKind(int item);

    Rules* rules_;
    bool mayHaveNone_;
    QGridLayout* grid_;
    QComboBox* kind_;
    QLabel* jump_;
    std::vector<Row> rows_;
};

} // namespace zonesmith
