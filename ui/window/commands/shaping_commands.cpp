#include "command_sets.h"
#include "long_work.h"
#include "number_prompt.h"
#include "shaping_steps.h"
#include "zonesmith/authoring/shaping/shaping.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace zonesmith {
namespace {

/// An operation that takes one number.
struct ShapingQuestion {
    QString title;
    QString label;
    QString advice;
    double initial = 0;
    double minimum = 0;
    shaping::Outcome (*operation)(Edit&, std::span<const Slot>, double) = nullptr;
};

constexpr double maxShapingDistance = 1e6;

std::vector<Slot> zonesToShape(const Document& document) {
    const Level& level = document.level();
    std::vector<Slot> zones = document.selection().zones;
    std::erase_if(zones, [&](Slot zone) { return !level.settings.isEditable(level.zones[zone].layer); });
    return zones;
}

void askAndShape(Editor& editor, const ShapingQuestion& question) {
    Document& document = editor.document();
    const std::vector<Slot> zones = zonesToShape(document);
    NumberPrompt prompt(question.title, &editor.window);
    NumberField& field = prompt.addNumber(question.label, question.initial, question.minimum, maxShapingDistance);
    auto* remark = new QLabel;
    remark->setTextFormat(Qt::PlainText);
    remark->setWordWrap(true);
    remark->setMinimumHeight(2 * remark->fontMetrics().lineSpacing());
    prompt.form().addRow(remark);

    const auto preview = [&](double value) {
        // The progress bar takes the focus, and the field then reports its value again.
        if (isLongWorkRunning()) {
            return;
        }
        shaping::Outcome outcome;
        if (!previewAsLongWork(document, question.title,
                               [&](Edit& edit) { outcome = question.operation(edit, zones, value); })) {
            remark->setText(question.advice);
            return;
        }
        remark->setText(outcome.succeeded() ? question.advice : refusalText(document.level(), outcome));
    };
    QObject::connect(&field, &NumberField::edited, &prompt, preview);
    QObject::connect(field.findChild<QLineEdit*>(), &QLineEdit::textEdited, &prompt, [&](QString text) {
        bool isNumber = false;
        const double typed = text.replace(',', '.').toDouble(&isNumber);
        if (isNumber && typed >= question.minimum && typed <= maxShapingDistance) {
            preview(typed);
        }
    });
    preview(question.initial);
    const bool accepted = prompt.exec() == QDialog::Accepted;
    field.commit();
    const double value = field.value().value_or(question.initial);
    document.cancelPreview();
    if (accepted) {
        applyShaping(document, question.title, [&](Edit& edit) { return question.operation(edit, zones, value); });
    }
}

} // namespace

void addShapingCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("zone");
    const auto one = [&editor] { return !editor.document().selection().zones.empty(); };
    const auto several = [&editor] { return editor.document().selection().zones.size() >= 2; };
    const auto add = [&](const Command& command, auto operation) {
        editor.commands.add(menu, command, [&editor, operation, action = QString(command.text).remove('&')] {
            const std::vector<Slot> zones = zonesToShape(editor.document());
            applyShaping(editor.document(), action, [&](Edit& edit) { return operation(edit, zones); });
        });
    };
    const auto subtracting = [](shaping::Cutters cutters) {
        return [cutters](Edit& edit, std::span<const Slot> zones) { return shaping::subtract(edit, zones, cutters); };
    };

    menu.addSeparator();
    add({"union", Editor::tr("&Union"), "union", {}, several}, &shaping::unite);
    add({"subtract", Editor::tr("&Subtract"), "subtract", {}, several}, subtracting(shaping::Cutters::Remove));
    add({"subtractKeepingCutters", Editor::tr("Subtract and &Keep Cutters"), {}, {}, several},
        subtracting(shaping::Cutters::Keep));
    add({"intersect", Editor::tr("&Intersect"), "intersect", {}, several}, &shaping::intersect);
    menu.addSeparator();
    editor.commands.add(menu, {"grow", Editor::tr("&Grow or Shrink…"), {}, {}, one}, [&editor] {
        askAndShape(editor,
                    {Editor::tr("Grow or Shrink"), Editor::tr("Distance"),
                     Editor::tr("In pixels. A negative distance shrinks."), 8, -maxShapingDistance, shaping::grow});
    });
    editor.commands.add(menu, {"simplify", Editor::tr("Si&mplify…"), {}, {}, one}, [&editor] {
        askAndShape(editor, {Editor::tr("Simplify"), Editor::tr("Tolerance"),
                             Editor::tr("How far the outline may move, in pixels."), 2, 0, shaping::simplify});
    });
    add({"untangle", Editor::tr("U&ntangle"), {}, {}, one}, &shaping::untangle);
    add({"explodeToParts", Editor::tr("Break into Convex &Zones"), {}, {}, one}, &shaping::explodeToParts);
    add({"explodeToTriangles", Editor::tr("Break into &Triangles"), {}, {}, one}, &shaping::explodeToTriangles);
    menu.addSeparator();
}

} // namespace zonesmith
