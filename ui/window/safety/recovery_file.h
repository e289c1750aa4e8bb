#pragma once

#include "zonesmith/model/snapshot_file.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace zonesmith {

/// One level's snapshot in the recovery folder, with the lock that says a running editor has it.
class RecoveryFile {
public:
    /// Touches nothing yet.
    explicit RecoveryFile(const QString& folder, const QString& name = QString::fromStdString(randomId()));

    /// Locks and returns those that no running editor has, the oldest first.
    [[nodiscard]] static std::vector<std::shared_ptr<RecoveryFile>> claimAbandoned(const QString& folder);

    // These two throw FileError.
    void write(Snapshot snapshot);
    [[nodiscard]] Snapshot read() const;

    void remove();
    [[nodiscard]] QDateTime time() const;

private:
    QString path_;
    QLockFile lock_;
};

} // namespace zonesmith
