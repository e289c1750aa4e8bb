#include "console.h"

#include "zonesmith/authoring/points/point_list.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/stream.h"

#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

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

void report(std::string_view message) { std::cerr << "zonesmith-cli: " + printable(message) + '\n'; }

std::vector<Vec2> readPoints(const std::string& argument) {
    if (argument != "-") {
        return loadPointList(pathFromUtf8(argument));
    }
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    return parsePointList(readTextStream(std::cin, "standard input"), "standard input");
}

void finishOutput() {
    if (!std::cout.flush()) {
        throw FileError("standard output", "", "can't be written");
    }
}

} // namespace zonesmith::cli
