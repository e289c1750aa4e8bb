#include "clipboard.h"

#include "grid.h"
#include "selection_edits.h"
#include "zonesmith/edits/copies.h"
#include "zonesmith/format/level_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace zonesmith {
namespace {

Level selectedPart(const Document& document) {
    return edits::excerpt(document.level(), document.selection().zones, document.selection().probes);
}

void addCopies(Document& document, const QString& action, const Level& source, Vec2 offset) {
    std::size_t cleared = 0;
    document.edit(action, [&](Edit& edit) { cleared = edits::addCopies(edit, document.index(), source, offset); });
    if (cleared > 0) {
        Q_EMIT document.notice(
            Document::tr("References to zones that this level lacks were cleared: %1.").arg(cleared));
    }
}

} // namespace

void copySelection(const Document& document) {
    QGuiApplication::clipboard()->setText(toQt(formatLevel(selectedPart(document), "clipboard")));
}

void cutSelection(Document& document) {
    copySelection(document);
    document.select({.zones = document.selection().zones, .probes = document.selection().probes});
    deleteSelection(document);
}

void paste(Document& document, std::optional<Vec2> at) {
    try {
        const Level source = parseLevel(QGuiApplication::clipboard()->text().toStdString(), "clipboard");
        const Box extent = LevelIndex(source).extent();
        const Vec2 offset = at && !extent.isEmpty() ? document.part<Grid>().nearest(*at - extent.center()) : Vec2{};
        addCopies(document, Document::tr("Paste"), source, offset);
    } catch (const FileError& error) {
        Q_EMIT document.notice(Document::tr("There are no zones to paste (%1)").arg(toQt(error.what())));
    }
}

void duplicateSelection(Document& document) {
    addCopies(document, Document::tr("Duplicate"), selectedPart(document), document.part<Grid>().cell());
}

} // namespace zonesmith
