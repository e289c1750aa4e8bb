#include "import_dialog.h"

#include "import_choices.h"
#include "import_preview.h"
#include "long_work.h"
#include "map_import.h"
#include "plain_text.h"
#include "shared_map_rules.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/maps/guess.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace zonesmith {

ImportDialog::ImportDialog(const Level& level, const std::filesystem::path& file, QWidget* parent)
    : QDialog(parent), level_(&level) {
    std::error_code absent;
    const bool isKnown =
        level.settings.map && (level.settings.map->file == file || equivalent(level.settings.map->file, file, absent));
    source_ = isKnown ? *level.settings.map : MapSource{.file = file};
    if (!isKnown && level.settings.project) {
        source_.startsAtOrigin = lowerCaseSuffix(file) == ".ldtk";
    }
    map_ = readMapAsLongWork(source_);
    if (!runLongWork(tr("Comparing the Map with the Level"), [&] {
            source_.layers = isKnown ? layerKeysToTakeAgain(level, source_, map_) : defaultLayerKeys(map_);
        })) {
        throw Cancelled();
    }

    setWindowTitle(tr("Import %1").arg(pathToQt(file.filename())));
    resize(940, 600);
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
    layout->addLayout(makeChoicesRow(), 1);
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
    QPushButton* guess = buttons->addButton(tr("&Guess"), QDialogButtonBox::ResetRole);
    guess->setToolTip(tr("Choose afresh from the map's names and shapes"));
    connect(guess, &QPushButton::clicked, this, [this] {
        propose();
        listLayers();
    });
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (!isKnown) {
        propose();
    }
    preview_->showMap(source_, map_);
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
        Map read = readMapAsLongWork(chosen);
        choices_->forgetMap();
        map_ = std::move(read);
        source_ = chosen;
        source_.layers = defaultLayerKeys(map_);
        // A level of an LDtk project may have entities that the last one lacked. The designer's choices stay.
        if (source_.rules == guessed_ && guessed_) {
            propose();
        }
        preview_->showMap(source_, map_);
        listLayers();
    } catch (const FileError& error) {
        showError(this, tr("That part of the map can't be read."), toQt(error.what()));
    } catch (const Cancelled&) {
        auto* submaps = findChild<QComboBox*>();
        const QSignalBlocker quiet(submaps);
        submaps->setCurrentIndex(std::max(0, submaps->findData(toQt(source_.part))));
    }
}

QLayout* ImportDialog::makeChoicesRow() {
    choices_ = new ImportChoices;
    preview_ = new ImportPreview;
    connect(choices_, &ImportChoices::chosen, this, &ImportDialog::summarize);
    connect(choices_, &QTreeWidget::currentItemChanged, this,
            [this] { preview_->highlight(choices_->currentThings()); });
    QLabel* legend = plainLabel(tr(
        "Zones are green, markers pink, and terrain hatched.\nThe objects of the current row are framed in yellow."));
    legend->setForegroundRole(QPalette::PlaceholderText);
    auto* grid = new QGridLayout;
    grid->addWidget(choices_, 0, 0, 2, 1);
    grid->addWidget(preview_, 0, 1);
    grid->addWidget(legend, 1, 1, Qt::AlignTop);
    grid->setRowStretch(1, 1);
    return grid;
}

void ImportDialog::propose() {
    MapRules guessed;
    if (runLongWork(tr("Looking for Walls and Doors"), [&] { guessed = guessRules(map_); })) {
        source_.rules = std::move(guessed);
        keepProjectRules();
        guessed_ = source_.rules;
    }
}

void ImportDialog::keepProjectRules() {
    if (const std::optional<MapSource>& had = level_->settings.map; had && had->rules && source_.rules) {
        keepSharedRules(*source_.rules, *had->rules);
    }
}

void ImportDialog::listLayers() {
    choices_->showMap(map_, source_);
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
    keepProjectRules();
    isRestoring_ = restore_->isChecked();
    // Nothing is imported that has not been shown.
    import_->setEnabled(false);
    summary_->clear();
    ImportSummary summary;
    MapTerrain terrain;
    try {
        if (!runLongWork(tr("Counting the Map's Objects"), [&] {
                sortThings(map_, source_.rules.value_or(MapRules()));
                terrain = MapTerrain(map_, source_.rules);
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
    preview_->showChoices(source_, map_, terrain);
    restore_->setVisible(isRestoring_ || summary.deletedHere > 0);

    QStringList lines;
    std::ranges::transform(summary.lines, std::back_inserter(lines), toQt);
    if (summary.updated + summary.removed > 0) {
        lines.append(tr("In this level: %1").arg(changesText(summary)));
    }
    std::ranges::transform(summary.remarks(), std::back_inserter(lines), toQt);
    if (level_->settings.project) {
        lines.append(tr("The choices start from the project's. What you change here holds for this level only."));
    }
    if (!map_.warnings.empty()) {
        lines.append(tr("Warning 1 of %1: %2").arg(map_.warnings.size()).arg(toQt(map_.warnings.front().message)));
    }
    summary_->setText(lines.join('\n'));
}

} // namespace zonesmith
