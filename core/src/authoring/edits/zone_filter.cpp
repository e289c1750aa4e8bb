#include "zonesmith/authoring/edits/zone_filter.h"

#include "zonesmith/model/items.h"

#include <algorithm>
#include <locale>
#include <sstream>

namespace zonesmith {
namespace {

/// Lowers the capitals of ASCII, Latin-1, Greek and Cyrillic, in UTF-8.
std::string foldedCase(std::string text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const unsigned lead = static_cast<unsigned char>(text[i]);
        if (lead >= 'A' && lead <= 'Z') {
            text[i] = static_cast<char>(lead + 0x20);
        } else if ((lead & 0xE0U) == 0xC0 && i + 1 < text.size()) {
            unsigned code = (lead & 0x1FU) << 6U | (static_cast<unsigned char>(text[i + 1]) & 0x3FU);
            if ((code >= 0xC0 && code <= 0xDE && code != 0xD7) || (code >= 0x391 && code <= 0x3AB) ||
                (code >= 0x410 && code <= 0x42F)) {
                code += 0x20;
            } else if (code >= 0x400 && code <= 0x40F) {
                code += 0x50;
            }
            text[i] = static_cast<char>(0xC0U | code >> 6U);
            text[++i] = static_cast<char>(0x80U | (code & 0x3FU));
        }
    }
    return text;
}

std::optional<Value> numberInQuery(std::string text) {
    std::ranges::replace(text, ',', '.');
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional<Value>(number) : std::nullopt;
}

} // namespace

ZoneFilter::ZoneFilter(std::string_view query) {
    std::string word;
    const auto endWord = [&] {
        if (!word.empty()) {
            terms_.push_back(termOf(std::exchange(word, {})));
        }
    };
    bool quoted = false;
    for (const char letter : foldedCase(std::string(query))) {
        if (letter == '"') {
            quoted = !quoted;
        } else if (!quoted && (letter == ' ' || letter == '\t')) {
            endWord();
        } else {
            word += letter;
        }
    }
    endWord();
}

ZoneFilter::Term ZoneFilter::termOf(const std::string& word) {
    using Prefix = std::pair<std::string_view, Place>;
    for (const auto& [prefix, place] : {Prefix{"type:", Place::Type}, {"tag:", Place::Tag}, {"layer:", Place::Layer}}) {
        if (word.starts_with(prefix)) {
            return {.place = place, .text = word.substr(prefix.size())};
        }
    }
    if (word == "is:zone" || word == "is:marker") {
        return {.place = Place::Sort, .text = word};
    }
    const std::size_t sign = word.find('=');
    if (sign == 0 || sign == std::string::npos) {
        return {.text = word};
    }
    const std::string value = word.substr(sign + 1);
    return {Place::Property, word.substr(0, sign), value, numberInQuery(value)};
}

template <class Item> bool ZoneFilter::matches(const Term& term, const Item& item) {
    const auto holds = [&](const std::string& text) {
        return !text.empty() && foldedCase(text).find(term.text) != std::string::npos;
    };
    const auto equals = [&](const Value& value) {
        if (const bool* truth = value.as<bool>()) {
            return term.text == (*truth ? "true" : "false");
        }
        return value.isNumber() ? term.number && *term.number == value : foldedCase(value.text()) == term.text;
    };
    switch (term.place) {
    case Place::Type: return holds(item.type);
    case Place::Tag: return std::ranges::any_of(item.tags, holds);
    case Place::Layer: return holds(item.layer);
    case Place::Property:
        return std::ranges::any_of(item.properties, [&](const Member& property) {
            return foldedCase(property.name) == term.key && (term.text.empty() || equals(property.value));
        });
    case Place::Sort: return isProbeType<Item> == (term.text == "is:marker");
    case Place::Anywhere: break;
    }
    // Most ids are random, so a part of one would match by chance.
    return holds(item.title()) || holds(item.type) || std::ranges::any_of(item.tags, holds) ||
           foldedCase(item.id) == term.text;
}

bool ZoneFilter::matches(const Zone& zone) const {
    return std::ranges::all_of(terms_, [&](const Term& term) { return matches(term, zone); });
}

bool ZoneFilter::matches(const Probe& marker) const {
    return std::ranges::all_of(terms_, [&](const Term& term) { return matches(term, marker); });
}

} // namespace zonesmith
