#include "rename_dialog.h"

#include "cell_model.h"
#include "conversions.h"
#include "document.h"
#include "game_renaming.h"
#include "plain_text.h"
#include "project_session.h"
#include "row_table.h"
#include "theme.h"
#include "zonesmith/base/files.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace zonesmith {
namespace {

enum RenameTab : std::uint8_t { ChangesTab, MapsTab, LostDoorsTab };

/// The old and the new text get the room that the other columns leave.
RowTable* makeRewordingTable(const QString& accessibleName, CellModel& model) {
    RowTable* table = makeCellTable(accessibleName, model);
    table->setFrameShape(QFrame::NoFrame);
    for (int column = 0; column < model.columnCount() - 2; ++column) {
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    table->horizontalHeader()->setMaximumSectionSize(36 * table->fontMetrics().averageCharWidth());
    return table;
}

} // namespace

RenameDialog::RenameDialog(ProjectSession& session, const QString& heading, std::vector<Rename> renames,
                           bool asksForName, QWidget* parent)
    : QDialog(parent), session_(&session), game_(withOpenLevels(session, session.game())), renames_(std::move(renames)),
      message_(plainLabel()), tabs_(new QTabWidget),
      changes_(new CellModel({tr("Level"), tr("Zone or marker"), tr("What"), tr("Old"), tr("New")}, this)),
      inMaps_(new CellModel({tr("Map"), tr("Object"), tr("What"), tr("Old"), tr("New")}, this)),
      lostDoors_(new CellModel({tr("Level"), tr("Door")}, this)) {
    setWindowTitle(tr("Rename in All Levels"));
    auto* layout = new QVBoxLayout(this);
    QLabel* title = plainLabel(heading);
    title->setWordWrap(true);
    layout->addWidget(title);
    if (asksForName) {
        firstName_ = renames_.front().to;
        name_ = new QLineEdit(toQt(firstName_));
        name_->setAccessibleName(tr("New name"));
        name_->selectAll();
        auto* form = new QFormLayout;
        form->addRow(tr("&New name"), name_);
        layout->addLayout(form);
        connect(name_, &QLineEdit::textChanged, this, [this](const QString& text) {
            renames_.front().to = text.trimmed().toStdString();
            preview();
        });
    }
    tabs_->addTab(makeRewordingTable(tr("Changes"), *changes_), {});
    tabs_->addTab(makeRewordingTable(tr("To change in maps"), *inMaps_), {});
    tabs_->addTab(makeCellTable(tr("Doors that break"), *lostDoors_), {});
    layout->addWidget(tabs_, 1);
    message_->setWordWrap(true);
    message_->setAccessibleName(tr("Outcome"));
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    layout->addWidget(message_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    rename_ = buttons->addButton(tr("&Rename"), QDialogButtonBox::AcceptRole);
    copy_ = buttons->addButton(tr("Copy the List for &Maps"), QDialogButtonBox::ResetRole);
    copy_->setAutoDefault(false);
    connect(copy_, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(inMaps_->asText()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &RenameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    rename_->setDefault(true);
    resize(980, 560);
    showPlan(std::make_shared<const RenamePlan>());
    preview();
}

RenameDialog::~RenameDialog() = default;

void RenameDialog::preview() {
    jobs_.abandon();
    if (name_ && (renames_.front().to == firstName_ || renames_.front().to.empty())) {
        showPlan(std::make_shared<const RenamePlan>());
        showMessage(tr("Type the new name to see what changes."), false);
        return;
    }
    // Nothing is renamed before it has been shown.
    rename_->setEnabled(false);
    jobs_.start(
        [this, game = game_, renames = renames_](const Progress&) -> JobRunner::Delivery {
            return [this, plan = std::make_shared<const RenamePlan>(planRename(game, renames))] { showPlan(plan); };
        },
        [this](const std::exception_ptr& failure) {
            showMessage(tr("There is no preview: %1.").arg(toQt(causeOf(failure))), true);
        });
}

void RenameDialog::showPlan(const std::shared_ptr<const RenamePlan>& plan) {
    changes_->setRows(plan->changes.size(), [this, plan](std::size_t row) {
        const Rewording& change = plan->changes[row];
        return cellsOfSpot(game_, change.spot) << toQt(change.what) << toQt(change.from) << toQt(change.to);
    });
    inMaps_->setRows(plan->inMaps.size(), [this, plan](std::size_t row) {
        const auto& [map, object, text] = plan->inMaps[row];
        const bool isPart = !game_.project->levels[text.spot->level].part.empty();
        const QString file = pathToQt(map.filename());
        return QStringList{isPart ? file + ": " + toQt(mapNameOf(*game_.levels[text.spot->level].level)) : file,
                           toQt(object), toQt(text.what), text.from.empty() ? tr("(whatever it is)") : toQt(text.from),
                           toQt(text.to)};
    });
    lostDoors_->setRows(plan->lostDoors.size(),
                        [this, plan](std::size_t row) { return cellsOfSpot(game_, plan->lostDoors[row]); });
    tabs_->setTabText(ChangesTab, tr("Changes (%L1)").arg(plan->changes.size()));
    tabs_->setTabText(MapsTab, tr("To change in maps (%L1)").arg(plan->inMaps.size()));
    tabs_->setTabText(LostDoorsTab, tr("Doors that break (%L1)").arg(plan->lostDoors.size()));
    tabs_->setTabVisible(LostDoorsTab, !plan->lostDoors.empty());
    copy_->setEnabled(!plan->inMaps.empty());
    rename_->setEnabled(!plan->changes.empty());
    rename_->setText(plan->lostDoors.empty() ? tr("&Rename") : tr("&Rename Anyway"));
    showMessage(plan->changes.empty() ? toQt(plan->refusal) : summaryOf(*plan),
                !plan->refusal.empty() || !plan->lostDoors.empty());
}

QString RenameDialog::summaryOf(const RenamePlan& plan) const {
    QStringList sentences;
    if (!plan.lostDoors.empty()) {
        sentences << tr("Some doors would no longer lead where they do, as their convention can't follow this name.");
    }
    sentences << tr("All files are saved at once, or none.");
    QStringList unsaved;
    for (const Document* document : unsavedLevels(*session_)) {
        unsaved << document->displayName();
    }
    if (!unsaved.isEmpty()) {
        sentences << tr("That saves your edits to %1 too.").arg(QLocale().createSeparatedList(unsaved));
    }
    if (!plan.inMaps.empty()) {
        sentences << tr("Maps are never written. Imports keep the new name whether you change them or not.");
    }
    std::ranges::transform(plan.notes, std::back_inserter(sentences), toQt);
    return sentences.join(' ');
}

void RenameDialog::showMessage(const QString& text, bool isTrouble) {
    QPalette colors = palette();
    if (isTrouble) {
        colors.setColor(QPalette::WindowText, themeColors().error);
    }
    message_->setPalette(colors);
    message_->setText(text);
}

void RenameDialog::accept() {
    try {
        if (const QString refusal = renameThroughGame(*session_, renames_); !refusal.isEmpty()) {
            showMessage(refusal, true);
            return;
        }
        QDialog::accept();
    } catch (const FileError& error) {
        showMessage(tr("Nothing was renamed. %1").arg(toQt(error.what())), true);
    } catch (const Cancelled&) {
        showMessage(tr("Nothing was renamed."), false);
    }
}

} // namespace zonesmith
