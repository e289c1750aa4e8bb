#include "canvas_menu.h"

#include "fixing.h"
#include "icons.h"
#include "picking.h"
#include "plain_text.h"

namespace zonesmith {
namespace {

void selectForMenu(Document& document, std::optional<Slot> probe, const std::vector<Slot>& stack) {
    const Selection& selection = document.selection();
    if (probe) {
        if (!selection.hasProbe(*probe)) {
            document.select({.probes = {*probe}});
        }
    } else if (!stack.empty() && std::ranges::none_of(stack, [&](Slot zone) { return selection.hasZone(zone); })) {
        document.select({.zones = {stack.front()}});
    }
}

void listStackedZones(QMenu& menu, Document& document, const std::vector<Slot>& stack) {
    constexpr std::size_t mostListed = 12;
    constexpr int widest = 260;
    for (const Slot zone : std::span(stack).first(std::min(stack.size(), mostListed))) {
        const QString name = menu.fontMetrics().elidedText(toQt(document.level().zones[zone].title()).simplified(),
                                                           Qt::ElideRight, widest);
        QAction* action = menu.addAction(Editor::tr("Select “%1”").arg(plainMenuText(name)), &document,
                                         [&document, zone] { document.select({.zones = {zone}}); });
        action->setCheckable(true);
        action->setChecked(document.selection().hasZone(zone));
    }
}

/// Each fix once, for every problem of the selection that offers it.
void listFixes(QMenu& menu, Document& document) {
    std::vector<const Fix*> listed;
    for (const Problem& problem : document.problems()) {
        for (const Fix* fix : problem.fixes) {
            if (concerns(problem, document.selection()) && std::ranges::count(listed, fix) == 0) {
                listed.push_back(fix);
                menu.addAction(icon("fix"), plainMenuText(labelOf(*fix)), &document,
                               [&document, fix] { fixSelection(document, *fix); });
            }
        }
    }
}

void listEnabled(QMenu& menu, const Commands& commands, const QStringList& ids) {
    menu.addSeparator();
    const std::vector<QAction*> actions = commands.actions();
    for (const QString& id : ids) {
        if (const auto action = std::ranges::find(actions, id, &QObject::objectName);
            action != actions.end() && (*action)->isEnabled()) {
            menu.addAction(*action);
        }
    }
}

} // namespace

void showCanvasMenu(Editor& editor, const ToolInput& input, QPoint globalPosition) {
    Document& document = editor.document();
    const std::optional<Slot> probe = probeAt(document, input);
    const std::vector<Slot> stack = zonesAt(document, input);
    selectForMenu(document, probe, stack);

    auto* menu = new QMenu(&editor.workspace.current());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (probe || stack.size() > 1) {
        listStackedZones(*menu, document, stack);
        menu->addSeparator();
    }
    listFixes(*menu, document);
    if (editor.commands["makeWayBack"].isEnabled()) {
        listEnabled(*menu, editor.commands, {"followDoor", "searchDestination", "pickDestination", "makeWayBack"});
    }
    listEnabled(*menu, editor.commands, {"expectThis", "makeMarker", "makeProbe", "cannotBeBypassed"});
    listEnabled(*menu, editor.commands, {"cut", "copy", "paste", "duplicate", "delete"});
    listEnabled(*menu, editor.commands, {"flipHorizontal", "flipVertical", "rotateClockwise"});
    listEnabled(*menu, editor.commands, {"union", "subtract", "intersect"});
    if (!editor.selection().zones.empty()) {
        menu->addMenu(&editor.commands.menu("zone"));
    }
    listEnabled(*menu, editor.commands, {"selectAll", editor.selection().empty() ? "zoomToFit" : "zoomToSelection"});
    menu->popup(globalPosition);
}

} // namespace zonesmith
