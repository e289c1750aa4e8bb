#pragma once

#include <filesystem>
#include <string_view>

namespace zonesmith {

/// For text that the parser refused, which it does without saying where: throws a FileError with the line, the JSON
/// path and the cause of the first mistake, or with `otherwise` when there is none.
[[noreturn]] void throwSyntaxError(std::string_view text, const std::filesystem::path& file,
                                   std::string_view otherwise);

} // namespace zonesmith
