#include "stamps.h"

#include "clipboard.h"
#include "conversions.h"
#include "grid.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

#include <QSettings>

namespace zonesmith {
namespace {

std::optional<Stamp> stampOfText(const QString& text) {
    try {
        Stamp stamp{.title = {}, .content = readLevel(text.toStdString(), "stamp"), .extent = {}};
        stamp.extent = LevelIndex(stamp.content).extent();
        std::size_t count = 0;
        forEachItem(stamp.content, [&](Slot, const auto& item) {
            if (count++ == 0) {
                stamp.title = toQt(item.type.empty() ? item.title() : item.type).simplified();
            }
        });
        if (count > 1) {
            stamp.title = Document::tr("%1 and %L2 more").arg(stamp.title).arg(count - 1);
        }
        return count == 0 || stamp.extent.isEmpty() ? std::nullopt : std::optional(std::move(stamp));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

std::vector<Stamp> keptStamps() {
    std::vector<Stamp> stamps;
    for (const QString& text : QSettings().value("stamps").toStringList()) {
        if (std::optional<Stamp> stamp = stampOfText(text)) {
            stamps.push_back(std::move(*stamp));
        }
    }
    return stamps;
}

bool keepSelectionAsStamp(Document& document) {
    constexpr std::size_t mostItems = 200;
    constexpr qsizetype mostStamps = 9;
    if (document.selection().zones.size() + document.selection().probes.size() > mostItems) {
        return false;
    }
    const QString text = selectionAsText(document);
    QStringList texts = QSettings().value("stamps").toStringList();
    texts.removeAll(text);
    texts.prepend(text);
    QSettings().setValue("stamps", texts.mid(0, mostStamps));
    return true;
}

void rotateStamps(bool forward) {
    QStringList texts = QSettings().value("stamps").toStringList();
    if (!texts.isEmpty()) {
        std::ranges::rotate(texts, forward ? texts.begin() + 1 : texts.end() - 1);
        QSettings().setValue("stamps", texts);
    }
}

Vec2 offsetOfStamp(Document& document, const Stamp& stamp, Vec2 middle, bool onGrid) {
    const Vec2 offset = middle - stamp.extent.center();
    return onGrid ? document.grid().nearest(offset) : roundTo(document.level().settings.precision, offset);
}

} // namespace zonesmith
