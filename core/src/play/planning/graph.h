#pragma once

#include "../mover.h"

#include <deque>

namespace zonesmith::play {

using NodeId = std::uint32_t;

struct Arc {
    NodeId from = 0;
    NodeId to = 0;
    const Step* step = nullptr;
};

/// A possible arc on which an answer hangs, and that is not known to be sure.
struct Lead {
    Arc arc;
    Cube state;             ///< One in which it would matter.
    std::uint32_t hops = 0; ///< From its end to what is asked about.
};

/// A route's places, with the steps that surely join them and those that possibly do. Every real move is among the
/// possible ones. It grows as questions need it. Node 0 is the start.
class Graph {
public:
    /// Both must outlive it.
    Graph(const Rulebook& rules, const Mover& mover, bool wantsPatches);

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    [[nodiscard]] const Place& operator[](NodeId node) const { return nodes_[node].place; }
    [[nodiscard]] NodeId nodeOf(const Place& place);
    /// Why anything may follow at a node that is unknown.
    [[nodiscard]] std::string causeOf(NodeId unknown) const;
    /// Roughly, from where to where an arc leads on its stage.
    [[nodiscard]] Segment courseOf(const Arc& arc) const;

    /// All that are known, and do not meet the ban before they end.
    [[nodiscard]] std::vector<Arc> sureArcs(Sight ban);
    /// All that may be taken from the start on.
    [[nodiscard]] std::vector<Arc> possibleArcs(Sight ban);
    /// Searches or floods more closely for the most promising. Returns false when there is nothing left to try.
    bool lookInto(std::vector<Lead> leads, Sight ban);

    void addWork(std::uint64_t work) { work_ += work; }
    [[nodiscard]] std::uint64_t work() const { return work_; }
    [[nodiscard]] bool isSpent() const { return work_ > mostWork_; }

private:
    using Serials = std::set<std::pair<NodeId, std::uint32_t>>;

    /// The steps of a flood.
    struct Bound {
        std::vector<Arc> arcs;
        std::vector<Sight> met;
        int fineness = 0;
        bool mayBeFiner = true;
        std::uint32_t serial = 0;
        std::shared_ptr<const Sky> sky = {};
        Serials leansOn = {}; ///< It holds only beside these.
    };

    /// The bound of a hub, as it was when a flood was given its sky.
    struct Support {
        NodeId node = 0;
        std::uint32_t serial = 0;
        std::vector<Sight> met;
        Serials leansOn;
    };

    struct Node {
        Place place;
        std::vector<Arc> sure = {};
        /// Places between which the body can go freely are flooded together, under the first of them.
        std::vector<Place> group = {};
        std::optional<Arc> toLeader = {};
        std::map<Sight, Bound> bounds = {}; ///< By ban.
    };

    using Job = std::function<Steps()>;

    [[nodiscard]] std::vector<Steps> run(std::span<const std::pair<StageId, Job>> jobs);
    Arc keep(NodeId from, Step step);
    bool addSureSteps(Steps steps);
    void searchNewNodes();
    void group(NodeId first);
    /// Null if it has none, or that leans on one that has been replaced.
    [[nodiscard]] const Bound* boundOf(NodeId node, Sight ban) const;
    /// Whether the flood of its group is worth keeping for others.
    [[nodiscard]] bool isHub(NodeId node) const { return nodes_[node].group.size() >= 3; }
    /// Only on a larger group, so that none leans on itself.
    [[nodiscard]] bool mayLeanOn(NodeId node, NodeId hub) const;
    /// Those that it may lean on, and surely gets to.
    [[nodiscard]] std::vector<NodeId> hubsBeside(NodeId node) const;
    /// Some of those that wait for a bound, or else the hubs beside them.
    [[nodiscard]] std::vector<std::pair<NodeId, int>> nextFloods(std::vector<NodeId> waiting, Sight ban) const;
    void keepBound(NodeId node, Sight ban, Steps steps, int fineness, std::span<const Support> hubs);
    void flood(std::span<const std::pair<NodeId, int>> nodes, Sight ban);

    const Rulebook* rules_;
    const Mover* mover_;
    bool wantsPatches_;
    std::deque<Node> nodes_;
    std::map<Place, NodeId> byPlace_;
    std::deque<Step> steps_;
    NodeId searched_ = 0;
    std::map<StageId, std::vector<NodeId>> hubs_;
    std::uint32_t floods_ = 0;
    std::map<StageId, std::string> faults_;
    std::map<std::tuple<NodeId, NodeId, Cube, Cube, Sight>, int> attempts_;
    std::uint64_t work_ = 0;
    std::uint64_t mostWork_;
};

} // namespace zonesmith::play
