#pragma once

#include "document.h"
#include "job_runner.h"
#include "map_painter.h"

#include <QTimer>

namespace zonesmith {

/// The picture of a document's map, kept in step with its settings and with the files on disk.
class MapBackdrop : public QObject {
    Q_OBJECT

public:
    explicit MapBackdrop(Document& document);

    /// Null when the level has no map, or it has not been read yet. A large map is read on another thread.
    [[nodiscard]] const std::shared_ptr<MapPainter>& painter() const { return painter_; }
    /// Null as for the painter, which has taken its picture.
    [[nodiscard]] const std::shared_ptr<const Map>& map() const { return map_; }
    [[nodiscard]] Box bounds() const { return painter_ ? painter_->bounds() : Box{}; }
    [[nodiscard]] const std::vector<MapWarning>& warnings() const { return warnings_; }

    /// Records, as one undo step, that `missing` is now `found`. Other missing files that lie beside it follow.
    void relocate(const std::filesystem::path& missing, const std::filesystem::path& found);

Q_SIGNALS:
    void changed();
    /// The map or one of its files was saved, went or came back.
    void changedOnDisk();

private:
    struct Reading;

    void follow();
    void look();
    void reload();
    void take(Reading& reading);

    Document* document_;
    MapSource source_; ///< Only what decides the picture.
    std::shared_ptr<MapPainter> painter_;
    std::shared_ptr<const Map> map_;
    std::vector<MapWarning> warnings_;
    Vec2 tileSize_;
    /// The version of each file that was read, or looked for.
    std::map<QString, std::string> read_;
    std::map<QString, std::string> lastSeen_;
    QTimer looking_;
    std::size_t looksSkipped_ = 0;
    JobRunner reader_;
};

} // namespace zonesmith
