#include "export_target_form.h"

#include "conversions.h"
#include "file_dialogs.h"
#include "layer_actions.h"
#include "number_field.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/checks/box2d_export.h"
#include "zonesmith/exporting/presets.h"
#include "zonesmith/exporting/targets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <cstdint>
#include <limits>

namespace zonesmith {
namespace {

const char* usualSuffixOf(ExportFormat format) {
    return std::array{"json", "tscn", "tmx"}[static_cast<std::size_t>(format)];
}

} // namespace

ExportTargetForm::ExportTargetForm(std::vector<std::string> layers, std::filesystem::path folder)
    : levelLayers_(std::move(layers)), folder_(std::move(folder)), form_(new QFormLayout(this)), preset_(new QComboBox),
      format_(new QComboBox), path_(new QLineEdit), yAxis_(new QComboBox),
      pixelsPerUnit_(new NumberField(tr("Pixels per unit"))),
      maxVertices_(new NumberField(tr("Most vertices in a part"))), loader_(new QComboBox), origin_(new QComboBox),
      types_(new QComboBox), godotVersion_(new QComboBox), collisionLayer_(new NumberField(tr("Collision layer bits"))),
      collisionMask_(new NumberField(tr("Collision mask bits"))),
      box2d_(new QCheckBox(tr("&Warn of shapes that Box2D would spoil"))),
      convexParts_(new QCheckBox(tr("Write polygons as &convex parts"))), allLayers_(new QCheckBox(tr("All &layers"))),
      layers_(new QListWidget), terrain_(new QCheckBox(tr("Add the map's &terrain, as colliders"))),
      onSave_(new QCheckBox(tr("Export on every &save"))) {
    for (const ExportPreset& preset : exportPresets) {
        preset_->addItem(toQt(preset.title));
    }
    preset_->setPlaceholderText(tr("Custom"));
    format_->addItems({tr("Game file (JSON)"), tr("Godot scene"), tr("Tiled map")});
    yAxis_->addItems({tr("Down, as in the editor"), tr("Up")});
    loader_->addItems({tr("None"), tr("JavaScript"), tr("C#"), tr("Lua")});
    origin_->addItems({tr("Top left, as in the editor"), tr("Bottom left of the map"), tr("Where Phaser puts the map"),
                       tr("Where Unity puts the map")});
    types_->addItems({tr("None"), tr("TypeScript"), tr("C#"), tr("Lua")});
    godotVersion_->addItems({tr("3"), tr("4")});
    for (NumberField* bits : {collisionLayer_, collisionMask_}) {
        bits->setWholeNumbers(true);
        bits->setRange(0, std::numeric_limits<std::uint32_t>::max());
    }
    collisionLayer_->setToolTip(tr("The physics layers that the areas are on: add 1 for the first, 2, 4, 8 and so on"));
    collisionMask_->setToolTip(tr("The physics layers that the areas detect: add 1 for the first, 2, 4, 8 and so on"));
    pixelsPerUnit_->setRange(1e-6, 1e6);
    maxVertices_->setWholeNumbers(true);
    maxVertices_->setRange(3, 1e6);
    addRows();
    connectFields();
    setFocusProxy(path_);
}

void ExportTargetForm::addRows() {
    const auto addNamed = [this](const QString& label, QWidget* field) {
        field->setAccessibleName(QString(label).remove('&'));
        form_->addRow(label, field);
    };
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportTargetForm::browse);
    path_->setAccessibleName(tr("File"));
    auto* fileLabel = new QLabel(tr("F&ile"));
    fileLabel->setBuddy(path_);
    auto* file = new QHBoxLayout;
    file->addWidget(path_);
    file->addWidget(browseButton);
    layers_->setAccessibleName(tr("Layers to export"));

    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addNamed(tr("E&ngine"), preset_);
    addNamed(tr("&Format"), format_);
    form_->addRow(fileLabel, file);
    addNamed(tr("Ori&gin"), origin_);
    addNamed(tr("&Y axis"), yAxis_);
    addNamed(tr("&Pixels per unit"), pixelsPerUnit_);
    addNamed(tr("Most &vertices in a part"), maxVertices_);
    addNamed(tr("L&oader beside the file"), loader_);
    addNamed(tr("Generate&d types"), types_);
    addNamed(tr("Go&dot version"), godotVersion_);
    addNamed(tr("&Collision layer bits"), collisionLayer_);
    addNamed(tr("Collision &mask bits"), collisionMask_);
    form_->addRow(QString(), box2d_);
    form_->addRow(QString(), convexParts_);
    form_->addRow(QString(), terrain_);
    form_->addRow(QString(), onSave_);
    form_->addRow(QString(), allLayers_);
    form_->addRow(QString(), layers_);
}

void ExportTargetForm::connectFields() {
    // Only signals that the user causes, so that showing a target changes nothing.
    const auto on = [this](auto* field, auto signal, auto take) {
        connect(field, signal, this, [this, take] {
            take();
            finishEdit();
        });
    };
    on(preset_, &QComboBox::activated, [this] {
        exportPresets.at(static_cast<std::size_t>(preset_->currentIndex())).setUp(target_);
        followFormat();
    });
    on(format_, &QComboBox::activated, [this] {
        target_.format = static_cast<ExportFormat>(format_->currentIndex());
        followFormat();
    });
    on(path_, &QLineEdit::textEdited, [this] { takePath(); });
    on(yAxis_, &QComboBox::activated, [this] { target_.options.yUp = yAxis_->currentIndex() == 1; });
    on(pixelsPerUnit_, &NumberField::edited,
       [this] { target_.options.pixelsPerUnit = pixelsPerUnit_->value().value_or(1); });
    on(maxVertices_, &NumberField::edited, [this] {
        target_.options.maxVertices = static_cast<std::size_t>(maxVertices_->value().value_or(defaultMaxVertices));
    });
    on(loader_, &QComboBox::activated, [this] { target_.loader = static_cast<Loader>(loader_->currentIndex()); });
    on(origin_, &QComboBox::activated, [this] { target_.origin = static_cast<ExportOrigin>(origin_->currentIndex()); });
    on(types_, &QComboBox::activated, [this] { target_.types = static_cast<TypesLanguage>(types_->currentIndex()); });
    on(godotVersion_, &QComboBox::activated,
       [this] { target_.scene.godotVersion = godotVersion_->currentText().toInt(); });
    on(collisionLayer_, &NumberField::edited,
       [this] { target_.scene.collisionLayer = static_cast<std::uint32_t>(collisionLayer_->value().value_or(1)); });
    on(collisionMask_, &NumberField::edited,
       [this] { target_.scene.collisionMask = static_cast<std::uint32_t>(collisionMask_->value().value_or(1)); });
    on(box2d_, &QCheckBox::clicked, [this] { target_.isForBox2d = box2d_->isChecked(); });
    on(convexParts_, &QCheckBox::clicked, [this] { target_.convexParts = convexParts_->isChecked(); });
    on(terrain_, &QCheckBox::clicked, [this] { target_.withTerrain = terrain_->isChecked(); });
    on(onSave_, &QCheckBox::clicked, [this] { target_.onSave = onSave_->isChecked(); });
    on(allLayers_, &QCheckBox::clicked, [this] {
        target_.layers = allLayers_->isChecked() ? std::nullopt : std::optional(levelLayers_);
        showLayers();
    });
    on(layers_, &QListWidget::itemChanged, [this] { takeLayers(); });
}

void ExportTargetForm::setTarget(ExportTarget target) {
    target_ = std::move(target);
    showPath();
    showLayers();
    showOptions();
}

void ExportTargetForm::commit() {
    pixelsPerUnit_->commit();
    maxVertices_->commit();
    collisionLayer_->commit();
    collisionMask_->commit();
}

void ExportTargetForm::browse() {
    const std::array filters{tr("Game files (*.json)"), tr("Godot scenes (*.tscn)"), tr("Tiled maps (*.tmx *.tmj)")};
    const QString path =
        askWhereToSave(this, tr("Export To"), pathToQt(target_.path), filters[static_cast<std::size_t>(target_.format)],
                       usualSuffixOf(target_.format));
    if (!path.isEmpty()) {
        target_.path = pathFromQt(path);
        showPath();
        finishEdit();
    }
}

void ExportTargetForm::takePath() { target_.path = normalPath(folder_ / pathFromQt(path_->text())); }

void ExportTargetForm::takeLayers() {
    std::vector<std::string> chosen;
    for (int row = 0; row < layers_->count(); ++row) {
        if (const QListWidgetItem* item = layers_->item(row); item->checkState() == Qt::Checked) {
            chosen.push_back(item->data(Qt::UserRole).toString().toStdString());
        }
    }
    target_.layers = std::move(chosen);
}

void ExportTargetForm::followFormat() {
    if (target_.format != ExportFormat::Game) {
        target_.loader = Loader::None;
        target_.types = TypesLanguage::None;
    }
    if (target_.format != ExportFormat::Godot) {
        target_.scene = {};
    }
    if (target_.format == ExportFormat::Tiled) {
        target_.options = {};
        target_.origin = ExportOrigin::TopLeft;
    } else {
        target_.convexParts = false;
    }
    if (target_.path.has_filename() && exportFormatOf(target_.path) != target_.format) {
        // A scene or a map named after the level is likely to be the game's own.
        std::string stem = utf8FromPath(target_.path.stem());
        if (target_.format != ExportFormat::Game && stem.find("zones") == std::string::npos) {
            stem += "-zones";
        }
        target_.path.replace_filename(pathFromUtf8(stem + '.' + usualSuffixOf(target_.format)));
        showPath();
    }
}

void ExportTargetForm::showPath() {
    path_->setText(
        QDir::toNativeSeparators(target_.path.empty() ? QString() : pathToQt(relativePath(target_.path, folder_))));
}

void ExportTargetForm::showLayers() {
    const auto addLayer = [this](const std::string& name, const QString& title) {
        auto* item = new QListWidgetItem(title);
        item->setData(Qt::UserRole, toQt(name));
        item->setCheckState(target_.takesLayer(name) ? Qt::Checked : Qt::Unchecked);
        layers_->addItem(item);
    };
    allLayers_->setChecked(!target_.layers);
    layers_->setEnabled(target_.layers.has_value());
    layers_->clear();
    for (const std::string& name : levelLayers_) {
        addLayer(name, LayerActions::title(name));
    }
    for (const std::string& name : target_.layers.value_or(std::vector<std::string>())) {
        if (std::ranges::find(levelLayers_, name) == levelLayers_.end()) {
            addLayer(name, tr("%1 (not in the level)").arg(LayerActions::title(name)));
        }
    }
}

void ExportTargetForm::showOptions() {
    const auto preset =
        std::ranges::find_if(exportPresets, [this](const ExportPreset& each) { return each.describes(target_); });
    preset_->setCurrentIndex(preset == exportPresets.end() ? -1 : static_cast<int>(preset - exportPresets.begin()));
    format_->setCurrentIndex(static_cast<int>(target_.format));
    yAxis_->setCurrentIndex(target_.options.yUp ? 1 : 0);
    pixelsPerUnit_->setValue(target_.options.pixelsPerUnit);
    maxVertices_->setValue(static_cast<double>(target_.options.maxVertices));
    loader_->setCurrentIndex(static_cast<int>(target_.loader));
    origin_->setCurrentIndex(static_cast<int>(target_.origin));
    types_->setCurrentIndex(static_cast<int>(target_.types));
    godotVersion_->setCurrentText(QString::number(target_.scene.godotVersion));
    collisionLayer_->setValue(target_.scene.collisionLayer);
    collisionMask_->setValue(target_.scene.collisionMask);
    box2d_->setChecked(isBox2dTarget(target_));
    convexParts_->setChecked(target_.convexParts);
    terrain_->setChecked(target_.withTerrain);
    onSave_->setChecked(target_.onSave);

    const bool toTiled = target_.format == ExportFormat::Tiled;
    for (QWidget* field : std::initializer_list<QWidget*>{origin_, yAxis_, pixelsPerUnit_, maxVertices_}) {
        form_->setRowVisible(field, !toTiled);
    }
    form_->setRowVisible(convexParts_, toTiled);
    for (QWidget* field : std::initializer_list<QWidget*>{loader_, types_, box2d_}) {
        form_->setRowVisible(field, target_.format == ExportFormat::Game);
    }
    for (QWidget* field : std::initializer_list<QWidget*>{godotVersion_, collisionLayer_, collisionMask_}) {
        form_->setRowVisible(field, target_.format == ExportFormat::Godot);
    }
}

void ExportTargetForm::finishEdit() {
    showOptions();
    Q_EMIT edited();
}

} // namespace zonesmith
