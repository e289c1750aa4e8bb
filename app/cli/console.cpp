#include "console.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/stream.h"

#include <iostream>

namespace zonesmith::cli {

std::string printable(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string shown;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20 || byte == 0x7F) {
            shown += {'\\', 'x', hexDigits[byte / 16U], hexDigits[byte % 16U]};
        } else {
            shown += letter;
        }
    }
    return shown;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string shownPath(const std::filesystem::path& file) {
    static const std::filesystem::path here = std::filesystem::current_path();
    const std::filesystem::path relative = file.lexically_proximate(here);
    return utf8FromPath(relative.empty() || *relative.begin() == ".." ? file : relative);
}

void report(std::string_view message) { std::cerr << "zonesmith-cli: " + printable(message) + '\n'; }

PointTable readPoints(const std::string& argument, const LogOptions& options) {
    const bool isPiped = argument == "-";
    const std::string name = isPiped ? "standard input" : argument;
    const std::filesystem::path origin = pathFromUtf8(name);
    PointTable table =
        parsePointLog(isPiped ? readTextStream(std::cin, origin) : readTextFile(origin), origin, options);
    for (const std::string& note : table.notes) {
        report(std::string(name).append(": warning: ").append(note));
    }
    return table;
}

void finishOutput() {
    if (!std::cout.flush()) {
        throw FileError("standard output", "", "can't be written");
    }
}

} // namespace zonesmith::cli
