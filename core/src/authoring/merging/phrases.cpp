#include "phrases.h"

#include "shape_phrases.h"
#include "zonesmith/authoring/merging/trees.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/model/conflict.h"
#include "zonesmith/model/names_in_words.h"

#include <map>

namespace zonesmith::merging {
namespace {

using words::inQuotes;

Place startOf(const Place& place, std::size_t length) {
    return {place.begin(), place.begin() + static_cast<std::ptrdiff_t>(length)};
}

/// How many keys of `place` name its subject.
std::size_t subjectLength(const Place& place) {
    for (std::size_t length = 2; length < place.size(); ++length) {
        if (kindAt(startOf(place, length)).division == Division::List) {
            return length + 1;
        }
    }
    return 1;
}

/// "topSpeed" as "top speed". A key that is no plain word is quoted.
std::string keyInWords(const std::string& key) {
    static const std::map<std::string, std::string> names{
        {"at", "position"}, {"center", "centre"}, {"color", "colour"}, {"expected", "expected events"}};
    if (const auto name = names.find(key); name != names.end()) {
        return name->second;
    }
    std::string words;
    for (const char letter : key) {
        if (letter >= 'A' && letter <= 'Z') {
            words += {' ', lowerCaseLetter(letter)};
        } else if (letter >= 'a' && letter <= 'z') {
            words += letter;
        } else {
            return inQuotes(key);
        }
    }
    return words;
}

/// The way from the subject to `place`: `property "track"`. Empty for the subject itself.
std::string placeInWords(const Place& place) {
    std::string words;
    for (std::size_t index = subjectLength(place); index < place.size(); ++index) {
        const std::string_view noun = kindAt(startOf(place, index)).noun;
        const PlaceKind own = kindAt(startOf(place, index + 1));
        const bool goesUnsaid = !own.noun.empty() || own.division == Division::Shape || own.division == Division::Group;
        if (goesUnsaid && index + 1 < place.size()) {
            continue;
        }
        words += words.empty() ? "" : " ";
        words += noun.empty() ? keyInWords(place[index]) : std::string(noun) + ' ' + inQuotes(place[index]);
    }
    return words;
}

std::string shown(const Value& value) {
    constexpr std::size_t longest = 120;
    std::string text = toJson(value);
    if (text.size() > longest) {
        std::size_t end = longest;
        while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
            --end;
        }
        text.replace(end, std::string::npos, "...");
    }
    return text;
}

/// Empty unless this key of the subject has a verb of its own.
std::string verbFor(const std::string& root, const std::string& key, const Value& before, const Value& after) {
    if (key == "name" && !after.isNull()) {
        return before.isNull() ? "named " + shown(after) : "renamed from " + shown(before) + " to " + shown(after);
    }
    if (key == "origin" && root != "level") {
        return after.isNull() ? "no longer follows the map" : "link to the map updated";
    }
    if (root == "zone" && key == "shape") {
        return shapeChangePhrase(before.isNull() ? std::nullopt : std::optional(shapeFromTree(before)),
                                 shapeFromTree(after));
    }
    if ((root == "zone" || root == "probe") && key == "layer") {
        return "moved from " + words::layerInWords(before.text()) + " to " + words::layerInWords(after.text());
    }
    if (root == "zone" && key == "split") {
        return after.boolean() ? "split into convex parts" : "no longer split";
    }
    if (root == "probe" && key == "marker") {
        return after.boolean() ? "made a marker" : "no longer a marker";
    }
    if (root == "probe" && key == "at" && before.items().size() == 2 && after.items().size() == 2) {
        const auto pointOf = [](const Value& pair) { return Vec2{pair.items()[0].number(), pair.items()[1].number()}; };
        return movePhrase(pointOf(after) - pointOf(before));
    }
    if (root == "layers" && key == "visible") {
        return after.boolean(true) ? "shown" : "hidden";
    }
    if (root == "layers" && key == "locked") {
        return after.boolean() ? "locked" : "unlocked";
    }
    return {};
}

/// Empty where the plain wording will do.
std::string specialPhrase(const Place& place, const Value& before, const Value& after) {
    if (place == Place{"zone"} && !after.isNull()) {
        return "added as " + shapeInWords(shapeFromTree(after["shape"]));
    }
    if (place.size() == 3 && place[1] == conflictsKey) {
        return after.isNull() ? "merge conflict resolved" : "merge conflict recorded";
    }
    if (place.size() == subjectLength(place) + 1) {
        return verbFor(place.size() == 2 ? place[0] : place[1], place.back(), before, after);
    }
    return {};
}

} // namespace

std::string subjectOf(const Place& place, const Value& tree) {
    if (place.front() != "level") {
        const char* point = tree["marker"].boolean() ? "Marker " : "Probe ";
        return (place.front() == "zone" ? "Zone " : point) +
               inQuotes(tree[tree["name"].text().empty() ? "id" : "name"].text());
    }
    const std::size_t length = subjectLength(place);
    if (length == 1) {
        return "Level";
    }
    const Value item = entryAt(tree, startOf(place, length)).value_or(Value());
    return std::string(kindAt(startOf(place, length - 1)).noun) + ' ' +
           inQuotes(item["name"].text().empty() ? place[length - 1] : item["name"].text());
}

std::string orderPhrase(const Place& place, const Value& keys) {
    return placeInWords(place) + " reordered to " + shown(keys);
}

std::string phraseOf(const ValueChange& change) {
    const Value before = change.before.value_or(Value());
    const Value after = change.after.value_or(Value());
    if (change.isOrder) {
        return orderPhrase(change.place, after);
    }
    try {
        if (std::string special = specialPhrase(change.place, before, after); !special.empty()) {
            return special;
        }
    } catch (const FileError&) {
        return "a shape that can't be read"; // In a conflict that was edited by hand.
    }
    std::string subject = placeInWords(change.place);
    subject += subject.empty() ? "" : " ";
    if (!change.after) {
        return subject + "removed";
    }
    if (change.before) {
        return subject + "changed from " + shown(before) + " to " + shown(after);
    }
    const Division holder = kindAt(startOf(change.place, change.place.size() - 1)).division;
    const bool isItem = change.place.size() == 1 || holder == Division::Set || holder == Division::List;
    return subject + (isItem ? "added" : "set to " + shown(after));
}

std::string changePhrase(const Place& place, const Entry& before, const Entry& after) {
    std::string phrases;
    for (const ValueChange& change : changesBetween(place, before, after)) {
        phrases.append(phrases.empty() ? "" : "; ").append(phraseOf(change));
    }
    return phrases.empty() ? "unchanged" : phrases;
}

} // namespace zonesmith::merging
