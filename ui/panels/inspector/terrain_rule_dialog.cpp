#include "terrain_rule_dialog.h"

#include "level_terrain.h"
#include "plain_text.h"
#include "value_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace zonesmith {
namespace {

class TerrainRuleDialog : public QDialog {
public:
    TerrainRuleDialog(QWidget* parent, const TerrainRule& start, bool isNew) : QDialog(parent), start_(start) {
        setWindowTitle(Document::tr("Terrain Rule"));
        setMinimumWidth(400);
        const Match match = std::visit([](const auto& rule) { return rule.match; }, start);
        const auto* tiles = std::get_if<TileRule>(&start);
        form_ = new QFormLayout(this);
        source_->addItems({Document::tr("Tiles or IntGrid values"), Document::tr("Objects or entities")});
        source_->setCurrentIndex(static_cast<int>(start.index()));
        source_->setEnabled(isNew);
        form_->addRow(Document::tr("&From"), source_);
        layer_ = addPattern(Document::tr("&Layer"), match.layer);
        type_ = addPattern(Document::tr("&Class"), match.type);
        name_ = addPattern(Document::tr("&Name"), match.name);
        ids_ = addPattern(Document::tr("&Ids"), tiles && tiles->ids
                                                    ? std::optional(std::to_string(tiles->ids->first) + '-' +
                                                                    std::to_string(tiles->ids->second))
                                                    : std::nullopt);
        ids_->setPlaceholderText(Document::tr("Any, or such as 7 or 10-19"));
        ids_->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((\d{1,9}(-\d{1,9})?)?)"), this));
        property_ = addPattern(Document::tr("&Property"),
                               match.property.empty() ? std::nullopt : std::optional(match.property));
        value_ = addPattern(Document::tr("&Value"),
                            match.value.isNull() ? std::nullopt : std::optional(valueText(match.value).toStdString()));
        value_->setPlaceholderText(Document::tr("Any but false, 0 or empty"));
        shapes_->setChecked(std::visit([](const auto& rule) { return rule.byShapes; }, start));
        form_->addRow(QString(), shapes_);
        for (const std::optional<TerrainKind> kind : terrainChoices) {
            kind_->addItem(titleOf(kind));
        }
        const std::optional<TerrainKind> kind = tiles ? tiles->terrain : terrainOf(std::get<ObjectRule>(start).role);
        kind_->setCurrentIndex(static_cast<int>(std::ranges::find(terrainChoices, kind) - terrainChoices.begin()));
        form_->addRow(Document::tr("&Are"), kind_);
        form_->addRow(plainLabel(Document::tr("A * stands for any text, as in *_blocking.")));

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form_->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto refresh = [this, ok = buttons->button(QDialogButtonBox::Ok)] {
            form_->setRowVisible(ids_, isForTiles());
            qobject_cast<QLabel*>(form_->labelForField(name_))
                ->setText(isForTiles() ? Document::tr("&Tileset") : Document::tr("&Name"));
            value_->setEnabled(!property_->text().isEmpty());
            ok->setEnabled(ids_->hasAcceptableInput());
        };
        connect(source_, &QComboBox::currentIndexChanged, this, refresh);
        connect(property_, &QLineEdit::textChanged, this, refresh);
        connect(ids_, &QLineEdit::textChanged, this, refresh);
        refresh();
    }

    [[nodiscard]] TerrainRule rule() const {
        const std::optional<TerrainKind> kind = terrainChoices[static_cast<std::size_t>(kind_->currentIndex())];
        const auto filled = [&](auto rule) {
            // An empty field that nobody touched may stand for "no class".
            for (const auto& [field, pattern] :
                 {std::pair{layer_, &rule.match.layer}, {type_, &rule.match.type}, {name_, &rule.match.name}}) {
                if (!field->text().isEmpty() || *pattern != "") {
                    *pattern = field->text().isEmpty() ? std::nullopt : std::optional(field->text().toStdString());
                }
            }
            rule.match.property = property_->text().toStdString();
            // As text it matches a number or a truth too.
            rule.match.value =
                value_->isEnabled() && !value_->text().isEmpty() ? Value(value_->text().toStdString()) : Value();
            rule.byShapes = shapes_->isChecked();
            return rule;
        };
        if (!isForTiles()) {
            ObjectRule objects = filled(start_.index() == 1 ? std::get<ObjectRule>(start_) : ObjectRule());
            objects.role = roleOf(kind);
            return objects;
        }
        TileRule tiles = filled(std::get<TileRule>(start_));
        const QStringList ends = ids_->text().split('-', Qt::SkipEmptyParts);
        tiles.ids.reset();
        if (!ends.isEmpty()) {
            tiles.ids = std::minmax({ends.front().toInt(), ends.back().toInt()});
        }
        tiles.terrain = kind;
        return tiles;
    }

private:
    [[nodiscard]] bool isForTiles() const { return source_->currentIndex() == 0; }

    QLineEdit* addPattern(const QString& label, const std::optional<std::string>& pattern) {
        auto* field = new QLineEdit(toQt(pattern.value_or("")));
        field->setAccessibleName(QString(label).remove('&'));
        field->setPlaceholderText(pattern == "" ? Document::tr("None") : Document::tr("Any"));
        form_->addRow(label, field);
        return field;
    }

    TerrainRule start_;
    QFormLayout* form_;
    QComboBox* source_ = new QComboBox;
    QLineEdit* layer_;
    QLineEdit* type_;
    QLineEdit* name_;
    QLineEdit* ids_;
    QLineEdit* property_;
    QLineEdit* value_;
    QCheckBox* shapes_ = new QCheckBox(Document::tr("Only by their collision &shapes"));
    QComboBox* kind_ = new QComboBox;
};

} // namespace

std::optional<TerrainRule> askForTerrainRule(QWidget* parent, const TerrainRule& start, bool isNew) {
    TerrainRuleDialog dialog(parent, start, isNew);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.rule()) : std::nullopt;
}

} // namespace zonesmith
