#pragma once

#include "zonesmith/base/json.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <bit>
#include <iterator>

namespace zonesmith::test {

// doc-begin
inline b2Body* addZone(b2World& world, const zonesmith::Value& zone) {
    const auto vec = [](const auto& p) { return b2Vec2(float(p["x"].number()), float(p["y"].number())); };
    b2BodyDef definition;
    definition.userData.pointer = std::bit_cast<uintptr_t>(&zone);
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
        polygon.Set(corners.data(), int(corners.size()));
        body->CreateFixture(&polygon, 0)->SetSensor(true);
    }
    return body;
}
// doc-end

// doc-begin
struct ZoneListener : b2ContactListener {
    std::vector<std::string> entered;

    void BeginContact(b2Contact* contact) override {
        for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
            const auto* zone = std::bit_cast<const zonesmith::Value*>(fixture->GetBody()->GetUserData().pointer);
            if (fixture->IsSensor() && zone) {
                entered.push_back((*zone)["name"].text());
            }
        }
    }
};

inline void addZones(b2World& world, const zonesmith::Value& game, ZoneListener& listener) {
    for (const zonesmith::Value& zone : game["zones"].items()) {
        addZone(world, zone);
    }
    world.SetContactListener(&listener);
}
// doc-end

} // namespace zonesmith::test
