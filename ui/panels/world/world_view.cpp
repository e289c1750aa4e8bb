#include "world_view.h"

#include "conversions.h"
#include "door_words.h"
#include "flag_names.h"
#include "icons.h"
#include "plain_text.h"
#include "project_session.h"
#include "theme.h"
#include "world_canvas.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace zonesmith {

WorldView::WorldView(ProjectSession& session, QWidget* parent)
    : QWidget(parent), session_(&session), canvas_(new WorldCanvas), counts_(plainLabel()), broken_(new QPushButton),
      floor_(new QComboBox), farLines_(new QCheckBox(tr("Long links"))), progress_(plainLabel()),
      footer_(plainLabel()) {
    setAutoFillBackground(true);
    setFocusProxy(canvas_);
    counts_->setObjectName("worldCounts");
    footer_->setObjectName("worldFooter");
    counts_->setMinimumWidth(1);
    progress_->setObjectName("worldProgress");
    progress_->hide();
    for (QLabel* label : {progress_, footer_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setContentsMargins(10, 4, 10, 4);
    }
    broken_->setAccessibleName(tr("Broken doors"));
    broken_->setMenu(new QMenu(broken_));
    floor_->setAccessibleName(tr("Floor"));
    floor_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    farLines_->setAccessibleName(farLines_->text());
    farLines_->setToolTip(
        tr("Draw links between distant levels in full, and not only for the level that is pointed at"));
    auto* conventions = new QPushButton(tr("Door Conventions…"));
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Close the world view"));
    close->setToolTip(close->accessibleName());

    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 4, 4, 4);
    header->setSpacing(8);
    header->addWidget(counts_);
    header->addWidget(broken_);
    header->addStretch();
    header->addWidget(floor_);
    header->addWidget(farLines_);
    header->addWidget(conventions);
    header->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(progress_);
    column->addWidget(canvas_, 1);
    column->addWidget(footer_);

    connect(&session, &ProjectSession::changed, this, &WorldView::takeReport);
    connect(&session, &ProjectSession::statusChanged, this, &WorldView::showCounts);
    connect(canvas_, &WorldCanvas::openRequested, &session, &ProjectSession::goToRequested);
    connect(canvas_, &WorldCanvas::selectionChanged, this, &WorldView::showSelection);
    connect(broken_->menu(), &QMenu::aboutToShow, this, [this] { listBrokenDoors(*broken_->menu()); });
    connect(floor_, &QComboBox::activated, this, &WorldView::takeReport);
    connect(farLines_, &QCheckBox::toggled, canvas_, &WorldCanvas::showFarLines);
    connect(conventions, &QPushButton::clicked, this, &WorldView::conventionsRequested);
    connect(close, &QToolButton::clicked, this, &WorldView::closeRequested);
}

void WorldView::showEvent(QShowEvent* /*event*/) { takeReport(); }

void WorldView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        showCounts();
    }
}

void WorldView::takeReport() {
    if (session_->isOpen() && !isVisible()) {
        return;
    }
    const auto isRead = [](const GameLevel& level) { return level.level || !level.error.empty(); };
    const bool hasLevels = session_->isOpen() && std::ranges::any_of(session_->game().levels, isRead);
    const Floors floors = floor_->currentData().isValid() ? Floors::Stacked : Floors::SideBySide;
    canvas_->setScene(hasLevels ? WorldScene(session_->report(), floors) : WorldScene());
    // Its rows hold the numbers of the last scene's levels.
    broken_->menu()->close();
    listFloors();
    showCounts();
    if (floors == Floors::Stacked && !floor_->currentData().isValid()) {
        takeReport();
    }
}

void WorldView::listFloors() {
    const std::set<int>& floors = canvas_->scene().floors;
    const QVariant chosen = floor_->currentData();
    floor_->clear();
    floor_->addItem(tr("Floors side by side"));
    for (auto floor = floors.rbegin(); floors.size() > 1 && floor != floors.rend(); ++floor) {
        floor_->addItem(tr("Floor %1").arg(*floor), *floor);
    }
    floor_->setCurrentIndex(chosen.isValid() ? std::max(0, floor_->findData(chosen)) : 0);
    floor_->setVisible(floors.size() > 1);
    canvas_->setFloor(floor_->currentIndex() > 0 ? std::optional(chosen.toInt()) : std::nullopt);
}

void WorldView::listBrokenDoors(QMenu& menu) {
    constexpr std::size_t mostListed = 24;
    const std::vector<WorldScene::BrokenDoor>& doors = canvas_->scene().brokenDoors;
    menu.clear();
    for (const WorldScene::BrokenDoor& door : std::span(doors).first(std::min(doors.size(), mostListed))) {
        menu.addAction(plainMenuText(fontMetrics().elidedText(door.text, Qt::ElideMiddle, 700)), this,
                       [this, spot = door.door] { Q_EMIT session_->goToRequested(spot); });
    }
    if (doors.size() > mostListed) {
        menu.addAction(tr("%L1 more are marked in the world").arg(doors.size() - mostListed))->setEnabled(false);
    }
}

void WorldView::showCounts() {
    if (!session_->isOpen()) {
        return;
    }
    const WorldScene& scene = canvas_->scene();
    const std::size_t levels = session_->project().levels.size();
    const bool isWhole = scene.tiles.size() == levels && std::ranges::all_of(scene.tiles, &WorldScene::Tile::isChecked);
    QStringList parts{countInWords(levels, tr("1 level"), tr("%L1 levels"))};
    if (scene.doorCount > 0) {
        parts.append(countInWords(scene.doorCount, tr("1 door"), tr("%L1 doors")));
    }
    if (!scene.openings.empty()) {
        parts.append(countInWords(scene.openings.size(), tr("1 open border"), tr("%L1 open borders")));
    }
    if (session_->isChecking()) {
        parts.append(session_->isStopped() ? tr("checking has stopped") : tr("checking…"));
    } else if (!isWhole || !session_->trouble().isEmpty()) {
        parts.append(tr("not all checked"));
    } else if (scene.changedMaps > 0) {
        parts.append(countInWords(scene.changedMaps, tr("1 changed map awaits Import All"),
                                  tr("%L1 changed maps await Import All")));
    } else if (scene.uncheckedDoors > 0) {
        parts.append(countInWords(scene.uncheckedDoors, tr("1 door not checked"), tr("%L1 doors not checked")));
    } else if (scene.doorCount == 0) {
        parts.append(tr("no doors found"));
    } else if (scene.brokenDoors.empty()) {
        parts.append(tr("no door broken"));
    }
    counts_->setText(parts.join(" · "));
    progress_->setVisible(scene.progress != nullptr);
    if (scene.progress) {
        QStringList steps{tr("step 1 needs no flag")};
        for (const std::vector<std::string>& flags : scene.progress->journey->rounds) {
            steps << tr("step %L1 needs %2").arg(steps.size() + 1).arg(flagsText(flags));
        }
        progress_->setText(
            tr("Progress on route “%1”: %2").arg(toQt(scene.progress->route.label()), steps.join(" · ")));
        progress_->setToolTip(plainToolTip(steps.join('\n')));
    }
    broken_->setVisible(!scene.brokenDoors.empty());
    broken_->setIcon(icon("error", themeColors().error));
    broken_->setText(countInWords(scene.brokenDoors.size(), tr("1 broken door"), tr("%L1 broken doors")));
    farLines_->setVisible(std::ranges::any_of(scene.lines, &WorldScene::Line::isFar));
    const QString waiting = session_->isStopped() ? tr("The levels have not been read.") : tr("Reading the levels…");
    canvas_->setPlaceholder(levels == 0 ? tr("This project has no levels.") : waiting);
}

void WorldView::showSelection() {
    const std::optional<std::size_t> level = canvas_->emphasis().selected;
    footer_->setForegroundRole(level ? QPalette::WindowText : QPalette::PlaceholderText);
    footer_->setText(level ? canvas_->scene().summaryOf(*level)
                           : tr("Click a level to see its links, and double-click to open it. Drag to pan, and "
                                "scroll to zoom."));
    canvas_->setAccessibleDescription(footer_->text());
}

} // namespace zonesmith
