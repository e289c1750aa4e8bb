#include "point_units_dialog.h"

#include "conversions.h"
#include "number_field.h"
#include "plain_text.h"
#include "zonesmith/exporting/known_units.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace zonesmith {
namespace {

class PointUnitsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PointUnitsDialog)

public:
    /// `trial` must outlive the dialog.
    PointUnitsDialog(const UnitsTrial& trial, std::vector<NamedUnits> choices, const QString& fileName, QWidget* parent)
        : QDialog(parent), trial_(&trial), choices_(std::move(choices)), choice_(new QComboBox(this)),
          scale_(new NumberField(tr("Pixels per unit"), this)), yUp_(new QCheckBox(tr("The &y axis points up"), this)),
          hits_(plainLabel({}, this)) {
        setWindowTitle(tr("Units of the Points"));
        const std::optional<std::size_t> proposal = trial.proposal(choices_);
        QLabel* question = plainLabel(questionFor(fileName, proposal), this);
        question->setObjectName("unitsQuestion");
        question->setWordWrap(true);
        hits_->setObjectName("unitsHits");
        scale_->setRange(1e-9, maxCoordinate);

        choices_.insert(choices_.begin(), NamedUnits());
        choice_->addItem(tr("Level pixels"));
        for (const NamedUnits& named : std::span(choices_).subspan(1)) {
            choice_->addItem(tr("%1 (%2)").arg(toQt(named.title), toQt(named.units.description())));
        }
        choice_->setPlaceholderText(tr("Other"));

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
        auto* form = new QFormLayout(this);
        form->addRow(question);
        form->addRow(tr("&Units:"), choice_);
        form->addRow(tr("&Pixels per unit:"), scale_);
        form->addRow(QString(), yUp_);
        form->addRow(QString(), hits_);
        form->addRow(buttons);

        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            scale_->commit();
            accept();
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(choice_, &QComboBox::activated, this,
                [this](int row) { setUnits(choices_[static_cast<std::size_t>(row)].units); });
        connect(scale_, &NumberField::edited, this,
                [this](double scale) { setUnits({units_.yUp, scale, units_.origin}); });
        connect(yUp_, &QCheckBox::clicked, this,
                [this](bool isUp) { setUnits({isUp, units_.pixelsPerUnit, units_.origin}); });
        setUnits(choices_[proposal ? *proposal + 1 : 0].units);
    }

    [[nodiscard]] const PointUnits& units() const { return units_; }

private:
    [[nodiscard]] QString questionFor(const QString& fileName, std::optional<std::size_t> proposal) const {
        if (proposal) {
            return tr("The points of %1 fit the zones better in the units of %2 than as level pixels.")
                .arg(fileName, toQt(choices_[*proposal].title));
        }
        return (trial_->fitOf({}).hits == 0
                    ? tr("As level pixels, the points of %1 miss the zones. Which units are they in?")
                    : tr("Which units are the points of %1 in?"))
            .arg(fileName);
    }

    void setUnits(const PointUnits& units) {
        units_ = units;
        const auto known = std::ranges::find(choices_, units, &NamedUnits::units);
        choice_->setCurrentIndex(known == choices_.end() ? -1 : static_cast<int>(known - choices_.begin()));
        scale_->setValue(units.pixelsPerUnit);
        yUp_->setChecked(units.yUp);
        const UnitsTrial::Fit fit = trial_->fitOf(units);
        hits_->setText(tr("Points in a zone: %L1 of %L2 tried. Zones reached: %L3.")
                           .arg(fit.hits)
                           .arg(trial_->sampleSize())
                           .arg(fit.zones));
    }

    const UnitsTrial* trial_;
    std::vector<NamedUnits> choices_;
    PointUnits units_;
    QComboBox* choice_;
    NumberField* scale_;
    QCheckBox* yUp_;
    QLabel* hits_;
};

} // namespace

std::optional<PointUnits> askForUnits(const Document& document, std::span<const Vec2> points, const QString& fileName,
                                      QWidget* parent) {
    const UnitsTrial trial(points, [&](Vec2 at) {
        std::vector<std::uint32_t> zones;
        for (const Hit& hit : document.index().hitsAt(at)) {
            zones.push_back(hit.zone);
        }
        return zones;
    });
    std::vector<NamedUnits> choices = knownUnits(document.level().settings);
    const bool allMiss = !document.level().zones.empty() && trial.fitOf({}).hits == 0;
    if (!allMiss && std::ranges::none_of(choices, &NamedUnits::isTarget) && !trial.proposal(choices)) {
        return PointUnits();
    }
    PointUnitsDialog dialog(trial, std::move(choices), fileName, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.units()) : std::nullopt;
}

} // namespace zonesmith
