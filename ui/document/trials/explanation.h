#pragma once

#include "document.h"

namespace zonesmith {

/// Whether the canvas shows the working for the selected probe, against which zone, and by which method.
class Explanation : public QObject {
    Q_OBJECT

public:
    enum class Method : std::uint8_t { HalfPlane, AngleSum };

    /// What the method is run on.
    struct Subject {
        Slot probe = 0;
        Slot zone = 0;
        /// The zone's convex parts or triangles. None for a circle, a rectangle or an unusable zone.
        std::span<const Ring> pieces;
        std::size_t deciding = 0; ///< The piece that holds the probe, or else the nearest.
        Location location = Location::Outside;
    };

    explicit Explanation(Document& document);

    [[nodiscard]] bool isOn() const { return on_; }
    void setOn(bool on);
    [[nodiscard]] Method method() const { return method_; }
    void setMethod(Method method);
    /// With none chosen, the first of `candidates` is explained.
    [[nodiscard]] std::optional<Slot> chosenZone() const { return zone_; }
    void chooseZone(std::optional<Slot> zone);

    /// The selected probe, when there is just one.
    [[nodiscard]] std::optional<Slot> probe() const;
    /// Up to `limit` zones: those that hold the probe in zone order, then the nearest.
    [[nodiscard]] std::vector<Slot> candidates(std::size_t limit) const;
    /// None when off, or with no probe or zone. Valid until the next call.
    [[nodiscard]] std::optional<Subject> subject();

Q_SIGNALS:
    /// One of the three settings.
    void changed();

private:
    void cutIntoPieces(Slot zone);

    Document* document_;
    bool on_ = false;
    Method method_ = Method::HalfPlane;
    std::optional<Slot> zone_;
    ZonePtr cutZone_; ///< What `pieces_` were cut from.
    std::vector<Ring> pieces_;
};

} // namespace zonesmith
