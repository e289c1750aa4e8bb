#include "recovery_file.h"

#include "conversions.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSet>

namespace zonesmith {

RecoveryFile::RecoveryFile(const QString& folder, const QString& name)
    : path_(folder + '/' + name + ".zones"), lock_(folder + '/' + name + ".lock") {
    // The system's own lock protects a running owner. Without an age, a half-written lock file would hold for ever.
    lock_.setStaleLockTime(1);
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::claimAbandoned(const QString& folder) {
    std::vector<std::shared_ptr<RecoveryFile>> claimed;
    QSet<QString> names;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.zones", "*.lock"}, QDir::Files)) {
        names.insert(entry.completeBaseName());
    }
    for (const QString& name : std::as_const(names)) {
        auto file = std::make_shared<RecoveryFile>(folder, name);
        // On a full disk no lock can be written, and the work must still be offered.
        const bool isAbandoned = file->lock_.tryLock() || file->lock_.error() != QLockFile::LockFailedError;
        if (isAbandoned && QFile::exists(file->path_)) {
            claimed.push_back(std::move(file));
        }
    }
    std::ranges::sort(claimed, {}, &RecoveryFile::time);
    return claimed;
}

void RecoveryFile::write(Snapshot snapshot) {
    if (!lock_.isLocked()) {
        const QString folder = QFileInfo(path_).path();
        if (!QFile::exists(folder) && QDir().mkpath(folder)) {
            QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
        lock_.tryLock();
    }
    saveSnapshot(std::move(snapshot), pathFromQt(path_));
}

Snapshot RecoveryFile::read() const { return readSnapshotFile(pathFromQt(path_)); }

void RecoveryFile::remove() {
    QFile::remove(path_);
    lock_.unlock();
}

QDateTime RecoveryFile::time() const { return QFileInfo(path_).lastModified(); }

} // namespace zonesmith
