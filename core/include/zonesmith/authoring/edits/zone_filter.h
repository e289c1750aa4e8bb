#pragma once

#include "zonesmith/model/probe.h"
#include "zonesmith/model/zone.h"

#include <optional>

namespace zonesmith {

/// A search for zones and markers. Every term must match, whatever its case; double quotes keep spaces within a term.
///
/// A plain word is the id, or part of the name, type or a tag. `type:`, `tag:` and `layer:` look in that place alone.
/// `key=value` is a property's whole value, and `key=` any value. `is:zone` and `is:marker` leave out the other.
class ZoneFilter {
public:
    explicit ZoneFilter(std::string_view query = {});

    [[nodiscard]] bool empty() const { return terms_.empty(); }
    [[nodiscard]] bool matches(const Zone& zone) const;
    [[nodiscard]] bool matches(const Probe& marker) const;

private:
    enum class Place : std::uint8_t { Anywhere, Type, Tag, Layer, Property, Sort };

    struct Term {
        Place place = Place::Anywhere;
        std::string key;
        std::string text;
        std::optional<Value> number;
    };

    static Term termOf(const std::string& word);
    template <class Item> static bool matches(const Term& term, const Item& item);

    std::vector<Term> terms_;
};

} // namespace zonesmith
