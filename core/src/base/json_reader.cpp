#include "zonesmith/base/json_reader.h"

#include "json_outline.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/base/stored_path.h"

#include <algorithm>
#include <unordered_set>

namespace zonesmith {

std::string_view JsonNode::locate(std::string& jsonPath) const {
    if (!parent_) {
        return startOfJson(document_->text_);
    }
    const std::string_view outer = parent_->locate(jsonPath);
    if (index_ == notAnItem) {
        jsonPath.append(jsonPath.empty() ? "" : ".").append(key_);
    } else {
        jsonPath.append("[").append(std::to_string(index_)).append("]");
    }
    const std::string_view own = findChild(outer, key_, index_);
    return own.empty() ? outer : own;
}

void JsonNode::fail(std::string_view cause) const {
    std::string jsonPath;
    const std::string line = "line " + std::to_string(lineOf(document_->text_, locate(jsonPath)));
    throw FileError(file(), jsonPath.empty() ? line : line + ", " + jsonPath, cause);
}

void JsonNode::expected(std::string_view what) const {
    fail("expected " + std::string(what) + " but found " + excerptOf(simdjson::minify(element_)));
}

const std::filesystem::path& JsonNode::file() const { return document_->file_; }

bool JsonNode::boolean() const {
    bool held = false;
    if (element_.get(held)) {
        expected("true or false");
    }
    return held;
}

double JsonNode::number() const {
    double held = 0;
    if (element_.get(held)) {
        expected("a number");
    }
    return held;
}

double JsonNode::positive() const {
    if (number() <= 0) {
        expected("a number above 0");
    }
    return number();
}

double JsonNode::between(double least, double most) const {
    const double held = number();
    if (held < least || held > most) {
        expected("a number from " + formatNumber(least) + " to " + formatNumber(most));
    }
    return held;
}

int JsonNode::whole(int least, int most) const {
    if (number() != std::floor(number())) {
        expected("a whole number");
    }
    return static_cast<int>(between(least, most));
}

double JsonNode::coordinate() const { return flushTiny(between(-maxCoordinate, maxCoordinate)); }

Vec2 JsonNode::point() const {
    simdjson::dom::array pair;
    if (element_.get(pair) || pair.size() != 2) {
        expected("a point as [x, y]");
    }
    auto item = pair.begin();
    const double x = JsonNode(*this, *item, {}, 0).coordinate();
    return {x, JsonNode(*this, *++item, {}, 1).coordinate()};
}

std::string_view JsonNode::text() const {
    std::string_view held;
    if (element_.get(held)) {
        expected("a string");
    }
    return held;
}

std::vector<std::string> JsonNode::texts() const {
    return list([](const JsonNode& item) { return std::string(item.text()); });
}

std::filesystem::path JsonNode::path() const { return pathFromStored(text(), file()); }

Value JsonNode::value() const {
    using Type = simdjson::dom::element_type;
    switch (element_.type()) {
    case Type::ARRAY: return list(&JsonNode::value);
    case Type::OBJECT: return members();
    case Type::INT64: return element_.get_int64().value_unsafe();
    case Type::UINT64: return element_.get_uint64().value_unsafe();
    case Type::DOUBLE: return number();
    case Type::STRING: return std::string(text());
    case Type::BOOL: return boolean();
    default: return {};
    }
}

Object JsonNode::members() const {
    refuseRepeatedKeys();
    Object all;
    for (const simdjson::dom::key_value_pair member : object()) {
        all.append(std::string(member.key), JsonNode(*this, member.value, member.key).value());
    }
    return all;
}

simdjson::dom::array JsonNode::array() const {
    simdjson::dom::array held;
    if (element_.get(held)) {
        expected("an array");
    }
    return held;
}

simdjson::dom::object JsonNode::object() const {
    simdjson::dom::object held;
    if (element_.get(held)) {
        expected("an object");
    }
    return held;
}

// Keeping either value would silently lose the other, and a careless merge leaves just such pairs.
void JsonNode::refuseRepeatedKeys() const {
    constexpr std::size_t fewKeys = 16;
    const simdjson::dom::object all = object();
    std::unordered_set<std::string_view> seen;
    for (auto member = all.begin(); member != all.end(); ++member) {
        bool repeated = false;
        if (all.size() > fewKeys) {
            repeated = !seen.insert(member.key()).second;
        } else {
            for (auto earlier = all.begin(); earlier != member && !repeated; ++earlier) {
                repeated = earlier.key_equals(member.key());
            }
        }
        if (repeated) {
            fail("the key \"" + excerptOf(member.key()) + "\" appears twice in this object");
        }
    }
}

ObjectReader::ObjectReader(const JsonNode& node) : node_(node) {
    node_.refuseRepeatedKeys();
    unread_.reserve(node_.object().size());
    for (const simdjson::dom::key_value_pair member : node_.object()) {
        unread_.push_back(member);
    }
}

std::optional<JsonNode> ObjectReader::optional(std::string_view key) {
    const auto found = std::ranges::find(unread_, key, &simdjson::dom::key_value_pair::key);
    if (found == unread_.end()) {
        return std::nullopt;
    }
    const JsonNode member(node_, found->value, found->key);
    unread_.erase(found);
    return member.element_.is_null() ? std::nullopt : std::optional(member);
}

JsonNode ObjectReader::required(std::string_view key) {
    const std::optional<JsonNode> member = optional(key);
    if (!member) {
        node_.fail("\"" + std::string(key) + "\" is missing");
    }
    return *member;
}

Object ObjectReader::unknown() const {
    Object rest;
    for (const simdjson::dom::key_value_pair& member : unread_) {
        rest.append(std::string(member.key), JsonNode(node_, member.value, member.key).value());
    }
    return rest;
}

} // namespace zonesmith
