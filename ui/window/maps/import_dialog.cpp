#include "import_dialog.h"

#include "long_work.h"
#include "map_import.h"
#include "plain_text.h"
#include "zonesmith/base/progress.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace zonesmith {

ImportDialog::ImportDialog(const Level& level, const std::filesystem::path& file, QWidget* parent)
    : QDialog(parent), level_(&level) {
    std::error_code absent;
    const bool isKnown =
        level.settings.map && (level.settings.map->file == file || equivalent(level.settings.map->file, file, absent));
    source_ = isKnown ? *level.settings.map : MapSource{.file = file};
    map_ = readMapAsLongWork(source_);
    if (!runLongWork(tr("Comparing the Map with the Level"), [&] {
            source_.layers = isKnown ? layerKeysToTakeAgain(level, source_, map_) : defaultLayerKeys(map_);
        })) {
        throw Cancelled();
    }

    setWindowTitle(tr("Import %1").arg(pathToQt(file.filename())));
    resize(600, 520);
    auto* layout = new QVBoxLayout(this);
    if (map_.submaps.size() > 1) {
        auto* submaps = new QComboBox;
        submaps->setAccessibleName(tr("Level or world"));
        for (const Submap& submap : map_.submaps) {
            submaps->addItem((submap.isWorld ? tr("Whole world: %1") : tr("Level: %1")).arg(toQt(submap.name)),
                             toQt(submap.key));
        }
        submaps->setCurrentIndex(std::max(0, submaps->findData(toQt(source_.part))));
        connect(submaps, &QComboBox::currentIndexChanged, this, &ImportDialog::chooseSubmap);
        layout->addWidget(submaps);
    }
    layout->addWidget(plainLabel(tr("Tick the layers that become zones. The map shows as the backdrop either way.")));
    layers_ = new QTreeWidget;
    layers_->setAccessibleName(tr("Layers of the map"));
    layers_->setRootIsDecorated(false);
    layers_->setHeaderLabels({tr("Layer"), tr("Zones"), tr("Probes")});
    layers_->header()->setStretchLastSection(false);
    layers_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(layers_, &QTreeWidget::itemChanged, this, &ImportDialog::summarize);
    layout->addWidget(layers_, 1);
    summary_ = plainLabel();
    summary_->setObjectName("importSummary");
    summary_->setWordWrap(true);
    layout->addWidget(summary_);

    restore_ = new QCheckBox(tr("&Bring back what was deleted in this level"));
    restore_->hide();
    connect(restore_, &QCheckBox::toggled, this, &ImportDialog::summarize);
    layout->addWidget(restore_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    layout->addWidget(buttons);
    connect(buttons->addButton(tr("&All"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] { checkAll(true); });
    connect(buttons->addButton(tr("&None"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] { checkAll(false); });
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listLayers();
}

bool ImportDialog::applyTo(Document& document) const {
    // The dialog has shown what it does.
    return importInto(
        document, [this](Edit& edit) { return importChosen(edit); }, [](const ImportSummary&) { return true; });
}

ImportSummary ImportDialog::importChosen(Edit& edit) const {
    return importMap(edit, source_, map_, isRestoring_ ? DeletedObjects::Restore : DeletedObjects::LeaveOut);
}

void ImportDialog::chooseSubmap(int row) {
    MapSource chosen = source_;
    chosen.part = map_.submaps.at(static_cast<std::size_t>(row)).key;
    try {
        map_ = readMapAsLongWork(chosen);
        source_ = chosen;
        source_.layers = defaultLayerKeys(map_);
        listLayers();
    } catch (const FileError& error) {
        showError(this, tr("That part of the map can't be read."), toQt(error.what()));
    } catch (const Cancelled&) {
        auto* submaps = findChild<QComboBox*>();
        const QSignalBlocker quiet(submaps);
        submaps->setCurrentIndex(std::max(0, submaps->findData(toQt(source_.part))));
    }
}

void ImportDialog::listLayers() {
    {
        const QSignalBlocker quiet(layers_);
        layers_->clear();
        for (const MapLayer& layer : map_.layers) {
            const QString name = layer.visible ? toQt(layer.name) : tr("%1 (hidden)").arg(toQt(layer.name));
            auto* row = new QTreeWidgetItem(
                layers_, {name, QString::number(layer.zones.size()), QString::number(layer.probes.size())});
            row->setCheckState(0, std::ranges::count(source_.layers, layer.key) > 0 ? Qt::Checked : Qt::Unchecked);
        }
    }
    summarize();
}

void ImportDialog::checkAll(bool checked) {
    source_.layers.clear();
    for (const MapLayer& layer : checked ? std::span(map_.layers) : std::span<MapLayer>()) {
        source_.layers.push_back(layer.key);
    }
    listLayers();
}

void ImportDialog::summarize() {
    source_.layers.clear();
    for (int row = 0; row < layers_->topLevelItemCount(); ++row) {
        if (layers_->topLevelItem(row)->checkState(0) == Qt::Checked) {
            source_.layers.push_back(map_.layers[static_cast<std::size_t>(row)].key);
        }
    }
    isRestoring_ = restore_->isChecked();
    // Nothing is imported that has not been shown.
    import_->setEnabled(false);
    summary_->clear();
    ImportSummary summary;
    try {
        if (!runLongWork(tr("Counting the Map's Objects"), [&] {
                Edit trial(*level_);
                summary = importChosen(trial);
            })) {
            return;
        }
    } catch (const std::runtime_error& error) {
        summary_->setText(tr("This can't be imported. %1.").arg(toQt(error.what())));
        return;
    }
    import_->setEnabled(true);
    restore_->setVisible(isRestoring_ || summary.deletedHere > 0);

    QStringList lines;
    std::ranges::transform(summary.lines, std::back_inserter(lines), toQt);
    if (summary.updated + summary.removed > 0) {
        lines.append(tr("In this level: %1").arg(changesText(summary)));
    }
    std::ranges::transform(summary.remarks(), std::back_inserter(lines), toQt);
    if (!map_.warnings.empty()) {
        lines.append(tr("Warning 1 of %1: %2").arg(map_.warnings.size()).arg(toQt(map_.warnings.front().message)));
    }
    summary_->setText(lines.join('\n'));
}

} // namespace zonesmith
