#pragma once

#include "document.h"
#include "job_runner.h"
#include "recovery_file.h"

#include <QTimer>

#include <chrono>

namespace zonesmith {

/// Keeps a snapshot of a document while it is modified. The snapshot outlasts this object unless it is discarded.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// A snapshot is begun `delay` after the first edit that the last one lacks.
    Autosave(Document& document, std::shared_ptr<RecoveryFile> file, std::chrono::milliseconds delay);
    /// Waits for what is being written or removed.
    ~Autosave() override { worker_.wait(); }

    /// Carries on in the file that the document was recovered from.
    void adopt(std::shared_ptr<RecoveryFile> file) { file_ = std::move(file); }
    void discard();

Q_SIGNALS:
    /// A snapshot is on disk, of the document when its undo stack was at this index.
    void written(int undoIndex);

private:
    void schedule();
    void write();
    void finish(int undoIndex, const QString& error);

    Document* document_;
    std::shared_ptr<RecoveryFile> file_;
    QTimer timer_;
    bool isWriting_ = false;
    bool isFailing_ = false;
    JobRunner worker_;
};

} // namespace zonesmith
