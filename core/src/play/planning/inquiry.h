#pragma once

#include "reach.h"
#include "zonesmith/play/journey.h"

namespace zonesmith::play {

/// Settles a route's claims on its graph. A way counts once a run has replayed it, and a proof once the possible steps
/// rule it out. Between the two, it has the graph look into the steps that differ.
class Inquiry {
public:
    Inquiry(const Setup& setup, bool wantsPatches);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] bool startsInWall() const;

    /// For each, whether it can be had without the ban. Only the first is given its way.
    [[nodiscard]] std::vector<Claim> canHave(std::span<const Sight> sights, Sight ban);
    [[nodiscard]] std::vector<Claim> canAlwaysFinish();
    [[nodiscard]] std::vector<Claim> respawnsSafely();

    // progress.cpp
    [[nodiscard]] std::vector<LackingFlag> lackingFlags();
    void addProgress(Journey& journey);

    [[nodiscard]] std::uint64_t work() const { return graph_.work(); }

private:
    using Wanted = std::vector<std::pair<NodeId, States>>;

    /// Calls `attempt(sets)` for as long as that returns true. Returns why it had to stop, or nothing.
    std::string repeat(const std::function<bool(StateSets&)>& attempt);
    [[nodiscard]] Reach sureReach(StateSets& sets, Sight ban, Timing timing);
    [[nodiscard]] Reach possibleReach(StateSets& sets, Sight ban);
    [[nodiscard]] std::shared_ptr<const Way> wayTo(const Reach& sure, NodeId node, States wanted, Sight ban);
    [[nodiscard]] Wanted unknownsIn(const Reach& possible) const;
    /// The possible moves that leave what is sure, towards what is wanted.
    [[nodiscard]] std::vector<Lead> leadsTowards(StateSets& sets, const Reach& sure, const Reach& possible,
                                                 const Wanted& wanted) const;
    void explain(Claim& claim, const Reach& possible, std::vector<Lead> leads) const;

    // traps.cpp
    [[nodiscard]] States restingStatesOf(StateSets& sets, NodeId node) const;
    [[nodiscard]] std::vector<Claim> trapsAmong(const Reach& sure, const Reach& possible, Wanted stuck,
                                                Claim::Kind kind, Sight ban);

    World world_;
    Rulebook rules_{world_};
    std::unique_ptr<Mover> mover_ = moverOf(world_);
    bool wantsPatches_;
    Graph graph_{rules_, *mover_, wantsPatches_};
    std::uint64_t replayed_ = 0; ///< Ticks.
    bool hasWayTooLong_ = false;
};

} // namespace zonesmith::play
