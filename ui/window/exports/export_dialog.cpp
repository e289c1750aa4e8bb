#include "export_dialog.h"

#include "export_target_form.h"
#include "game_layers.h"
#include "plain_text.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/exporting/game_export.h"
#include "zonesmith/exporting/targets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStyle>

namespace zonesmith {

ExportDialog::ExportDialog(const Document& document, const QString& folder, QWidget* parent)
    : ExportDialog(document.level(),
                   document.path().isEmpty() ? pathFromQt(folder) : realFolderOf(pathFromQt(document.path())),
                   document.level().settings.exports, parent) {
    setWindowTitle(tr("Export Targets"));
    document_ = &document;
    newFolder_ = folder_;
    newStem_ = QFileInfo(document.displayName()).completeBaseName();
    if (const auto& map = document.level().settings.map; map && pathToQt(map->file.filename()) == newStem_ + ".json") {
        newStem_ += "-zones";
    }
    listTargets();
}

ExportDialog::ExportDialog(const Game& game, QWidget* parent)
    : ExportDialog(levelWithLayersOf(game), realFolderOf(game.project->file), game.project->exports, parent) {
    setWindowTitle(tr("Project Export Targets"));
    newFolder_ = folder_ / game.project->file.stem().concat("-export");
    newStem_ = toQt(levelPlaceholder);
    export_->setText(tr("&Export All"));
    listTargets();
}

ExportDialog::ExportDialog(const Level& level, std::filesystem::path folder, std::vector<ExportTarget> targets,
                           QWidget* parent)
    : QDialog(parent), folder_(std::move(folder)), saved_(targets), targets_(std::move(targets)),
      list_(new QListWidget), form_(new ExportTargetForm(layerNames(level), folder_)), owner_(plainLabel()),
      inherit_(new QPushButton(tr("&Use the Project's"))), message_(plainLabel()),
      remove_(new QPushButton(tr("&Remove"))), export_(new QPushButton(tr("&Export"))) {
    owner_->setObjectName("targetsOwner");
    owner_->setWordWrap(true);
    inherit_->setAutoDefault(false);
    auto* ownerRow = new QHBoxLayout;
    ownerRow->addWidget(owner_, 1);
    ownerRow->addWidget(inherit_);
    message_->setWordWrap(true);
    message_->setAccessibleName(tr("What this target writes"));
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumSize(1, 3 * fontMetrics().lineSpacing());
    auto* page = new QGridLayout(this);
    page->setHorizontalSpacing(16);
    page->addLayout(ownerRow, 0, 0, 1, 2);
    page->addLayout(makeListColumn(), 1, 0);
    page->addWidget(form_, 1, 1);
    page->addWidget(message_, 2, 0, 1, 2);
    page->addWidget(makeButtons(), 3, 0, 1, 2);
    page->setColumnStretch(1, 1);
    page->setRowStretch(1, 1);
    resize(760, 520);
    // Only once the button is in the dialog, or Enter would mean Cancel.
    export_->setDefault(true);

    connect(form_, &ExportTargetForm::edited, this, &ExportDialog::takeEdit);
    connect(list_, &QListWidget::currentRowChanged, this, &ExportDialog::showTarget);
    connect(inherit_, &QPushButton::clicked, this, [this] {
        targets_ = document_->level().settings.project->exports;
        listTargets();
    });
}

void ExportDialog::listTargets() {
    list_->clear();
    for (std::size_t row = 0; row < targets_.size(); ++row) {
        list_->addItem(QString());
    }
    if (targets_.empty()) {
        addTarget();
    }
    list_->setCurrentRow(0);
    form_->setFocus();
}

void ExportDialog::showOwner() {
    const ProjectLink* link =
        document_ && document_->level().settings.project ? &*document_->level().settings.project : nullptr;
    const bool isShared = link && link->error.empty() && !link->exports.empty();
    const bool isOwn = isShared && targets_ != link->exports;
    if (!document_) {
        owner_->setText(tr("Each level that has no targets of its own writes these, with its name for {level}."));
    } else if (isOwn) {
        owner_->setText(tr("This level has these targets of its own, in place of the project's."));
    } else if (isShared) {
        owner_->setText(tr("These are the project's targets. A change here gives this level its own in their place; "
                           "Project > Project Export Targets changes them for all."));
    }
    owner_->setVisible(!document_ || isShared);
    inherit_->setVisible(isShared);
    inherit_->setEnabled(isOwn);
}

QLayout* ExportDialog::makeListColumn() {
    list_->setAccessibleName(tr("Targets"));
    list_->setMaximumWidth(220);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* add = new QPushButton(tr("&Add Target"));
    connect(add, &QPushButton::clicked, this, &ExportDialog::addTarget);
    connect(remove_, &QPushButton::clicked, this, &ExportDialog::removeTarget);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(list_);
    for (QPushButton* button : {add, remove_}) {
        button->setAutoDefault(false);
        column->addWidget(button);
    }
    return column;
}

QWidget* ExportDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(export_, QDialogButtonBox::AcceptRole);
    const QPushButton* keep = buttons->addButton(tr("&Keep Without Exporting"), QDialogButtonBox::ActionRole);
    connect(export_, &QPushButton::clicked, this, [this] { finish(true); });
    connect(keep, &QPushButton::clicked, this, [this] { finish(false); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ExportDialog::addTarget() {
    form_->commit();
    ExportTarget target{.path = newFolder_ / pathFromQt(newStem_ + ".json"), .isForBox2d = false};
    for (int number = 2; std::ranges::count(targets_, target.path, &ExportTarget::path) > 0; ++number) {
        target.path = newFolder_ / pathFromQt(newStem_ + '-' + QString::number(number) + ".json");
    }
    targets_.push_back(std::move(target));
    list_->addItem(QString());
    list_->setCurrentRow(list_->count() - 1);
    form_->setFocus();
}

void ExportDialog::removeTarget() {
    form_->commit();
    const int row = list_->currentRow();
    targets_.erase(targets_.begin() + row);
    {
        const QSignalBlocker quiet(list_);
        delete list_->takeItem(row);
    }
    showTarget(list_->currentRow());
}

void ExportDialog::showTarget(int row) {
    form_->setTarget(row < 0 ? ExportTarget() : targets_[static_cast<std::size_t>(row)]);
    for (QWidget* control : std::initializer_list<QWidget*>{form_, remove_, export_}) {
        control->setEnabled(row >= 0);
    }
    showSummaries();
}

void ExportDialog::takeEdit() {
    if (const int row = list_->currentRow(); row >= 0) {
        targets_[static_cast<std::size_t>(row)] = form_->target();
        showSummaries();
    }
}

void ExportDialog::finish(bool andExport) {
    form_->commit();
    const auto faulty =
        std::ranges::find_if(targets_, [this](const ExportTarget& target) { return !faultOf(target).isEmpty(); });
    if (faulty != targets_.end()) {
        list_->setCurrentRow(static_cast<int>(faulty - targets_.begin()));
        form_->setFocus();
        return;
    }
    wantsExport_ = andExport;
    accept();
}

QString ExportDialog::faultOf(const ExportTarget& target) const {
    try {
        if (document_) {
            checkExportTarget(document_->level(), pathFromQt(document_->path()), target, targets_);
        } else {
            checkProjectTarget(target);
            checkExportTarget({}, {}, target, targets_);
        }
    } catch (const FileError& error) {
        return toQt(error.what());
    }
    return {};
}

QString ExportDialog::describe(const ExportTarget& target) const {
    if (const QString fault = faultOf(target); !fault.isEmpty()) {
        return tr("This target can't be written. %1.").arg(fault);
    }
    QStringList names;
    for (const std::filesystem::path& file : filesWrittenBy(target)) {
        names << pathToQt(file.filename());
    }
    const QString place = QDir::toNativeSeparators(pathToQt(target.path.parent_path()));
    QStringList sentences{tr("Writes %1 in %2.").arg(names.join(", "), place)};
    const bool isNew = std::ranges::count(saved_, target.path, &ExportTarget::path) == 0;
    if (!document_) {
        sentences << tr("With them goes %1, which lists the levels and their doors.").arg(toQt(indexFileName));
    } else if (!QFileInfo(place).isDir()) {
        const std::optional<ProjectLink>& link = document_->level().settings.project;
        sentences << (link && std::ranges::count(link->exports, target) > 0 ? tr("That folder will be made.")
                                                                            : tr("That folder does not exist."));
    } else if (isNew && QFileInfo::exists(pathToQt(target.path))) {
        sentences << tr("It replaces the %1 that is there.").arg(names.front());
    }
    if (target.layers && target.layers->empty()) {
        sentences << tr("No layer is chosen, so it will hold no zones.");
    }
    return sentences.join(' ');
}

void ExportDialog::showSummaries() {
    showOwner();
    message_->setText(document_ ? tr("The level has no export targets.") : tr("The project has no export targets."));
    for (int row = 0; row < list_->count(); ++row) {
        const ExportTarget& target = targets_[static_cast<std::size_t>(row)];
        const QString name = target.path.has_filename() ? pathToQt(target.path.filename()) : tr("No file");
        QListWidgetItem* item = list_->item(row);
        item->setText(target.onSave ? tr("%1 (on save)").arg(name) : name);
        item->setToolTip(plainToolTip(describe(target)));
        item->setIcon(faultOf(target).isEmpty() ? QIcon() : style()->standardIcon(QStyle::SP_MessageBoxWarning));
        if (row == list_->currentRow()) {
            message_->setText(describe(target));
        }
    }
}

} // namespace zonesmith
