#include "convention_starters.h"

#include "convention_form.h"

namespace zonesmith {

std::vector<ConventionStarter> conventionStarters() {
    std::vector<ConventionStarter> starters;
    const auto add = [&](const QString& text, std::string_view level, std::string_view place = {}) -> DoorConvention& {
        DoorConvention& convention = starters.emplace_back(ConventionStarter{text, {}}).convention;
        convention.level = level;
        convention.place = place;
        return convention;
    };
    add(ConventionForm::tr("A Map and a Named Place"), "map", "place");
    DoorConvention& point = add(ConventionForm::tr("A Map and Coordinates"), "map");
    point.x = "x";
    point.y = "y";
    add(ConventionForm::tr("A Map, at the Door That Leads Back"), "map", sources::wayBack);
    add(ConventionForm::tr("A Map and an Object's Id"), "map", "target").placeKey = sources::id;
    add(ConventionForm::tr("The Object's Name Is the Map"), sources::name).match.type = "Door";
    add(ConventionForm::tr("A Pattern Within Text"), "action").pattern = "warp {level},{x},{y}";
    add(ConventionForm::tr("A Reference to an Entity"), {}, "target").levelBy = LevelBy::Place;
    DoorConvention& next = add(ConventionForm::tr("The Next Level"), {});
    next.levelBy = LevelBy::Next;
    next.match.type = "Exit";
    return starters;
}

} // namespace zonesmith
