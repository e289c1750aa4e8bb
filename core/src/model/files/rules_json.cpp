#include "rules_json.h"

#include "later_keys.h"
#include "player_json.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/model/project.h"

#include <algorithm>
#include <array>

namespace zonesmith {
namespace {

using Severities = decltype(Rules::severities);

Severities readSeverities(const JsonNode& node, Severities severities) {
    ObjectReader keys(node);
    for (const Member& member : node.members()) {
        const JsonNode word = keys.required(member.name);
        if (word.text() == "off") {
            severities[member.name] = std::nullopt;
        } else if (word.text() == "usual") {
            severities.erase(member.name);
        } else if (word.text() == "error" || word.text() == "warning") {
            severities[member.name] = word.text() == "error" ? Severity::Error : Severity::Warning;
        } else {
            word.expected(R"("error", "warning" or "off")");
        }
    }
    return severities;
}

Object severitiesInWords(const Severities& severities, const Severities& shared) {
    Object words;
    for (const auto& entry : severities) {
        if (const auto same = shared.find(entry.first); same == shared.end() || *same != entry) {
            words.append(entry.first, std::string(entry.second ? nameOf(*entry.second) : "off"));
        }
    }
    for (const auto& [code, severity] : shared) {
        if (!severities.contains(code)) {
            words.append(code, "usual");
        }
    }
    return words;
}

/// A rule that asks nothing stands in for a shared one that was taken away.
std::vector<LayerRule> ownLayerRules(std::vector<LayerRule> rules, const std::vector<LayerRule>& shared) {
    for (const LayerRule& rule : shared) {
        if (const auto own = std::ranges::find(rules, rule.layer, &LayerRule::layer); own == rules.end()) {
            rules.push_back({.layer = rule.layer});
        } else if (*own == rule) {
            rules.erase(own);
        }
    }
    return rules;
}

void addSharedLayerRules(std::vector<LayerRule>& rules, const std::vector<LayerRule>& shared) {
    for (const LayerRule& rule : shared) {
        if (std::ranges::count(rules, rule.layer, &LayerRule::layer) == 0) {
            rules.push_back(rule);
        }
    }
}

Object ownMembers(Object members, const Object& shared) {
    for (const Member& member : shared) {
        if (const Value* own = members.find(member.name); own && *own == member.value) {
            members.erase(member.name);
        }
    }
    return members;
}

Object overlaid(Object shared, const Object& own) {
    for (const Member& member : own) {
        shared.set(member.name, member.value);
    }
    return shared;
}

Motion readMotion(const JsonNode& node, Motion motion) {
    ObjectReader keys(node);
    keys.read("topSpeed", motion.topSpeed, &JsonNode::between, 0, maxCoordinate);
    keys.read("tickRate", motion.tickRate, &JsonNode::between, 0.001, 1e6);
    keys.read("bodyRadius", motion.bodyRadius, &JsonNode::between, 0, maxCoordinate);
    motion.unknown = keys.unknown();
    return motion;
}

void writeMotion(JsonWriter& out, const Motion& motion) {
    out.beginObject().key("topSpeed").number(motion.topSpeed).key("tickRate").number(motion.tickRate);
    out.key("bodyRadius").number(motion.bodyRadius).unknown(motion.unknown).end();
}

constexpr std::array<std::string_view, 3> coverAreaNames{"none", "map", "walkable"};

LayerRule readLayerRule(const JsonNode& node) {
    ObjectReader keys(node);
    LayerRule rule{.layer = std::string(keys.required("layer").text())};
    keys.read("mustNotOverlap", rule.mustNotOverlap, &JsonNode::boolean);
    keys.read("oneMustWin", rule.oneMustWin, &JsonNode::boolean);
    keys.read("mustCover", rule.mustCover, &JsonNode::text);
    keys.read("mustCoverArea", rule.mustCoverArea, &JsonNode::choice<CoverArea>, std::span(coverAreaNames));
    rule.unknown = keys.unknown();
    return rule;
}

void writeLayerRule(JsonWriter& out, const LayerRule& rule) {
    out.beginObject().key("layer").text(rule.layer);
    out.flag("mustNotOverlap", rule.mustNotOverlap).flag("oneMustWin", rule.oneMustWin);
    out.textUnlessEmpty("mustCover", rule.mustCover);
    if (rule.mustCoverArea != CoverArea::None) {
        out.key("mustCoverArea").text(coverAreaNames[static_cast<std::size_t>(rule.mustCoverArea)]);
    }
    out.unknown(rule.unknown).end();
}

std::vector<FarZone> readFarZones(const JsonNode& node) {
    return node.list([](const JsonNode& item) {
        ObjectReader keys(item);
        return FarZone{std::string(keys.required("level").text()), std::string(keys.required("zone").text())};
    });
}

void writeFarZone(JsonWriter& out, const FarZone& far) {
    out.beginObject().key("level").text(far.level).key("zone").text(far.zone).end();
}

/// `Keys` is an ObjectReader or LaterKeys.
template <class Keys> void readPlayersQuestions(Keys& keys, Route& route) {
    keys.read("mustFinish", route.mustFinish, &JsonNode::boolean);
    keys.read("order", route.order, &JsonNode::texts);
    keys.read("mustCrossElsewhere", route.mustCrossElsewhere, readFarZones);
    keys.read("goalLevel", route.goalLevel, &JsonNode::text);
    keys.read("flags", route.flags, &JsonNode::texts);
    keys.read("effort", route.effort, &JsonNode::whole, 0, maxEffort);
}

Route readRoute(const JsonNode& node) {
    ObjectReader keys(node);
    Route route{.id = std::string(keys.required("id").text())};
    keys.read("name", route.name, &JsonNode::text);
    route.start = keys.required("start").point();
    route.goal = keys.required("goal").point();
    keys.read("radius", route.radius, &JsonNode::between, 0, maxCoordinate);
    keys.read("blockedBy", route.blockedBy, &JsonNode::texts);
    keys.read("mustCross", route.mustCross, &JsonNode::texts);
    keys.read("mustReachAll", route.mustReachAll, &JsonNode::boolean);
    if (const auto terrain = keys.optional("terrain")) {
        route.ignoresTerrain = !terrain->boolean();
    }
    keys.read("floor", route.floor, &JsonNode::whole, -maxFloor, maxFloor);
    LaterKeys later(keys);
    later.read("player", route.isPlayers, &JsonNode::boolean);
    if (route.isPlayers) {
        readPlayersQuestions(keys, route);
    } else {
        readPlayersQuestions(later, route);
    }
    route.unknown = later.unknown();
    return route;
}

void writeRoute(JsonWriter& out, const Route& route) {
    out.beginObject(Layout::Block).key("id").text(route.id).textUnlessEmpty("name", route.name);
    out.key("start").point(route.start).key("goal").point(route.goal).key("radius").number(route.radius);
    out.key("blockedBy").texts(route.blockedBy).key("mustCross").texts(route.mustCross);
    if (route.ignoresTerrain) {
        out.key("terrain").boolean(false);
    }
    if (route.floor != 0) {
        out.key("floor").number(route.floor);
    }
    out.flag("mustReachAll", route.mustReachAll).flag("player", route.isPlayers).flag("mustFinish", route.mustFinish);
    out.textUnlessEmpty("goalLevel", route.goalLevel);
    out.listUnlessEmpty("mustCrossElsewhere", route.mustCrossElsewhere, writeFarZone);
    for (const auto& [key, names] : {std::pair{"order", &route.order}, std::pair{"flags", &route.flags}}) {
        if (!names->empty()) {
            out.key(key).texts(*names);
        }
    }
    if (route.effort != 0) {
        out.key("effort").number(route.effort);
    }
    out.unknown(route.unknown).end();
}

Dismissal readDismissal(const JsonNode& node) {
    ObjectReader keys(node);
    Dismissal dismissal{.code = std::string(keys.required("code").text())};
    keys.read("zones", dismissal.zones, &JsonNode::texts);
    std::ranges::sort(dismissal.zones);
    keys.read("subject", dismissal.subject, &JsonNode::text);
    keys.read("reason", dismissal.reason, &JsonNode::text);
    dismissal.unknown = keys.unknown();
    return dismissal;
}

void writeDismissal(JsonWriter& out, const Dismissal& dismissal) {
    out.beginObject().key("code").text(dismissal.code).key("zones").texts(dismissal.zones);
    out.textUnlessEmpty("subject", dismissal.subject).textUnlessEmpty("reason", dismissal.reason);
    out.unknown(dismissal.unknown).end();
}

} // namespace

Rules readRules(const JsonNode& node, const Rules& shared) {
    ObjectReader keys(node);
    Rules rules{.severities = shared.severities, .seamWidth = shared.seamWidth, .motion = shared.motion};
    keys.read("severities", rules.severities, readSeverities, shared.severities);
    keys.read("seamWidth", rules.seamWidth, &JsonNode::between, 0, maxCoordinate);
    keys.read("motion", rules.motion, readMotion, shared.motion);
    keys.readList("layers", rules.layers, readLayerRule);
    addSharedLayerRules(rules.layers, shared.layers);
    keys.readList("routes", rules.routes, readRoute);
    keys.readList("dismissed", rules.dismissed, readDismissal);
    LaterKeys later(keys);
    later.read("setByCode", rules.setByCode, &JsonNode::texts);
    rules.player = shared.player;
    // With a route for the player, or in a project, the key is no designer's own from 0.1.
    if (isProjectFile(node.file()) || std::ranges::any_of(rules.routes, &Route::isPlayers)) {
        keys.read("player", rules.player, readPlayer);
    } else {
        later.read("player", rules.player, readPlayer);
    }
    rules.unknown = overlaid(shared.unknown, later.unknown());
    return rules;
}

void writeRules(JsonWriter& out, const Rules& rules, const Rules& shared) {
    out.beginObject(Layout::Block);
    if (const Object words = severitiesInWords(rules.severities, shared.severities); !words.empty()) {
        out.key("severities").object(words, Layout::Block);
    }
    if (rules.seamWidth != shared.seamWidth) {
        out.key("seamWidth").number(rules.seamWidth);
    }
    if (rules.motion != shared.motion) {
        writeMotion(out.key("motion"), rules.motion);
    }
    if (rules.player && rules.player != shared.player) {
        writePlayer(out.key("player"), *rules.player);
    }
    if (!rules.setByCode.empty()) {
        out.key("setByCode").texts(rules.setByCode);
    }
    out.listUnlessEmpty("layers", ownLayerRules(rules.layers, shared.layers), writeLayerRule);
    out.listUnlessEmpty("routes", rules.routes, writeRoute);
    out.listUnlessEmpty("dismissed", rules.dismissed, writeDismissal);
    out.unknown(ownMembers(rules.unknown, shared.unknown)).end();
}

Rules rebased(const Rules& rules, const Rules& before, const Rules& now) {
    Rules result = rules;
    result.severities = now.severities;
    for (const Member& word : severitiesInWords(rules.severities, before.severities)) {
        if (const auto own = rules.severities.find(word.name); own != rules.severities.end()) {
            result.severities[word.name] = own->second;
        } else {
            result.severities.erase(word.name);
        }
    }
    result.seamWidth = (rules.seamWidth == before.seamWidth ? now : rules).seamWidth;
    result.motion = (rules.motion == before.motion ? now : rules).motion;
    result.player = (rules.player == before.player ? now : rules).player;
    result.layers = ownLayerRules(rules.layers, before.layers);
    addSharedLayerRules(result.layers, now.layers);
    result.unknown = overlaid(now.unknown, ownMembers(rules.unknown, before.unknown));
    return result;
}

} // namespace zonesmith
