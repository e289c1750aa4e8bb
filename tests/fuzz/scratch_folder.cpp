#include "scratch_folder.h"

#include "zonesmith/base/text.h"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <random>

namespace zonesmith::fuzz {
namespace {

bool endsWithOpeningQuote(std::string_view text) {
    if (!text.ends_with('"') && !text.ends_with('\'')) {
        return false;
    }
    text.remove_suffix(1);
    const std::size_t last = text.find_last_not_of(" \t\r\n");
    return last != std::string_view::npos && (text[last] == '=' || text[last] == ':');
}

bool mightLeaveFolder(std::string_view text) {
    // Numeric escapes could spell a dot or a slash.
    for (const std::string_view banned : {"..", "\\u", "&#"}) {
        if (text.find(banned) != std::string_view::npos) {
            return true;
        }
    }
    for (std::size_t at = text.find_first_of("/\\"); at != std::string_view::npos;
         at = text.find_first_of("/\\", at + 1)) {
        const char before = at == 0 ? ' ' : text[at - 1];
        const bool isInsideValue = std::isalnum(static_cast<unsigned char>(before)) != 0 ||
                                   std::string_view("<+/\\").find(before) != std::string_view::npos;
        const bool endsTag = text.substr(at).starts_with("/>") && !endsWithOpeningQuote(text.substr(0, at));
        if (!isInsideValue && !endsTag) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string_view takePart(std::string_view& bytes) {
    constexpr std::string_view cut = "\n--8<--\n";
    const std::string_view part = bytes.substr(0, bytes.find(cut));
    bytes.remove_prefix(std::min(bytes.size(), part.size() + cut.size()));
    return part;
}

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do {
        path_ = std::filesystem::temp_directory_path() / ("zonesmith-fuzz-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

bool ScratchFolder::fill(std::string_view bytes) const {
    // The project is written even when empty: the search for one would otherwise go on in the folders above.
    for (const char* name : {"map", "a", "b", "game.tiled-project"}) {
        const std::string_view part = takePart(bytes);
        if (mightLeaveFolder(decodeText(std::string(part)))) {
            return false;
        }
        std::ofstream stream(path_ / name, std::ios::binary);
        stream.exceptions(std::ios::failbit | std::ios::badbit);
        stream << part << std::flush;
    }
    return true;
}

} // namespace zonesmith::fuzz
