#include "conventions_dialog.h"

#include "convention_form.h"
#include "convention_starters.h"
#include "conversions.h"
#include "door_words.h"
#include "icons.h"
#include "long_work.h"
#include "plain_text.h"
#include "project_session.h"
#include "scenes_page.h"
#include "theme.h"
#include "zonesmith/base/files.h"
#include "zonesmith/project/door_guess.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QTreeWidget>

namespace zonesmith {
namespace {

QTreeWidget* makeFlatTable(const QString& name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setAllColumnsShowFocus(true);
    table->setUniformRowHeights(true);
    return table;
}

void describeInRow(QTreeWidgetItem& row, const DoorConvention& convention) {
    row.setText(0, toQt(describeConvention(convention)));
    row.setToolTip(0, plainToolTip(row.text(0)));
}

} // namespace

ConventionsDialog::ConventionsDialog(ProjectSession& session, std::size_t first, QWidget* parent)
    : QDialog(parent), session_(&session), game_(session.game()), conventions_(session.project().doors),
      tabs_(new QTabWidget), list_(makeFlatTable(tr("Conventions"), {tr("The first that applies to an object decides"),
                                                                     tr("Doors"), tr("Broken")})),
      form_(new ConventionForm(game_)),
      examples_(makeFlatTable(tr("Doors that it reads"), {tr("Level"), tr("Door"), tr("Leads to"), tr("Remark")})),
      scenes_(new ScenesPage(conventions_.scenes)),
      neighbours_(new QCheckBox(tr("A body can walk over a map's edge into the level beside it in the world"))),
      counts_(plainLabel()) {
    setWindowTitle(tr("Door Conventions"));
    tabs_->setAccessibleName(windowTitle());
    tabs_->addTab(makeConventionsPage(), tr("Conventions"));
    tabs_->addTab(scenes_, tr("Scenes in Code"));
    neighbours_->setAccessibleName(tr("Link neighbours"));
    neighbours_->setChecked(conventions_.linksNeighbours);
    counts_->setObjectName("conventionCounts");
    QFont bold = counts_->font();
    bold.setWeight(QFont::DemiBold);
    counts_->setFont(bold);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* foot = new QHBoxLayout;
    foot->addWidget(counts_, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs_, 1);
    column->addWidget(neighbours_);
    column->addLayout(foot);
    resize(QSize(1080, 760).boundedTo(parent ? parent->window()->size() : screen()->availableSize()));

    constexpr int pauseMilliseconds = 150;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &ConventionsDialog::startTrial);
    connect(buttons, &QDialogButtonBox::accepted, this, &ConventionsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(neighbours_, &QCheckBox::toggled, this, [this](bool on) { conventions_.linksNeighbours = on; });
    connect(list_, &QTreeWidget::currentItemChanged, this, &ConventionsDialog::showCurrent);
    connect(form_, &ConventionForm::edited, this, [this] {
        if (const std::optional<std::size_t> number = current()) {
            conventions_.list[*number] = form_->convention();
            describeInRow(*list_->currentItem(), form_->convention());
            scheduleTrial();
        }
    });
    connect(scenes_, &ScenesPage::edited, this, [this] {
        conventions_.scenes = scenes_->scenes();
        scheduleTrial();
    });
    relist(first);
}

QWidget* ConventionsDialog::makeConventionsPage() {
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    examples_->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') * 26);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(list_, 2);
    column->addLayout(makeListButtons());
    column->addSpacing(4);
    column->addWidget(form_);
    column->addSpacing(4);
    column->addWidget(examples_, 3);
    return page;
}

QBoxLayout* ConventionsDialog::makeListButtons() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button);
        if (run) {
            connect(button, &QPushButton::clicked, this, run);
        }
        return button;
    };
    QPushButton* add = addButton(tr("Add"), {});
    add->setMenu(new QMenu(add));
    for (const ConventionStarter& starter : conventionStarters()) {
        add->menu()->addAction(starter.text, this, [this, convention = starter.convention] {
            conventions_.list.push_back(convention);
            relist(conventions_.list.size() - 1);
        });
    }
    remove_ = addButton(tr("Remove"), [this] {
        if (const std::optional<std::size_t> number = current()) {
            conventions_.list.erase(conventions_.list.begin() + static_cast<std::ptrdiff_t>(*number));
            relist(*number);
        }
    });
    up_ = addButton(tr("Move Up"), [this] { moveCurrent(-1); });
    down_ = addButton(tr("Move Down"), [this] { moveCurrent(1); });
    row->addStretch();
    addButton(tr("Guess Again"), [this] {
        guessAgain();
    })->setToolTip(tr("Replace the list with what the maps suggest. Cancel brings yours back."));
    return row;
}

std::optional<std::size_t> ConventionsDialog::current() const {
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    return row < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(row));
}

void ConventionsDialog::relist(std::size_t chosen) {
    scheduleTrial();
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const DoorConvention& convention : conventions_.list) {
            auto* row = new QTreeWidgetItem(list_);
            describeInRow(*row, convention);
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
        list_->setCurrentItem(list_->topLevelItem(std::min(static_cast<int>(chosen), list_->topLevelItemCount() - 1)));
    }
    showCurrent();
}

void ConventionsDialog::showCurrent() {
    const std::optional<std::size_t> number = current();
    form_->setConvention(number ? conventions_.list[*number] : DoorConvention{});
    form_->setEnabled(number.has_value());
    remove_->setEnabled(number.has_value());
    up_->setEnabled(number && *number > 0);
    down_->setEnabled(number && *number + 1 < conventions_.list.size());
    showExamples();
}

void ConventionsDialog::moveCurrent(int by) {
    if (const std::optional<std::size_t> from = current()) {
        const std::size_t to = by < 0 ? *from - 1 : *from + 1;
        if (to < conventions_.list.size()) {
            std::swap(conventions_.list[*from], conventions_.list[to]);
            relist(to);
        }
    }
}

void ConventionsDialog::guessAgain() {
    DoorConventions guessed;
    // The guess goes by the scenes that are declared here.
    Project project = *game_.project;
    project.doors = conventions_;
    Game game = game_;
    game.project = std::make_shared<const Project>(std::move(project));
    if (runLongWork(tr("Guessing Doors"), [&] { guessed = guessDoors(game); })) {
        conventions_.list = guessed.list;
        neighbours_->setChecked(guessed.linksNeighbours);
        relist(0);
    }
}

void ConventionsDialog::scheduleTrial() {
    links_.reset();
    trials_.cancel();
    counts_->setText(tr("Counting…"));
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        list_->topLevelItem(row)->setText(1, "…");
        list_->topLevelItem(row)->setText(2, "…");
    }
    examples_->setEnabled(false);
    pause_.start();
}

void ConventionsDialog::startTrial() {
    trials_.start(
        [this, game = game_, tried = conventions_](const Progress&) -> JobRunner::Delivery {
            return [this, tried, links = linksOf(game, tried)] {
                if (tried.list == conventions_.list && tried.scenes == conventions_.scenes) {
                    links_ = links;
                    showTrial();
                }
            };
        },
        [this](const std::exception_ptr& failure) {
            counts_->setText(tr("The doors can't be counted: %1.").arg(toQt(causeOf(failure))));
        });
}

void ConventionsDialog::showTrial() {
    const auto countOf = [this](const auto& isOne) {
        return static_cast<std::size_t>(std::ranges::count_if(*links_, isOne));
    };
    for (std::size_t number = 0; number < conventions_.list.size(); ++number) {
        QTreeWidgetItem* row = list_->topLevelItem(static_cast<int>(number));
        const std::size_t broken =
            countOf([&](const Link& link) { return link.convention == number && link.isBroken(); });
        row->setText(1, QString("%L1").arg(countOf([&](const Link& link) { return link.convention == number; })));
        row->setText(2, QString("%L1").arg(broken));
        row->setData(2, Qt::ForegroundRole, broken > 0 ? QVariant(themeColors().error) : QVariant());
    }
    QStringList parts{countInWords(links_->size(), tr("1 door"), tr("%L1 doors")),
                      tr("%L1 broken").arg(countOf(std::mem_fn(&Link::isBroken)))};
    const auto addPart = [&](const QString& text, std::size_t count) {
        if (count > 0) {
            parts.append(text.arg(count));
        }
    };
    addPart(tr("%L1 to scenes in code"), countOf([](const Link& link) { return link.state == LinkState::Scene; }));
    addPart(tr("%L1 not checked"), countOf([](const Link& link) { return link.state == LinkState::Unknown; }));
    addPart(tr("%L1 drawn here"), countOf([](const Link& link) { return !link.convention; }));
    counts_->setText(parts.join(", "));
    const std::size_t undeclared = scenes_->offer(*links_);
    tabs_->setTabText(1, undeclared == 0 ? tr("Scenes in Code") : tr("Scenes in Code (%L1 unknown)").arg(undeclared));
    showExamples();
}

void ConventionsDialog::showExamples() {
    examples_->clear();
    examples_->setEnabled(links_.has_value());
    if (!links_ || !current()) {
        return;
    }
    std::vector<const Link*> read;
    for (const Link& link : *links_) {
        if (link.convention == current()) {
            read.push_back(&link);
        }
    }
    std::ranges::stable_partition(read, &Link::isBroken);
    constexpr std::size_t mostExamples = 300;
    for (const Link* link : std::span(read).first(std::min(read.size(), mostExamples))) {
        auto* row = new QTreeWidgetItem(
            examples_, {toQt(game_.nameOf(link->level)), placeLabel(*game_.levels[link->level].level, link->door),
                        destinationLabel(game_, conventions_, *link), remarkOn(game_, *link)});
        if (link->isBroken()) {
            row->setIcon(0, icon("error", themeColors().error));
        }
    }
    if (read.empty() || read.size() > mostExamples) {
        auto* note = new QTreeWidgetItem(
            examples_, {read.empty() ? tr("This convention reads no door. Choose where your maps keep the destination.")
                                     : tr("and %L1 more").arg(read.size() - mostExamples)});
        note->setFirstColumnSpanned(true);
        note->setDisabled(true);
    }
}

void ConventionsDialog::accept() {
    try {
        if (session_->isOpen() && conventions_ != game_.project->doors) {
            session_->replaceInProject(&Project::doors, conventions_);
        }
        QDialog::accept();
    } catch (const FileError& error) {
        showError(this, tr("The conventions were not saved."), toQt(error.what()));
    }
}

void ConventionsDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a field tries it out, and must not save.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace zonesmith
