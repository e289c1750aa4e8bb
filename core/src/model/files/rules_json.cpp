#include "rules_json.h"

#include "zonesmith/base/limits.h"

#include <algorithm>

namespace zonesmith {
namespace {

decltype(Rules::severities) readSeverities(const JsonNode& node) {
    decltype(Rules::severities) severities;
    ObjectReader keys(node);
    for (const Member& member : node.members()) {
        const JsonNode word = keys.required(member.name);
        if (word.text() == "off") {
            severities[member.name] = std::nullopt;
        } else if (word.text() == "error" || word.text() == "warning") {
            severities[member.name] = word.text() == "error" ? Severity::Error : Severity::Warning;
        } else {
            word.expected(R"("error", "warning" or "off")");
        }
    }
    return severities;
}

Motion readMotion(const JsonNode& node) {
    ObjectReader keys(node);
    Motion motion;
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

LayerRule readLayerRule(const JsonNode& node) {
    ObjectReader keys(node);
    LayerRule rule{.layer = std::string(keys.required("layer").text())};
    keys.read("mustNotOverlap", rule.mustNotOverlap, &JsonNode::boolean);
    keys.read("oneMustWin", rule.oneMustWin, &JsonNode::boolean);
    keys.read("mustCover", rule.mustCover, &JsonNode::text);
    rule.unknown = keys.unknown();
    return rule;
}

void writeLayerRule(JsonWriter& out, const LayerRule& rule) {
    out.beginObject().key("layer").text(rule.layer);
    out.flag("mustNotOverlap", rule.mustNotOverlap).flag("oneMustWin", rule.oneMustWin);
    out.textUnlessEmpty("mustCover", rule.mustCover).unknown(rule.unknown).end();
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
    route.unknown = keys.unknown();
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
    out.flag("mustReachAll", route.mustReachAll).unknown(route.unknown).end();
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

Rules readRules(const JsonNode& node) {
    ObjectReader keys(node);
    Rules rules;
    keys.read("severities", rules.severities, readSeverities);
    keys.read("seamWidth", rules.seamWidth, &JsonNode::between, 0, maxCoordinate);
    keys.read("motion", rules.motion, readMotion);
    keys.readList("layers", rules.layers, readLayerRule);
    keys.readList("routes", rules.routes, readRoute);
    keys.readList("dismissed", rules.dismissed, readDismissal);
    rules.unknown = keys.unknown();
    return rules;
}

void writeRules(JsonWriter& out, const Rules& rules) {
    out.beginObject(Layout::Block);
    if (!rules.severities.empty()) {
        out.key("severities").beginObject(Layout::Block);
        for (const auto& [code, severity] : rules.severities) {
            out.key(code).text(severity ? nameOf(*severity) : "off");
        }
        out.end();
    }
    if (rules.seamWidth != Rules().seamWidth) {
        out.key("seamWidth").number(rules.seamWidth);
    }
    if (rules.motion != Motion()) {
        writeMotion(out.key("motion"), rules.motion);
    }
    out.listUnlessEmpty("layers", rules.layers, writeLayerRule).listUnlessEmpty("routes", rules.routes, writeRoute);
    out.listUnlessEmpty("dismissed", rules.dismissed, writeDismissal).unknown(rules.unknown).end();
}

} // namespace zonesmith
