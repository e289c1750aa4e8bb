#pragma once

#include "zonesmith/base/json.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <iterator>
#include <unordered_map>

namespace zonesmith::test {

// doc-begin
/// Box2D may abort on a part that has too little area for the length of its outline.
inline bool isTooThin(const std::vector<b2Vec2>& corners) {
    float twiceArea = 0;
    float outline = 0;
    b2Vec2 last = corners.back();
    for (const b2Vec2& corner : corners) {
        twiceArea += b2Cross(last - corners[0], corner - corners[0]);
        outline += b2Distance(last, corner);
        last = corner;
    }
    return twiceArea <= b2_linearSlop * outline;
}

inline b2Body* addZone(b2World& world, const zonesmith::Value& zone) {
    const auto vec = [](const auto& p) { return b2Vec2(float(p["x"].number()), float(p["y"].number())); };
    const b2BodyDef definition;
    b2Body* body = world.CreateBody(&definition);
    if (zone["shape"].text() == "circle") {
        b2CircleShape circle;
        circle.m_p = vec(zone["center"]);
        circle.m_radius = float(zone["radius"].number());
        body->CreateFixture(&circle, 0)->SetSensor(true);
    }
    for (const zonesmith::Value& part : zone["parts"].items()) {
        std::vector<b2Vec2> corners;
        std::ranges::transform(part["points"].items(), std::back_inserter(corners), vec);
        b2PolygonShape polygon;
        if (!isTooThin(corners)) {
            polygon.Set(corners.data(), int(corners.size()));
        }
        if (polygon.m_count > 0) { // 2.4.2 leaves it empty when it finds no hull.
            body->CreateFixture(&polygon, 0)->SetSensor(true);
        }
    }
    return body;
}
// doc-end

// doc-begin
struct ZoneListener : b2ContactListener {
    std::unordered_map<const b2Body*, const zonesmith::Value*> zones;
    std::vector<std::string> entered;

    void BeginContact(b2Contact* contact) override {
        for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
            if (const auto zone = zones.find(fixture->GetBody()); zone != zones.end()) {
                entered.push_back((*zone->second)["name"].text());
            }
        }
    }
};

inline void addZones(b2World& world, const zonesmith::Value& game, ZoneListener& listener) {
    for (const zonesmith::Value& zone : game["zones"].items()) {
        listener.zones[addZone(world, zone)] = &zone;
    }
    world.SetContactListener(&listener);
}
// doc-end

} // namespace zonesmith::test
