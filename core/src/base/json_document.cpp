#include "json_long_numbers.h"
#include "json_outline.h"
#include "json_syntax.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/base/progress.h"

#include <algorithm>

namespace zonesmith {
namespace {

/// Makes `parser` refuse more than `nesting` arrays and objects inside one another.
void limitNesting(simdjson::dom::parser& parser, std::size_t nesting) {
    constexpr std::size_t firstCapacity = 4096;
    if (parser.allocate(firstCapacity, nesting + 1)) {
        throw std::bad_alloc();
    }
}

} // namespace

JsonDocument::JsonDocument(std::string_view text, std::filesystem::path file,
                           std::initializer_list<std::string_view> longKeys)
    : text_(text), file_(std::move(file)) {
    limitNesting(parser_, maxNesting);
    const std::string_view json = startOfJson(text_);
    if (longKeys.size() > 0 && json.starts_with('{')) {
        root_ = parse(parser_, setAsideLongArrays(longKeys), false);
    } else {
        root_ = parse(parser_, json, false);
    }
}

std::string JsonDocument::setAsideLongArrays(std::initializer_list<std::string_view> keys) {
    std::string remainder;
    std::string_view uncopied = startOfJson(text_);
    const std::size_t rootLength = forEachChild(uncopied, [&](std::string_view key, std::string_view rest) {
        if (!rest.starts_with('[') || std::ranges::find(keys, key) == keys.end()) {
            return lengthOfValue(rest);
        }
        std::vector<std::string_view> items;
        const std::size_t arrayLength = forEachChild(rest, [&](std::string_view, std::string_view item) {
            if (items.size() == maxZones) {
                throw FileError(file_, "line " + std::to_string(lineOf(text_, item)),
                                "more " + std::string(key) + " than the limit of " + std::to_string(maxZones));
            }
            return items.emplace_back(item.substr(0, lengthOfValue(item))).size();
        });
        // A repeated key is refused once the root is read.
        if (!findLongArray(key)) {
            longArrays_.push_back({key, std::move(items)});
        }
        remainder.append(uncopied.substr(0, uncopied.size() - rest.size())).append("[]");
        uncopied = rest.substr(arrayLength);
        return arrayLength;
    });
    if (rootLength == 0) {
        throwSyntaxError(text_, file_, "not valid JSON");
    }
    remainder += uncopied;
    return remainder;
}

const JsonDocument::LongArray* JsonDocument::findLongArray(std::string_view key) const {
    const auto found = std::ranges::find(longArrays_, key, &LongArray::key);
    return found == longArrays_.end() ? nullptr : &*found;
}

simdjson::dom::element JsonDocument::parse(simdjson::dom::parser& parser, std::string_view json, bool isPadded) const {
    simdjson::dom::element element;
    const simdjson::error_code error = parser.parse(json.data(), json.size(), !isPadded).get(element);
    if (error == simdjson::MEMALLOC) {
        throw std::bad_alloc();
    }
    if (error) {
        throwSyntaxError(text_, file_, simdjson::error_message(error));
    }
    return element;
}

std::size_t JsonDocument::itemCount(const JsonNode& array) const {
    const LongArray* setAside = findLongArray(array.key_);
    return setAside ? setAside->items.size() : array.itemCount();
}

void JsonDocument::forEachItem(const JsonNode& array, const std::function<void(const JsonNode&)>& visit) const {
    const LongArray* setAside = findLongArray(array.key_);
    if (!setAside) {
        array.forEachItem(visit);
        return;
    }
    simdjson::dom::parser parser;
    limitNesting(parser, maxNesting - 2);
    std::size_t index = 0;
    for (const std::string_view item : setAside->items) {
        reportProgress(index, setAside->items.size());
        // The parser reads a little past its input, which the text after the item allows with no copy.
        const auto following = static_cast<std::size_t>(text_.data() + text_.size() - item.data()) - item.size();
        visit(JsonNode(array, parse(parser, item, following >= simdjson::SIMDJSON_PADDING), {}, index++));
    }
}

Value parseJson(std::string_view text, const std::filesystem::path& origin) {
    return refusingOverload(origin, [&] {
        try {
            return JsonDocument(text, origin).root().value();
        } catch (const FileError&) {
            // Such numbers are rare, so only text that was refused is searched for them.
            const std::optional<std::string> respelled = withLongNumbersRespelled(text);
            if (!respelled) {
                throw;
            }
            return JsonDocument(*respelled, origin).root().value();
        }
    });
}

} // namespace zonesmith
