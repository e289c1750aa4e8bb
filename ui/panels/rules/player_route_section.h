#pragma once

#include "inspector_section.h"
#include "spotlight.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace zonesmith {

class TextField;
struct Game;

/// What only a route of the player's asks.
class PlayerRouteSection : public InspectorSection {
    Q_OBJECT

public:
    explicit PlayerRouteSection(Document& document);

private:
    [[nodiscard]] bool applies() const override { return spotlight_->route() && spotlight_->route()->isPlayers; }
    void showValues() override;
    void addOrderRows();
    void addProjectRows();
    void showGoalLevels(const Route& route);
    void addFarZone();
    void watchWay();
    void editRoute(const QString& action, const std::function<void(Route&)>& change);
    /// Null unless the level is in the open project.
    [[nodiscard]] const Game* game() const;

    Spotlight* spotlight_;
    std::string shown_;
    QCheckBox* finish_;
    QLabel* order_;
    QPushButton* clearOrder_;
    QComboBox* goalLevel_;
    QLabel* far_;
    QPushButton* clearFar_ = nullptr;
    QWidget* farButtons_;
    TextField* flags_;
    QComboBox* effort_;
    QPushButton* watch_;
};

} // namespace zonesmith
