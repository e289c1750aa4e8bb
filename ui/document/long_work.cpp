#include "long_work.h"

#include "saved_file.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/level_file.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace zonesmith {
namespace {

struct LongWorkState {
    LongWorkRunner runner;
    bool isRunning = false;
};

LongWorkState& longWorkState() {
    static LongWorkState state;
    return state;
}

std::optional<Edit> draftAsLongWork(Document& document, const QString& action, const Document::Editing& editing) {
    document.cancelPreview();
    std::optional<Edit> draft;
    const bool isDone = runLongWork(action, [&] {
        editing(draft.emplace(document.level()));
        stopIfCancelled();
    });
    return isDone ? std::move(draft) : std::nullopt;
}

} // namespace

void setLongWorkRunner(LongWorkRunner runner) { longWorkState().runner = std::move(runner); }

bool runLongWork(const QString& title, const std::function<void()>& work) {
    LongWorkState& state = longWorkState();
    if (!state.runner) {
        work();
        return true;
    }
    const QScopedValueRollback running(state.isRunning, true);
    return state.runner(title, work);
}

bool isLongWorkRunning() { return longWorkState().isRunning; }

bool editAsLongWork(Document& document, const QString& action, const Document::Editing& editing) {
    std::optional<Edit> draft = draftAsLongWork(document, action, editing);
    if (draft) {
        document.edit(action, [&made = *draft](Edit& edit) { edit = std::move(made); });
    }
    return draft.has_value();
}

bool previewAsLongWork(Document& document, const QString& action, const Document::Editing& editing) {
    std::optional<Edit> draft = draftAsLongWork(document, action, editing);
    if (draft) {
        document.preview([&made = *draft](Edit& edit) { edit = std::move(made); });
    }
    return draft.has_value();
}

bool awaitChecks(Document& document) {
    document.backgroundChecker().startNow();
    const bool isDone = runLongWork(Document::tr("Finishing the Checks"), [&checker = document.backgroundChecker()] {
        do {
            stopIfCancelled();
        } while (!checker.becomesIdleWithin(std::chrono::milliseconds(50)));
    });
    if (isDone) {
        document.finishChecks();
    }
    return isDone;
}

std::unique_ptr<Document> openDocument(const QString& path) {
    // Taken first, so that a change during the reading is seen as one.
    std::string stamp = stampOf(path);
    std::unique_ptr<IndexedLevel> indexed;
    if (!runLongWork(Document::tr("Opening %1").arg(QFileInfo(path).fileName()), [&] {
            indexed = std::make_unique<IndexedLevel>(readLevelFile(pathFromQt(path)));
            stopIfCancelled();
        })) {
        return nullptr;
    }
    auto document = std::make_unique<Document>(std::move(indexed), path);
    document->savedFile().setStamp(std::move(stamp));
    return document;
}

} // namespace zonesmith
