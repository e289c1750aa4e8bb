#include "rules_dialog.h"

#include "cover_choice.h"
#include "flag_names.h"
#include "game_layers.h"
#include "layer_actions.h"
#include "message_list.h"
#include "number_field.h"
#include "plain_text.h"
#include "player_form.h"
#include "project_session.h"
#include "routes.h"
#include "severities.h"
#include "text_field.h"
#include "zonesmith/authoring/edits/layer_edits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStandardItemModel>
#include <QTabWidget>
#include <QWheelEvent>

namespace zonesmith {
namespace {

QLabel* ruleNote(const QString& text) {
    QLabel* note = plainLabel(text);
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    return note;
}

QWidget* scrollingPage(QLayout* content, const QString& note) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(content);
    column->addSpacing(8);
    column->addWidget(ruleNote(note));
    column->addStretch();
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

/// A subject is the id of a route, walk or probe, or a field's name.
QString subjectText(const Level& level, const std::string& subject) {
    const Settings& settings = level.settings;
    if (const auto route = std::ranges::find(settings.rules.routes, subject, &Route::id);
        route != settings.rules.routes.end()) {
        return toQt(route->label());
    }
    if (const auto walk = std::ranges::find(settings.walks, subject, &Walk::id); walk != settings.walks.end()) {
        return toQt(walk->label());
    }
    const auto probe = level.probes.find(subject);
    return toQt(probe ? level.probes[*probe].title() : subject);
}

/// Leaves the wheel to the page, so that scrolling changes no rule.
class RuleChoice : public QComboBox {
public:
    explicit RuleChoice(const QString& name) {
        setAccessibleName(name);
        setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

RulesDialog::RulesDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(&document), draft_(document.level().settings.rules), tabs_(new QTabWidget) {
    setWindowTitle(tr("Rules"));
    build(document.level().settings.project
              ? tr("These start from the project's rules. What you change here holds for this level only.")
              : QString());
}

RulesDialog::RulesDialog(ProjectSession& project, QWidget* parent)
    : QDialog(parent), project_(&project), layersOfGame_(levelWithLayersOf(project.game())),
      draft_(project.project().rules), tabs_(new QTabWidget) {
    setWindowTitle(tr("Project Rules"));
    build(tr("These hold for every level that does not set its own. OK saves them in the project."));
}

void RulesDialog::build(const QString& note) {
    tabs_->setAccessibleName(tr("Kinds of rule"));
    tabs_->addTab(makeSeverityPage(), tr("&Severity"));
    tabs_->addTab(makeMeasuresPage(), tr("Seams and &Motion"));
    tabs_->addTab(makeLayerPage(), tr("&Layers"));
    playerPage_ = makePlayerPage();
    tabs_->addTab(playerPage_, tr("&Player"));
    if (document_) {
        tabs_->addTab(makeDismissedPage(), tr("&Dismissed"));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &RulesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    if (!note.isEmpty()) {
        column->addWidget(ruleNote(note));
    }
    column->addWidget(tabs_);
    column->addWidget(buttons);
    resize(640, 560);
}

// The pages write to the draft, so they go first.
RulesDialog::~RulesDialog() { delete tabs_; }

void RulesDialog::showDismissed() { tabs_->setCurrentIndex(tabs_->count() - 1); }

void RulesDialog::showPlayer() { tabs_->setCurrentWidget(playerPage_); }

QWidget* RulesDialog::makePlayerPage() {
    const std::optional<ProjectLink>& link = subject().settings.project;
    auto* form = new PlayerForm(draft_, !document_ || !link || !link->rules.player);
    connect(tabs_, &QTabWidget::currentChanged, form, &PlayerForm::refresh);
    auto* column = new QVBoxLayout;
    column->addWidget(form);
    return scrollingPage(
        column, tr("Routes and Play move this box among the terrain, with flags and doors. To match your game, "
                   "press J on the canvas, which draws the jump at the pointer. Moving platforms, enemies, wall "
                   "slides and crouching are not modelled; a ladder or a door can stand for a lift."));
}

QWidget* RulesDialog::makeSeverityPage() {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(16);
    int row = 0;
    for (const ProblemKind& kind : adjustableKinds()) {
        auto* choice = new RuleChoice(checkTitle(kind.code));
        for (const std::optional<Severity> severity : severityChoices) {
            choice->addItem(severityText(severity));
        }
        choice->setCurrentText(severityText(severityOf(draft_, kind)));
        connect(choice, &QComboBox::activated, this, [this, &kind](int chosen) {
            setSeverity(draft_, kind, severityChoices.at(static_cast<std::size_t>(chosen)));
        });
        QLabel* code = plainLabel(toQt(kind.code));
        code->setForegroundRole(QPalette::PlaceholderText);
        grid->addWidget(plainLabel(checkTitle(kind.code)), row, 0);
        grid->addWidget(code, row, 1);
        grid->addWidget(choice, row++, 2);
    }
    return scrollingPage(grid, tr("A zone that is concave, crosses itself or has no area is always an error."));
}

QWidget* RulesDialog::makeMeasuresPage() {
    auto* form = new QFormLayout;
    QLabel* perTick = plainLabel();
    perTick->setObjectName("pixelsPerTick");
    const auto showPerTick = [this, perTick] {
        perTick->setText(draft_.motion.topSpeed > 0
                             ? tr("%L1 pixels a tick").arg(draft_.motion.pixelsPerTick(), 0, 'g', 4)
                             : tr("Give a top speed to find zones that are too thin."));
    };
    const auto addNumber = [&](const QString& name, const QString& unit, double* value, double least, double most) {
        auto* field = new NumberField(name);
        field->setRange(least, most);
        field->setValue(*value);
        field->setFixedWidth(field->sizeHint().width());
        connect(field, &NumberField::edited, this, [value, showPerTick](double typed) {
            *value = typed;
            showPerTick();
        });
        auto* row = new QHBoxLayout;
        row->addWidget(field);
        row->addWidget(ruleNote(unit), 1);
        form->addRow(name, row);
    };
    addNumber(tr("Seam width"), tr("pixels; a wider gap or overlap is taken as meant"), &draft_.seamWidth, 0,
              maxCoordinate);
    form->addItem(new QSpacerItem(0, 12));
    addNumber(tr("Top speed"), tr("pixels a second"), &draft_.motion.topSpeed, 0, maxCoordinate);
    addNumber(tr("Tick rate"), tr("ticks a second"), &draft_.motion.tickRate, 0.001, 1e6);
    addNumber(tr("Body radius"), tr("pixels; 0 for a point"), &draft_.motion.bodyRadius, 0, maxCoordinate);
    form->addRow(tr("Longest step"), perTick);
    showPerTick();
    form->addItem(new QSpacerItem(0, 12));
    auto* flags = new QLineEdit(flagsText(draft_.setByCode));
    flags->setAccessibleName(tr("Flags set by code"));
    flags->setPlaceholderText(tr("Flags that no zone need set, separated by commas"));
    connect(flags, &QLineEdit::textEdited, this,
            [this](const QString& text) { draft_.setByCode = flagsFromText(text); });
    form->addRow(tr("Set by code"), flags);
    return scrollingPage(form, tr("A game that tests its zones once a tick can step over a thin one."));
}

void RulesDialog::changeLayerRule(const std::string& layer, const std::function<void(LayerRule&)>& change) {
    const LayerRule asksNothing{.layer = layer};
    const auto rule = std::ranges::find(draft_.layers, layer, &LayerRule::layer);
    change(rule != draft_.layers.end() ? *rule : draft_.layers.emplace_back(asksNothing));
    // It holds the first place for as long as the layer has further zones to cover.
    if (std::ranges::count(draft_.layers, layer, &LayerRule::layer) == 1) {
        std::erase(draft_.layers, asksNothing);
    }
}

/// Layers that were merged may each have had a zone to cover.
QWidget* RulesDialog::makeFurtherCoverBox(const LayerRule& rule) {
    auto* box = new QCheckBox(plainMenuText(tr("Also %1").arg(zoneListText(subject(), {rule.mustCover}))));
    box->setChecked(true);
    connect(box, &QCheckBox::toggled, this, [this, rule](bool checked) {
        if (checked) {
            draft_.layers.push_back(rule);
        } else if (const auto last = std::ranges::find(draft_.layers.rbegin(), draft_.layers.rend(), rule);
                   last != draft_.layers.rend()) {
            draft_.layers.erase(std::next(last).base());
        }
    });
    return box;
}

QWidget* RulesDialog::makeLayerPage() {
    const Level& level = subject();
    std::vector<std::string> layers = layerNames(level);
    // Rules about a layer that is gone are listed too, so that they can be cleared.
    for (const LayerRule& rule : draft_.layers) {
        if (std::ranges::count(layers, rule.layer) == 0) {
            layers.push_back(rule.layer);
        }
    }

    auto* grid = new QGridLayout;
    grid->setColumnStretch(3, 1);
    grid->setHorizontalSpacing(16);
    const QStringList titles{tr("Layer"), tr("Must not overlap"), tr("One must win"), tr("Must cover")};
    for (int column = 0; column < titles.size(); ++column) {
        grid->addWidget(plainLabel(titles[column]), 0, column);
    }
    for (const std::string& layer : layers) {
        const int row = grid->rowCount();
        const QString name = LayerActions::title(layer);
        const auto found = std::ranges::find(draft_.layers, layer, &LayerRule::layer);
        const LayerRule stored = found != draft_.layers.end() ? *found : LayerRule{};
        grid->addWidget(plainLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, 170)), row, 0);
        int column = 1;
        for (const auto flag : {&LayerRule::mustNotOverlap, &LayerRule::oneMustWin}) {
            auto* box = new QCheckBox;
            box->setAccessibleName(tr("%1: %2").arg(name, titles[column]));
            box->setChecked(stored.*flag);
            connect(box, &QCheckBox::toggled, this, [this, layer, flag](bool checked) {
                changeLayerRule(layer, [&](LayerRule& rule) { rule.*flag = checked; });
            });
            grid->addWidget(box, row, column++, Qt::AlignCenter);
        }
        auto* cover = new CoverChoice(tr("%1: %2").arg(name, titles[column]), document_, stored);
        connect(cover, &CoverChoice::chosen, this, [this, layer](const std::string& zone, CoverArea area) {
            changeLayerRule(layer, [&](LayerRule& rule) {
                rule.mustCover = zone;
                rule.mustCoverArea = area;
            });
        });
        grid->addWidget(cover, row, column);
        for (const LayerRule& rule : draft_.layers) {
            if (rule.layer == layer && &rule != &*found && !rule.mustCover.empty()) {
                grid->addWidget(makeFurtherCoverBox(rule), grid->rowCount(), column);
            }
        }
    }
    return scrollingPage(
        grid, tr("“One must win” allows an overlap only between zones of different priority. "
                 "“Must cover” asks that the layer leaves no hole in the map, its walkable ground or a zone."));
}

QWidget* RulesDialog::makeDismissedPage() {
    auto* page = new QWidget;
    auto* list = new MessageList(tr("Dismissed findings"), tr("No finding is dismissed."), page);
    auto* model = new QStandardItemModel(list);
    const Level& level = document_->level();
    for (const Dismissal& dismissal : draft_.dismissed) {
        QString what = checkTitle(dismissal.code);
        if (!dismissal.zones.empty()) {
            what = tr("%1: %2").arg(what, zoneListText(level, dismissal.zones));
        }
        if (!dismissal.subject.empty()) {
            what = tr("%1 (%2)").arg(what, subjectText(level, dismissal.subject));
        }
        const QString reason = dismissal.reason.empty() ? tr("No reason given") : toQt(dismissal.reason);
        auto* item = new QStandardItem(what);
        item->setData(reason, MessageList::detailRole);
        item->setAccessibleDescription(reason);
        item->setToolTip(plainToolTip(what + '\n' + reason));
        model->appendRow(item);
    }
    list->setModel(model);
    list->setCurrentIndex(model->index(0, 0));
    auto* restore = new QPushButton(tr("&Restore"));
    restore->setAutoDefault(false);
    restore->setEnabled(!draft_.dismissed.empty());
    connect(restore, &QPushButton::clicked, this, [this, list, model, restore] {
        if (const int row = list->currentIndex().row(); row >= 0) {
            draft_.dismissed.erase(draft_.dismissed.begin() + row);
            model->removeRow(row);
            restore->setEnabled(!draft_.dismissed.empty());
        }
    });
    auto* column = new QVBoxLayout(page);
    column->addWidget(list);
    column->addWidget(restore, 0, Qt::AlignLeft);
    return page;
}

void editPlayer(Document& document, QWidget* parent) {
    const Settings& settings = document.level().settings;
    ProjectSession* project = document.project();
    const bool isShared = project && project->levelOf(document) && settings.project &&
                          settings.rules.player == settings.project->rules.player;
    const auto dialog =
        isShared ? std::make_unique<RulesDialog>(*project, parent) : std::make_unique<RulesDialog>(document, parent);
    dialog->showPlayer();
    dialog->exec();
}

void RulesDialog::accept() {
    for (NumberField* field : findChildren<NumberField*>()) {
        field->commit();
    }
    for (TextField* field : findChildren<TextField*>()) {
        field->commit();
    }
    // A key that a designer added to a level of 0.1 makes way for ours.
    if (const Value* own = draft_.player ? draft_.unknown.find("player") : nullptr) {
        draft_.unknown.set("playerBefore", Value(*own));
        draft_.unknown.erase("player");
    }
    if (document_) {
        document_->edit(tr("Edit Rules"), [this](Edit& edit) { edit.settings().rules = draft_; });
    } else {
        try {
            project_->replaceInProject(&Project::rules, draft_);
        } catch (const FileError& error) {
            showError(this, tr("The project was not changed."), toQt(error.what()));
            return;
        }
    }
    QDialog::accept();
}

} // namespace zonesmith
