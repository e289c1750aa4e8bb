#include "leftovers.h"

#include <QStringList>

namespace zonesmith {

void tellOfLeftovers(Document& document, const edits::Leftovers& leftovers) {
    QStringList sentences;
    if (leftovers.kept > 0) {
        sentences << Document::tr("References left to what was deleted: %L1. See Problems.").arg(leftovers.kept);
    }
    if (leftovers.dropped > 0) {
        sentences << Document::tr("References dropped as no longer needed: %L1.").arg(leftovers.dropped);
    }
    if (!sentences.isEmpty()) {
        Q_EMIT document.notice(sentences.join(' '));
    }
}

} // namespace zonesmith
