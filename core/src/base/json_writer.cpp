#include "zonesmith/base/json_writer.h"

#include "atomic_file.h"
#include "zonesmith/base/json.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace zonesmith {
namespace {

/// Holds any number, and a point with its punctuation.
using NumberBuffer = std::array<char, 96>;
constexpr std::ptrdiff_t longestNumber = 32;

char* putText(char* at, std::string_view text) { return std::copy(text.begin(), text.end(), at); }

char* putNumber(char* at, double value) {
    if (!std::isfinite(value)) {
        return putText(at, "null");
    }
    const double size = std::abs(value);
    // Most coordinates are whole thousandths. With at most 15 digits, such a decimal is the shortest exact form.
    if (size < 1e12) {
        const auto thousandths = static_cast<std::int64_t>(std::rint(size * 1000));
        if (static_cast<double>(thousandths) / 1000 == size) {
            at = putText(at, value < 0 ? "-" : "");
            at = std::to_chars(at, at + longestNumber, thousandths / 1000).ptr;
            std::int64_t fraction = thousandths % 1000;
            at = putText(at, fraction != 0 ? "." : "");
            for (; fraction != 0; fraction = fraction % 100 * 10) {
                *at++ = static_cast<char>('0' + fraction / 100);
            }
            return at;
        }
    }
    const bool plain = size >= 1e-6 && size < 1e15;
    return std::to_chars(at, at + longestNumber, value,
                         plain ? std::chars_format::fixed : std::chars_format::scientific)
        .ptr;
}

double withinLimits(double coordinate) {
    return std::isnan(coordinate) ? 0 : std::clamp(coordinate, -maxCoordinate, maxCoordinate);
}

bool isControl(char letter) { return static_cast<unsigned char>(letter) < 0x20; }

void appendEscape(std::string& out, char letter) {
    constexpr std::string_view special = "\"\\\n\r\t\b\f";
    constexpr std::string_view hex = "0123456789abcdef";
    out += '\\';
    if (const std::size_t known = special.find(letter); known != std::string_view::npos) {
        out += "\"\\nrtbf"[known];
    } else {
        const auto code = static_cast<unsigned char>(letter);
        out.append("u00").append({hex[code / 16U], hex[code % 16U]});
    }
}

void appendQuoted(std::string& out, std::string_view text) {
    out += '"';
    std::size_t plainFrom = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' || text[at] == '\\' || isControl(text[at])) {
            out += text.substr(plainFrom, at - plainFrom);
            appendEscape(out, text[at]);
            plainFrom = at + 1;
        }
    }
    out += text.substr(plainFrom);
    out += '"';
}

} // namespace

void JsonWriter::newLine() {
    constexpr std::size_t chunkBytes = std::size_t{1} << 18;
    if (file_ && out_.size() >= chunkBytes) {
        file_->write(out_);
        out_.clear();
    }
    out_ += '\n';
    out_.append(2 * open_.size(), ' ');
}

void JsonWriter::separate() {
    if (std::exchange(afterKey_, false) || open_.empty()) {
        return;
    }
    const bool first = std::exchange(open_.back().isEmpty, false);
    if (!first) {
        out_ += ',';
    }
    if (open_.back().layout == Layout::Block) {
        newLine();
    } else if (!first) {
        out_ += ' ';
    }
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    separate();
    out_ += json;
    return *this;
}

JsonWriter& JsonWriter::begin(char open, char close, Layout layout) {
    separate();
    out_ += open;
    const bool onOneLine = !open_.empty() && open_.back().layout == Layout::Line;
    open_.push_back({close, onOneLine ? Layout::Line : layout, true, keys_.size()});
    return *this;
}

JsonWriter& JsonWriter::end() {
    const Open closed = open_.back();
    open_.pop_back();
    keys_.resize(closed.firstKey);
    if (closed.layout == Layout::Block && !closed.isEmpty) {
        newLine();
    }
    out_ += closed.close;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    out_ += ':';
    out_ += ' ';
    keys_.push_back(name);
    afterKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::text(std::string_view content) {
    separate();
    appendQuoted(out_, content);
    return *this;
}

JsonWriter& JsonWriter::texts(std::span<const std::string> items) {
    beginArray();
    for (const std::string& item : items) {
        text(item);
    }
    return end();
}

JsonWriter& JsonWriter::number(double amount) {
    NumberBuffer buffer;
    return raw({buffer.data(), putNumber(buffer.data(), amount)});
}

JsonWriter& JsonWriter::coordinate(double amount) { return number(withinLimits(amount)); }

JsonWriter& JsonWriter::point(Vec2 at) {
    NumberBuffer buffer;
    char* next = putNumber(putText(buffer.data(), "["), withinLimits(at.x));
    next = putNumber(putText(next, ", "), withinLimits(at.y));
    return raw({buffer.data(), putText(next, "]")});
}

JsonWriter& JsonWriter::namedPoint(Vec2 at) {
    NumberBuffer buffer;
    char* next = putNumber(putText(buffer.data(), R"({"x": )"), at.x);
    next = putNumber(putText(next, R"(, "y": )"), at.y);
    return raw({buffer.data(), putText(next, "}")});
}

JsonWriter& JsonWriter::value(const Value& any) {
    if (const auto* items = any.as<Array>()) {
        beginArray();
        for (const Value& item : *items) {
            value(item);
        }
        return end();
    }
    if (const auto* members = any.as<Object>()) {
        return object(*members);
    }
    if (const auto* content = any.as<std::string>()) {
        return text(*content);
    }
    if (const auto* whole = any.as<std::int64_t>()) {
        return raw(std::to_string(*whole));
    }
    if (const auto* large = any.as<std::uint64_t>()) {
        return raw(std::to_string(*large));
    }
    if (const auto* amount = any.as<double>()) {
        return number(*amount);
    }
    return any.isNull() ? raw("null") : boolean(any.boolean());
}

JsonWriter& JsonWriter::object(const Object& members, Layout layout) {
    return beginObject(layout).unknown(members).end();
}

JsonWriter& JsonWriter::unknown(const Object& members) {
    const auto first = static_cast<std::ptrdiff_t>(open_.back().firstKey);
    const std::ptrdiff_t last = std::ssize(keys_);
    for (const Member& member : members) {
        if (std::count(keys_.begin() + first, keys_.begin() + last, member.name) == 0) {
            key(member.name).value(member.value);
        }
    }
    return *this;
}

std::string formatJsonFile(const std::function<void(JsonWriter&)>& write) {
    JsonWriter writer;
    write(writer);
    return writer.take() + '\n';
}

void saveJsonFile(const std::filesystem::path& file, const std::function<void(JsonWriter&)>& write) {
    AtomicFile output(file);
    JsonWriter writer(&output);
    write(writer);
    output.write(writer.take() + '\n');
    output.commit();
}

std::string excerptOf(std::string_view input) {
    std::size_t size = std::min<std::size_t>(input.size(), 40);
    // Never inside a UTF-8 sequence.
    while (size > 0 && size < input.size() && (static_cast<unsigned char>(input[size]) & 0xC0U) == 0x80) {
        --size;
    }
    std::string excerpt(input.substr(0, size));
    std::ranges::replace_if(excerpt, isControl, '?');
    return size < input.size() ? excerpt + "..." : excerpt;
}

std::string toJson(const Value& value) { return JsonWriter().value(value).take(); }

std::string formatNumber(double value) {
    NumberBuffer buffer;
    return {buffer.data(), putNumber(buffer.data(), value)};
}

} // namespace zonesmith
