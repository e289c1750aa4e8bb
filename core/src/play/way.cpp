#include "zonesmith/play/way.h"

#include "world.h"
#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/routes/sampled_walk.h"
#include "zonesmith/routes/solids.h"

namespace zonesmith::play {
namespace {

constexpr std::array<std::string_view, 3> buttonNames{"up", "held", "pressed"};

HeldInput readHeldInput(const JsonNode& node) {
    ObjectReader keys(node);
    HeldInput held;
    int ticks = 1;
    keys.read("ticks", ticks, &JsonNode::whole, 1, static_cast<int>(maxTicks));
    held.ticks = static_cast<std::uint32_t>(ticks);
    keys.read("x", held.input.stick.x, &JsonNode::between, -1.001, 1.001);
    keys.read("y", held.input.stick.y, &JsonNode::between, -1.001, 1.001);
    keys.read("jump", held.input.jump, &JsonNode::choice<Button>, std::span(buttonNames));
    keys.read("dash", held.input.dashes, &JsonNode::boolean);
    for (const Member& member : keys.unknown()) {
        node.fail('"' + excerptOf(member.name) + R"(" is no input; there are "ticks", "x", "y", "jump" and "dash")");
    }
    return held;
}

/// A platformer moves across and then up or down. Where a straight line would set off other zones, the corner is kept.
bool needsCorner(const LevelIndex& index, const BodyShape& body, Vec2 from, Vec2 to) {
    if (index.zonesNear(boundsOfSweep({from, to}, body)).empty()) {
        return false;
    }
    const auto eventsOf = [&](const std::vector<Vec2>& path) {
        std::vector<std::pair<Slot, EventKind>> events;
        for (const WalkEvent& event : eventsOfWalk(index, path, body, {})) {
            if (!index.level().zones[event.zone].terrain) {
                events.emplace_back(event.zone, event.kind);
            }
        }
        std::ranges::stable_sort(events, {}, &std::pair<Slot, EventKind>::first);
        return events;
    };
    return eventsOf({from, to}) != eventsOf({from, {to.x, from.y}, to});
}

bool cutsWall(const Solids& solids, const BodyShape& body, Vec2 from, Vec2 to) {
    const Vec2 corner{to.x, from.y};
    return solids.block({from, to}, body) && !solids.block({from, corner}, body) && !solids.block({corner, to}, body);
}

} // namespace

WayInLevel shareOf(const Way& way, std::size_t level, const LevelIndex& index, const Terrain* terrain) {
    const Player& player = *index.level().settings.rules.player;
    const BodyShape body{halfOf(player)};
    MeasuredPath path;
    WayInLevel share;
    bool hasBeenAway = false;
    for (const Frame& frame : way.frames) {
        if (frame.level != level) {
            hasBeenAway = true;
            continue;
        }
        const std::vector<Vec2>& positions = path.positions();
        const std::size_t count = positions.size();
        if (const bool jumps = std::exchange(hasBeenAway, false) || frame.isArrival; jumps || count == 0) {
            path.append(frame.at, count > 0);
        } else if (const Vec2 from = positions.back(); from != frame.at) {
            const Vec2 before = count > 1 && !path.isTeleport(count - 1) ? from - positions[count - 2] : Vec2();
            if (player.movement == Movement::Platformer && from.x != frame.at.x && from.y != frame.at.y &&
                (needsCorner(index, body, from, frame.at) ||
                 (terrain && cutsWall({index, *terrain}, body, from, frame.at)))) {
                path.append({frame.at.x, from.y});
            } else if (dot(before, frame.at - from) > 0 &&
                       std::abs(cross(before, frame.at - from)) < 1e-9 * length(before)) {
                path.removeLast();
            }
            path.append(frame.at);
        }
        share.ticks.push_back(path.length());
    }
    share.walk = {.path = path.positions(), .teleports = path.teleports(), .box = body.half * 2};
    return share;
}

Array describe(const Inputs& inputs) {
    Array list;
    for (const auto& [input, ticks] : inputs) {
        Object one;
        one.append("ticks", std::uint64_t{ticks});
        for (const auto& [key, value] : {std::pair{"x", input.stick.x}, std::pair{"y", input.stick.y}}) {
            if (value != 0) {
                one.append(key, value);
            }
        }
        if (input.jump != Button::Up) {
            one.append("jump", std::string(buttonNames[static_cast<std::size_t>(input.jump)]));
        }
        if (input.dashes) {
            one.append("dash", true);
        }
        list.emplace_back(std::move(one));
    }
    return list;
}

Inputs readInputs(std::string_view text, const std::filesystem::path& file) {
    const JsonDocument document(text, file);
    const JsonNode root = document.root();
    Inputs inputs =
        root.isObject() ? ObjectReader(root).required("inputs").list(readHeldInput) : root.list(readHeldInput);
    std::uint64_t ticks = 0;
    for (const HeldInput& held : inputs) {
        ticks += held.ticks;
    }
    if (ticks > maxTicks) {
        root.fail("these are more than " + std::to_string(maxTicks) + " ticks");
    }
    return inputs;
}

} // namespace zonesmith::play
