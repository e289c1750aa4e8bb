#include "zonesmith/model/types_merge.h"

#include "zonesmith/base/json.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/former_names.h"

#include <algorithm>
#include <map>
#include <set>

namespace zonesmith {
namespace {

std::string nameInList(const std::string& choice) { return choice; }
template <class Named> std::string nameInList(const Named& item) { return item.name; }

template <class Item> const Item* findInList(const std::vector<Item>& items, const std::string& name) {
    const auto found = std::ranges::find_if(items, [&](const Item& item) { return nameInList(item) == name; });
    return found == items.end() ? nullptr : &*found;
}

/// One side's list, each item under the name that it has in the base.
template <class Item> struct KeyedSide {
    KeyedSide(const std::vector<Item>& side, const std::vector<Item>& base, bool followsRenames) {
        for (const Item& item : side) {
            const Item* old = followsRenames ? beforeRename(item, side, base) : nullptr;
            if (const std::string key = nameInList(old ? *old : item); items.emplace(key, &item).second) {
                keys.push_back(key);
            }
        }
    }

    [[nodiscard]] const Item* find(const std::string& key) const {
        const auto found = items.find(key);
        return found == items.end() ? nullptr : found->second;
    }

    [[nodiscard]] const Item* beforeRename(const Item& item, const std::vector<Item>& side,
                                           const std::vector<Item>& base) const {
        if constexpr (requires { item.unknown; }) {
            for (const Item& old : base) {
                // An undo runs a rename backwards.
                if ((wasCalled(item, old.name) || wasCalled(old, item.name)) && !findInList(base, item.name) &&
                    !findInList(side, old.name) && !items.contains(old.name)) {
                    return &old;
                }
            }
        }
        return nullptr;
    }

    std::vector<std::string> keys;
    std::map<std::string, const Item*> items;
};

/// Their order, with each key that is only mine before the one that it comes before in mine.
std::vector<std::string> interleavedKeys(const std::vector<std::string>& mine, std::vector<std::string> theirs) {
    auto next = theirs.end();
    for (auto key = mine.rbegin(); key != mine.rend(); ++key) {
        const auto found = std::ranges::find(theirs, *key);
        next = found != theirs.end() ? found : theirs.insert(next, *key);
    }
    return theirs;
}

bool hasFittingDefault(const Field& field) { return field.defaultValue.isNull() || fits(field.defaultValue, field); }

class TypesMerger {
public:
    explicit TypesMerger(TypesSide winner) : winner_(winner) {}

    template <class Item>
    [[nodiscard]] std::vector<Item> list(const std::vector<Item>& base, const std::vector<Item>& mine,
                                         const std::vector<Item>& theirs, bool followsRenames = true) const {
        if (mine == base || theirs == base) {
            return whole(base, mine, theirs);
        }
        const KeyedSide<Item> my(mine, base, followsRenames);
        const KeyedSide<Item> their(theirs, base, followsRenames);
        std::vector<Item> merged;
        for (const std::string& key : interleavedKeys(my.keys, their.keys)) {
            const Item* old = findInList(base, key);
            const Item* a = my.find(key);
            const Item* b = their.find(key);
            if (a && b) {
                merged.push_back(item(old, *a, *b));
            } else if (const Item& kept = a ? *a : *b; !old || (kept != *old && winning(a, b))) {
                merged.push_back(kept);
            }
        }
        std::set<std::string> names;
        const bool areDistinct =
            std::ranges::all_of(merged, [&](const Item& one) { return names.insert(nameInList(one)).second; });
        // One side took, in a rename, a name that the other gave to something else.
        return areDistinct || !followsRenames ? merged : list(base, mine, theirs, false);
    }

private:
    template <class T> [[nodiscard]] T winning(const T& mine, const T& theirs) const {
        return winner_ == TypesSide::Mine ? mine : theirs;
    }

    template <class T> [[nodiscard]] T whole(const T& base, const T& mine, const T& theirs) const {
        if (mine == base) {
            return theirs;
        }
        return theirs == base ? mine : winning(mine, theirs);
    }

    [[nodiscard]] Object members(const Object& base, const Object& mine, const Object& theirs) const {
        const auto listed = [](const Object& object) { return std::vector<Member>(object.begin(), object.end()); };
        Object merged;
        for (const Member& member : list(listed(base), listed(mine), listed(theirs))) {
            merged.append(member.name, member.value);
        }
        return merged;
    }

    // `old` is null for what both sides added.

    template <class Item> [[nodiscard]] Item item(const Item* old, const Item& mine, const Item& theirs) const {
        return old ? whole(*old, mine, theirs) : winning(mine, theirs);
    }

    [[nodiscard]] Field item(const Field* old, const Field& mine, const Field& theirs) const {
        const Field base = old ? *old : Field();
        Field merged{.name = whole(base.name, mine.name, theirs.name),
                     .kind = old ? whole(base.kind, mine.kind, theirs.kind) : winning(mine.kind, theirs.kind),
                     .defaultValue = whole(base.defaultValue, mine.defaultValue, theirs.defaultValue),
                     .required = whole(base.required, mine.required, theirs.required),
                     .choices = list(base.choices, mine.choices, theirs.choices),
                     .unknown = members(base.unknown, mine.unknown, theirs.unknown)};
        // One side's default may contradict the other's kind or choices.
        if (!hasFittingDefault(merged) && hasFittingDefault(mine) && hasFittingDefault(theirs)) {
            merged.kind = winning(mine.kind, theirs.kind);
            merged.choices = winning(mine.choices, theirs.choices);
            merged.defaultValue = winning(mine.defaultValue, theirs.defaultValue);
        }
        return merged;
    }

    [[nodiscard]] ZoneType item(const ZoneType* old, const ZoneType& mine, const ZoneType& theirs) const {
        const ZoneType base = old ? *old : ZoneType();
        return {.name = whole(base.name, mine.name, theirs.name),
                .color = whole(base.color, mine.color, theirs.color),
                .fields = list(base.fields, mine.fields, theirs.fields),
                .unknown = members(base.unknown, mine.unknown, theirs.unknown),
                .logic = members(base.logic, mine.logic, theirs.logic)};
    }

    TypesSide winner_;
};

Object attributesInWords(const ZoneType& type) {
    Object attributes = type.unknown;
    attributes.set("logic", type.logic.empty() ? Value() : Value(type.logic));
    attributes.set("colour", type.color.empty() ? Value() : Value(type.color));
    return attributes;
}

Object attributesInWords(const Field& field) {
    Object attributes = field.unknown;
    attributes.set("kind", std::string(fieldKindNames[static_cast<std::size_t>(field.kind)]));
    attributes.set("default", field.defaultValue);
    attributes.set("required", field.required);
    const std::set<std::string> choices(field.choices.begin(), field.choices.end());
    attributes.set("choices", Array(choices.begin(), choices.end()));
    return attributes;
}

void describeAttributes(const std::string& title, const Value& mine, const Value& theirs,
                        std::vector<std::string>& lines) {
    std::set<std::string> names;
    for (const Value* side : {&mine, &theirs}) {
        for (const Member& member : side->members()) {
            names.insert(member.name);
        }
    }
    const auto inWords = [](const Value& value) { return value.isNull() ? "none" : toJson(value); };
    for (const std::string& name : names) {
        if (mine[name] != theirs[name]) {
            std::string& line = lines.emplace_back(title);
            line.append(", ").append(name).append(": ").append(inWords(mine[name])).append(" here, ");
            line.append(inWords(theirs[name])).append(" in the file");
        }
    }
}

template <class Named>
void describeLists(const std::string& prefix, const std::vector<Named>& mine, const std::vector<Named>& theirs,
                   std::vector<std::string>& lines) {
    for (const Named& own : mine) {
        const std::string title = prefix + own.name;
        const Named* other = findInList(theirs, own.name);
        if (!other) {
            lines.push_back(title + ": is here, but not in the file");
            continue;
        }
        describeAttributes(title, attributesInWords(own), attributesInWords(*other), lines);
        if constexpr (requires { own.fields; }) {
            describeLists(title + '.', own.fields, other->fields, lines);
        }
    }
    for (const Named& other : theirs) {
        if (!findInList(mine, other.name)) {
            lines.push_back(prefix + other.name + ": is in the file, but not here");
        }
    }
}

} // namespace

TypeList mergeTypes(const TypeList& base, const TypeList& mine, const TypeList& theirs, TypesSide winner) {
    return TypesMerger(winner).list(base, mine, theirs);
}

std::vector<std::string> typeDifferences(const TypeList& mine, const TypeList& theirs) {
    std::vector<std::string> lines;
    describeLists({}, mine, theirs, lines);
    return lines;
}

} // namespace zonesmith
