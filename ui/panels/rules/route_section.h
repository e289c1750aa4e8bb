#pragma once

#include "inspector_section.h"
#include "spotlight.h"

class QCheckBox;
class QComboBox;
class QListWidget;
class QPushButton;

namespace zonesmith {

class TextField;

/// Chooses a route, edits it, and says whether it holds.
class RouteSection : public InspectorSection {
    Q_OBJECT

public:
    explicit RouteSection(Document& document);

private:
    [[nodiscard]] bool applies() const override { return spotlight_->route() != nullptr; }
    void showValues() override;
    void addPlaceRows();
    void addQuestionRows();
    void showChoices(const Route& current);
    void showLayers(const Route& route);
    void showAnswer(const Route& route);
    void editRoute(const QString& action, const std::function<void(Route&)>& change);

    Spotlight* spotlight_;
    std::string shown_; ///< The id of the route in the fields.
    std::vector<std::string> layers_;
    QComboBox* chooser_;
    QLabel* sign_;
    QLabel* answer_;
    TextField* name_;
    FieldPair start_;
    FieldPair goal_;
    QComboBox* body_;
    NumberField* radius_;
    QCheckBox* terrain_;
    QListWidget* blockers_;
    QLabel* crossed_;
    QPushButton* crossSelection_;
    QCheckBox* reachAll_;
};

} // namespace zonesmith
