#include "c_handles.h"

// A zs_value is a Value by another name.

namespace zonesmith::c {
namespace {

const zs_value* handleOfValue(const Value* value) { return reinterpret_cast<const zs_value*>(value); }

template <class Held> const Held* heldAs(const zs_value* value) {
    return value ? reinterpret_cast<const Value*>(value)->as<Held>() : nullptr;
}

const Object* propertiesOfZone(const zs_zones* zones, std::uint32_t number) {
    const Zone* zone = zoneOf(zones, number);
    return zone ? &zone->properties : nullptr;
}

const Member* memberAt(const Object* object, std::size_t index) {
    return object && index < object->size() ? &object->begin()[static_cast<std::ptrdiff_t>(index)] : nullptr;
}

const char* memberNameAt(const Object* object, std::size_t index) {
    const Member* member = memberAt(object, index);
    return member ? member->name.c_str() : nullptr;
}

const zs_value* memberNamed(const Object* object, const char* name) {
    return object && name ? handleOfValue(object->find(name)) : nullptr;
}

} // namespace
} // namespace zonesmith::c

size_t zs_zone_property_count(const zs_zones* zones, uint32_t zone) {
    return zone < zs_zone_count(zones) ? zones->set[zone].properties.size() : 0;
}

const char* zs_zone_property_name(const zs_zones* zones, uint32_t zone, size_t index) {
    return zonesmith::c::memberNameAt(zonesmith::c::propertiesOfZone(zones, zone), index);
}

const zs_value* zs_zone_property(const zs_zones* zones, uint32_t zone, const char* name) {
    return zonesmith::c::memberNamed(zonesmith::c::propertiesOfZone(zones, zone), name);
}

int32_t zs_value_kind(const zs_value* value) {
    // In the order of Value::Data.
    constexpr int32_t kinds[] = {ZS_NULL, ZS_BOOL, ZS_NUMBER, ZS_NUMBER, ZS_NUMBER, ZS_TEXT, ZS_ARRAY, ZS_OBJECT};
    static_assert(std::size(kinds) == std::variant_size_v<zonesmith::Value::Data>);
    return value ? kinds[reinterpret_cast<const zonesmith::Value*>(value)->data().index()] : int32_t{ZS_ABSENT};
}

int zs_value_bool(const zs_value* value, int fallback) {
    const bool* truth = zonesmith::c::heldAs<bool>(value);
    return truth ? int{*truth} : fallback;
}

int64_t zs_value_int(const zs_value* value, int64_t fallback) {
    if (const auto* whole = zonesmith::c::heldAs<std::int64_t>(value)) {
        return *whole;
    }
    const double* number = zonesmith::c::heldAs<double>(value);
    const bool fits = number && *number == std::floor(*number) && *number >= -0x1p63 && *number < 0x1p63;
    return fits ? static_cast<int64_t>(*number) : fallback;
}

double zs_value_number(const zs_value* value, double fallback) {
    return value ? reinterpret_cast<const zonesmith::Value*>(value)->number(fallback) : fallback;
}

const char* zs_value_text(const zs_value* value, const char* fallback) {
    const auto* text = zonesmith::c::heldAs<std::string>(value);
    return text ? text->c_str() : fallback;
}

size_t zs_value_count(const zs_value* value) {
    using namespace zonesmith;
    if (const auto* array = c::heldAs<Array>(value)) {
        return array->size();
    }
    const auto* object = c::heldAs<Object>(value);
    return object ? object->size() : 0;
}

const zs_value* zs_value_item(const zs_value* value, size_t index) {
    using namespace zonesmith;
    if (const auto* array = c::heldAs<Array>(value)) {
        return index < array->size() ? c::handleOfValue(&(*array)[index]) : nullptr;
    }
    const Member* member = c::memberAt(c::heldAs<Object>(value), index);
    return member ? c::handleOfValue(&member->value) : nullptr;
}

const char* zs_value_item_name(const zs_value* value, size_t index) {
    return zonesmith::c::memberNameAt(zonesmith::c::heldAs<zonesmith::Object>(value), index);
}

const zs_value* zs_value_member(const zs_value* value, const char* name) {
    return zonesmith::c::memberNamed(zonesmith::c::heldAs<zonesmith::Object>(value), name);
}
