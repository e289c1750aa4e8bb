#include "clipboard.h"

#include "grid.h"
#include "level_identity.h"
#include "zonesmith/authoring/edits/copies.h"
#include "zonesmith/authoring/edits/removal.h"
#include "zonesmith/model/level_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace zonesmith {
namespace {

constexpr std::string_view copiedFromKey = "copiedFrom";

Level levelOfSelection(const Document& document) {
    return edits::excerpt(document.level(), document.selection().zones, document.selection().probes);
}

edits::CopiedFrom sourceOfCopy(Document& document, const Level& copied) {
    const Value* label = copied.settings.unknown.find(copiedFromKey);
    return label && document.identity().matches(*label) ? edits::CopiedFrom::SameLevel : edits::CopiedFrom::Elsewhere;
}

void addCopies(Document& document, const QString& action, const Level& source, edits::CopiedFrom from, Vec2 offset) {
    std::size_t cleared = 0;
    document.edit(action,
                  [&](Edit& edit) { cleared = edits::addCopies(edit, document.index(), source, from, offset); });
    if (cleared > 0) {
        Q_EMIT document.notice(
            Document::tr("References to what stayed in the other level were cleared: %1.").arg(cleared));
    }
}

} // namespace

QString selectionAsText(Document& document) {
    Level copied = levelOfSelection(document);
    copied.settings.unknown.set(copiedFromKey, document.identity().label());
    return toQt(formatLevel(copied, "clipboard"));
}

void stampCopiesOf(Document& document, const Level& copied, Vec2 offset) {
    bool isWhole = true;
    forEachItem(copied, [&](Slot, const auto& item) { isWhole = isWhole && findItem(document.level(), item.id); });
    addCopies(document, Document::tr("Stamp"), copied,
              isWhole ? sourceOfCopy(document, copied) : edits::CopiedFrom::Elsewhere, offset);
}

void copySelection(Document& document) { QGuiApplication::clipboard()->setText(selectionAsText(document)); }

void cutSelection(Document& document) {
    copySelection(document);
    document.edit(Document::tr("Cut"), [selection = document.selection()](Edit& edit) {
        edits::cutItems(edit, selection.zones, selection.probes);
    });
}

void paste(Document& document, std::optional<Vec2> at) {
    try {
        const Level source = readLevel(QGuiApplication::clipboard()->text().toStdString(), "clipboard");
        const Box extent = LevelIndex(source).extent();
        const Vec2 offset = at && !extent.isEmpty() ? document.grid().nearest(*at - extent.center()) : Vec2{};
        addCopies(document, Document::tr("Paste"), source, sourceOfCopy(document, source), offset);
    } catch (const FileError& error) {
        Q_EMIT document.notice(Document::tr("There are no zones to paste (%1)").arg(toQt(error.what())));
    }
}

void duplicateSelection(Document& document) {
    addCopies(document, Document::tr("Duplicate"), levelOfSelection(document), edits::CopiedFrom::SameLevel,
              document.grid().cell());
}

} // namespace zonesmith
