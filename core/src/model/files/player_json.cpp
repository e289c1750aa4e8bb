#include "player_json.h"

namespace zonesmith {

Player readPlayer(const JsonNode& node) {
    ObjectReader keys(node);
    Player player;
    keys.read("movement", player.movement, &JsonNode::choice<Movement>, std::span(movementNames));
    for (const PlayerNumber& number : playerNumbers) {
        keys.read(number.key, player.*number.member, &JsonNode::between, number.least, number.most);
    }
    keys.read("jumpRelease", player.jumpRelease, &JsonNode::choice<JumpRelease>, std::span(jumpReleaseNames));
    keys.read("airJumps", player.airJumps, &JsonNode::whole, 0, maxAirJumps);
    keys.read("dropsThrough", player.dropsThrough, &JsonNode::boolean);
    keys.read("dashesAnyWay", player.dashesAnyWay, &JsonNode::boolean);
    for (const auto& [key, member] : playerFlags) {
        keys.read(key, player.*member, &JsonNode::text);
    }
    keys.read("checkpoints", player.checkpoints, &JsonNode::texts);
    player.unknown = keys.unknown();
    return player;
}

void writePlayer(JsonWriter& out, const Player& player) {
    const Player usual;
    out.beginObject(Layout::Block).key("movement").text(movementNames[static_cast<std::size_t>(player.movement)]);
    for (const PlayerNumber& number : playerNumbers) {
        // Whoever reads the file should not have to know these by heart.
        const bool isBasic = number.member == &Player::width || number.member == &Player::height ||
                             number.member == &Player::runSpeed ||
                             (number.member == &Player::gravity && player.movement == Movement::Platformer);
        if (isBasic || player.*number.member != usual.*number.member) {
            out.key(number.key).number(player.*number.member);
        }
    }
    if (player.jumpRelease != usual.jumpRelease) {
        out.key("jumpRelease").text(jumpReleaseNames[static_cast<std::size_t>(player.jumpRelease)]);
    }
    if (player.airJumps != 0) {
        out.key("airJumps").number(player.airJumps);
    }
    out.flag("dropsThrough", player.dropsThrough).flag("dashesAnyWay", player.dashesAnyWay);
    for (const auto& [key, member] : playerFlags) {
        out.textUnlessEmpty(key, player.*member);
    }
    if (player.checkpoints != usual.checkpoints) {
        out.key("checkpoints").texts(player.checkpoints);
    }
    out.unknown(player.unknown).end();
}

} // namespace zonesmith
