#pragma once

#include "zonesmith/base/value.h"
#include "zonesmith/base/vec2.h"

#include <filesystem>
#include <functional>
#include <span>

namespace zonesmith {

class AtomicFile;

/// Whether an array or object takes one line, or a line for each child. Inside one line, everything is on it.
enum class Layout : std::uint8_t { Line, Block };

/// Writes JSON, and sees to commas and indents.
class JsonWriter {
public:
    /// With a `file`, the text goes there as it grows.
    explicit JsonWriter(AtomicFile* file = nullptr) : file_(file) {}

    JsonWriter& beginObject(Layout layout = Layout::Line) { return begin('{', '}', layout); }
    JsonWriter& beginArray(Layout layout = Layout::Line) { return begin('[', ']', layout); }
    JsonWriter& end();

    /// `name` must outlive the object.
    JsonWriter& key(std::string_view name);
    JsonWriter& text(std::string_view content);
    JsonWriter& texts(std::span<const std::string> items);
    JsonWriter& number(double amount);
    JsonWriter& boolean(bool truth) { return raw(truth ? "true" : "false"); }
    /// Held to the coordinate limits, so that what is saved always opens.
    JsonWriter& coordinate(double amount);
    /// As `[x, y]`.
    JsonWriter& point(Vec2 at);
    /// As `{"x": x, "y": y}`.
    JsonWriter& namedPoint(Vec2 at);
    JsonWriter& value(const Value& any);
    JsonWriter& object(const Object& members, Layout layout = Layout::Line);
    /// Adds to the open object those members whose keys it does not have yet.
    JsonWriter& unknown(const Object& members);

    // Members that are left out when they say nothing.
    JsonWriter& flag(std::string_view name, bool isSet) { return isSet ? key(name).boolean(true) : *this; }
    JsonWriter& textUnlessEmpty(std::string_view name, std::string_view content) {
        return content.empty() ? *this : key(name).text(content);
    }
    template <class Item, class Write>
    JsonWriter& listUnlessEmpty(std::string_view name, const std::vector<Item>& items, Write write) {
        if (items.empty()) {
            return *this;
        }
        key(name).beginArray(Layout::Block);
        for (const Item& item : items) {
            write(*this, item);
        }
        return end();
    }

    /// The text that has not gone to the file.
    [[nodiscard]] std::string take() { return std::move(out_); }

private:
    struct Open {
        char close = 0;
        Layout layout = Layout::Line;
        bool isEmpty = true;
        std::size_t firstKey = 0;
    };

    JsonWriter& begin(char open, char close, Layout layout);
    JsonWriter& raw(std::string_view json);
    void separate();
    void newLine();

    AtomicFile* file_;
    std::string out_;
    std::vector<Open> open_;
    std::vector<std::string_view> keys_; ///< Of all open objects.
    bool afterKey_ = false;
};

// The whole text of a file that `write` makes, in memory or atomically on disk.
[[nodiscard]] std::string formatJsonFile(const std::function<void(JsonWriter&)>& write);
void saveJsonFile(const std::filesystem::path& file, const std::function<void(JsonWriter&)>& write);

/// The start of some input, short and printable enough to quote in a message.
[[nodiscard]] std::string excerptOf(std::string_view input);

} // namespace zonesmith
