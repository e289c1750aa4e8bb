#include "zonesmith/maps/last_import.h"

#include "signs.h"

namespace zonesmith {
namespace {

const Value& printAt(const Object& origin, std::string_view key) {
    static const Value none;
    const Value* print = origin.find(key);
    return print ? *print : none;
}

} // namespace

bool hadNameInMap(const Object& origin, std::string_view name) {
    return printAt(origin, "name").text() == syncing::printOf(name);
}

bool hadClassInMap(const Object& origin, std::string_view type) {
    return printAt(origin, "type").text() == syncing::printOf(type);
}

bool hadPropertyInMap(const Object& origin, std::string_view name) {
    return !printAt(origin, "properties")[name].isNull();
}

bool hadValueInMap(const Object& origin, std::string_view name, const Value& value) {
    return printAt(origin, "properties")[name].text() == syncing::printOfValue(value);
}

} // namespace zonesmith
