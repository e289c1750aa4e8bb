#pragma once

#include "document.h"
#include "map_painter.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace zonesmith {

/// The picture of a document's map, kept in step with its settings and with the files on disk.
class MapBackdrop : public QObject {
    Q_OBJECT

public:
    explicit MapBackdrop(Document& document);

    /// Null when the level has no map, or it has never been readable.
    [[nodiscard]] const std::shared_ptr<MapPainter>& painter() const { return painter_; }
    [[nodiscard]] Box bounds() const { return painter_ ? painter_->bounds() : Box{}; }
    [[nodiscard]] const std::vector<MapWarning>& warnings() const { return warnings_; }

    /// Records, as one undo step, that `missing` is now `found`. Other missing files that lie beside it follow.
    void relocate(const std::filesystem::path& missing, const std::filesystem::path& found);

Q_SIGNALS:
    void changed();

private:
    void follow();
    void reload();

    Document* document_;
    MapSource source_; ///< Only what decides the picture.
    std::shared_ptr<MapPainter> painter_;
    std::vector<MapWarning> warnings_;
    Vec2 tileSize_;
    QStringList files_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace zonesmith
