#pragma once

#include "zonesmith/project/links.h"

#include <QObject>

#include <map>
#include <set>

namespace zonesmith {

class Document;
class ProjectSession;

/// The doors of an open level, and where doors arrive in it: as its project's report has them, or else within the
/// level itself.
class LevelDoors : public QObject {
    Q_OBJECT

public:
    struct Exit {
        std::optional<Link> link; ///< None while it is not checked.
        QString destination;
        QString remark;
        QString convention; ///< The one that read it, in words. Empty for a drawn door.
    };
    struct Arrival {
        Spot at;
        Spot door;
        QString from;
    };
    /// What takes dialogs or other levels, and so is the window's to do.
    enum class Request : std::uint8_t { Search, Pick, Follow, WayBack, Conventions };

    explicit LevelDoors(Document& document);

    void follow(ProjectSession& session);
    /// Its number in the open project, if that lists it.
    [[nodiscard]] std::optional<std::size_t> number() const;

    /// Each is of an item that the level has now.
    [[nodiscard]] const std::map<ItemRef, Exit>& exits() const;
    /// Null for what is no door.
    [[nodiscard]] const Exit* exitOf(ItemRef item) const;
    [[nodiscard]] const std::vector<Arrival>& arrivals() const;

Q_SIGNALS:
    /// By a new report. A change to the level changes them too.
    void changed();
    /// For the one selected zone or marker.
    void requested(zonesmith::LevelDoors::Request request);

private:
    void take(const Change& change);
    void update() const;
    void list(const Game& game, std::span<const Link> links, std::size_t level) const;

    Document* document_;
    ProjectSession* session_ = nullptr;
    std::set<Slot> drawn_;
    mutable bool isStale_ = true;
    mutable std::map<ItemRef, Exit> exits_;
    mutable std::vector<Arrival> arrivals_;
};

[[nodiscard]] inline bool hasItem(const Level& level, ItemRef item) {
    return item.isMarker ? level.probes.has(item.slot) && level.probes[item.slot].isMarker : level.zones.has(item.slot);
}

} // namespace zonesmith
