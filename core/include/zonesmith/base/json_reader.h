#pragma once

#include "zonesmith/base/value.h"
#include "zonesmith/base/vec2.h"

#include <simdjson.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

// Strict reading of our own formats. Whatever is wrong throws a FileError with the line, the JSON path and the cause.

namespace zonesmith {

class JsonDocument;

/// A value and its place in a document. It must not outlive the node or reader that gave it.
class JsonNode {
public:
    [[noreturn]] void fail(std::string_view cause) const;
    /// Fails with "expected `what` but found" this value.
    [[noreturn]] void expected(std::string_view what) const;

    [[nodiscard]] const std::filesystem::path& file() const;
    [[nodiscard]] bool isObject() const { return element_.is_object(); }

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] double positive() const;
    [[nodiscard]] double between(double least, double most) const;
    [[nodiscard]] int whole(int least, int most) const;
    /// Within the coordinate limits, and 0 when tiny.
    [[nodiscard]] double coordinate() const;
    /// From `[x, y]`.
    [[nodiscard]] Vec2 point() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::vector<std::string> texts() const;
    /// The enumerator whose name this is, of `names` in the enum's order.
    template <class Choice> [[nodiscard]] Choice choice(std::span<const std::string_view> names) const {
        return static_cast<Choice>(placeAmong(names));
    }
    /// Absolute, from a path relative to the document's folder.
    [[nodiscard]] std::filesystem::path path() const;
    [[nodiscard]] Value value() const;
    [[nodiscard]] Object members() const;

    [[nodiscard]] std::size_t itemCount() const { return array().size(); }

    template <class Visit> void forEachItem(const Visit& visit) const {
        std::size_t index = 0;
        for (const simdjson::dom::element item : array()) {
            visit(JsonNode(*this, item, {}, index++));
        }
    }

    /// What `read` makes of each item.
    template <class Read> [[nodiscard]] auto list(Read read) const {
        std::vector<std::invoke_result_t<Read, const JsonNode&>> items;
        items.reserve(itemCount());
        forEachItem([&](const JsonNode& item) { items.push_back(std::invoke(read, item)); });
        return items;
    }

private:
    friend class JsonDocument;
    friend class ObjectReader;

    static constexpr std::size_t notAnItem = std::string_view::npos;

    JsonNode(const JsonDocument& document, simdjson::dom::element root) : document_(&document), element_(root) {}
    JsonNode(const JsonNode& parent, simdjson::dom::element element, std::string_view key,
             std::size_t index = notAnItem)
        : document_(parent.document_), parent_(&parent), element_(element), key_(key), index_(index) {}

    [[nodiscard]] simdjson::dom::array array() const;
    [[nodiscard]] simdjson::dom::object object() const;
    [[nodiscard]] std::size_t placeAmong(std::span<const std::string_view> names) const;
    void refuseRepeatedKeys() const;
    /// Appends this node's JSON path, and returns the document's text from the node on.
    std::string_view locate(std::string& jsonPath) const;

    const JsonDocument* document_;
    const JsonNode* parent_ = nullptr;
    simdjson::dom::element element_;
    std::string_view key_;
    std::size_t index_ = notAnItem;
};

/// Reads an object key by key, and remembers the keys that nobody asked for.
class ObjectReader {
public:
    explicit ObjectReader(const JsonNode& node);
    ObjectReader(const ObjectReader&) = delete;
    ObjectReader& operator=(const ObjectReader&) = delete;

    [[nodiscard]] const JsonNode& node() const { return node_; }

    /// A key that is null counts as missing.
    std::optional<JsonNode> optional(std::string_view key);
    JsonNode required(std::string_view key);

    /// Sets `target` to `read(node, arguments...)` when the key is there.
    template <class T, class Read, class... Arguments>
    void read(std::string_view key, T& target, Read reader, const Arguments&... arguments) {
        if (const auto member = optional(key)) {
            target = std::invoke(reader, *member, arguments...);
        }
    }

    /// Sets `target` to what `reader` makes of each item, when the key is there.
    template <class T, class Read> void readList(std::string_view key, T& target, Read reader) {
        if (const auto member = optional(key)) {
            target = member->list(reader);
        }
    }

    /// The members not read so far, in file order.
    [[nodiscard]] Object unknown() const;

private:
    JsonNode node_;
    std::vector<simdjson::dom::key_value_pair> unread_;
};

/// JSON text, parsed. Its long top-level arrays are parsed an item at a time, so that memory holds little but the text.
class JsonDocument {
public:
    /// `text` must outlive the document. The arrays under `longKeys` look empty from `root`.
    JsonDocument(std::string_view text, std::filesystem::path file,
                 std::initializer_list<std::string_view> longKeys = {});
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    [[nodiscard]] JsonNode root() const { return {*this, root_}; }

    /// `array` is the member of the root under one of the long keys.
    [[nodiscard]] std::size_t itemCount(const JsonNode& array) const;
    void forEachItem(const JsonNode& array, const std::function<void(const JsonNode&)>& visit) const;

private:
    friend class JsonNode;

    struct LongArray {
        std::string_view key;
        std::vector<std::string_view> items;
    };

    /// The text with the long arrays emptied.
    std::string setAsideLongArrays(std::initializer_list<std::string_view> keys);
    [[nodiscard]] const LongArray* findLongArray(std::string_view key) const;
    simdjson::dom::element parse(simdjson::dom::parser& parser, std::string_view json, bool isPadded) const;

    std::string_view text_;
    std::filesystem::path file_;
    std::vector<LongArray> longArrays_;
    simdjson::dom::parser parser_;
    simdjson::dom::element root_;
};

} // namespace zonesmith
