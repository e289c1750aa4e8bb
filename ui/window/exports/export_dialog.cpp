#include "export_dialog.h"

#include "export_target_form.h"
#include "plain_text.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/base/paths.h"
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
    : QDialog(parent), document_(&document),
      folder_(document.path().isEmpty() ? pathFromQt(folder) : realFolderOf(pathFromQt(document.path()))),
      targets_(document.level().settings.exports), list_(new QListWidget),
      form_(new ExportTargetForm(layerNames(document.level()), folder_)), message_(plainLabel()),
      remove_(new QPushButton(tr("&Remove"))), export_(new QPushButton(tr("&Export"))) {
    setWindowTitle(tr("Export Targets"));
    message_->setWordWrap(true);
    message_->setAccessibleName(tr("What this target writes"));
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumSize(1, 3 * fontMetrics().lineSpacing());
    auto* page = new QGridLayout(this);
    page->setHorizontalSpacing(16);
    page->addLayout(makeListColumn(), 0, 0);
    page->addWidget(form_, 0, 1);
    page->addWidget(message_, 1, 0, 1, 2);
    page->addWidget(makeButtons(), 2, 0, 1, 2);
    page->setColumnStretch(1, 1);
    page->setRowStretch(0, 1);
    resize(760, 520);
    // Only once the button is in the dialog, or Enter would mean Cancel.
    export_->setDefault(true);

    connect(form_, &ExportTargetForm::edited, this, &ExportDialog::takeEdit);
    connect(list_, &QListWidget::currentRowChanged, this, &ExportDialog::showTarget);
    for (std::size_t row = 0; row < targets_.size(); ++row) {
        list_->addItem(QString());
    }
    if (targets_.empty()) {
        addTarget();
    }
    list_->setCurrentRow(0);
    form_->setFocus();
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
    const QString stem = QFileInfo(document_->displayName()).completeBaseName();
    ExportTarget target{.path = folder_ / pathFromQt(stem + ".json")};
    for (int number = 2; std::ranges::count(targets_, target.path, &ExportTarget::path) > 0; ++number) {
        target.path = folder_ / pathFromQt(stem + '-' + QString::number(number) + ".json");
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
        checkExportTarget(document_->level(), pathFromQt(document_->path()), target, targets_);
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
    const bool isNew = std::ranges::count(document_->level().settings.exports, target.path, &ExportTarget::path) == 0;
    if (!QFileInfo(place).isDir()) {
        sentences << tr("That folder does not exist.");
    } else if (isNew && QFileInfo::exists(pathToQt(target.path))) {
        sentences << tr("It replaces the %1 that is there.").arg(names.front());
    }
    if (target.layers && target.layers->empty()) {
        sentences << tr("No layer is chosen, so it will hold no zones.");
    }
    return sentences.join(' ');
}

void ExportDialog::showSummaries() {
    message_->setText(tr("The level has no export targets."));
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
