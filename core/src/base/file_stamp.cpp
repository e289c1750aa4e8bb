#include "zonesmith/base/file_stamp.h"

#include "windows_files.h"

namespace zonesmith {
namespace {

std::optional<std::int64_t> writeTimeOf(const std::filesystem::path& file) {
#ifdef _WIN32
    return windows::writeTimeOf(file);
#else
    std::error_code error;
    const auto ticks = static_cast<std::int64_t>(last_write_time(file, error).time_since_epoch().count());
    return error ? std::nullopt : std::optional(ticks);
#endif
}

} // namespace

std::string stampOfFile(const std::filesystem::path& file) {
    std::error_code error;
    if (!is_regular_file(file, error)) {
        return {};
    }
    const std::uintmax_t size = file_size(file, error);
    const std::optional<std::int64_t> time = writeTimeOf(file);
    return error || !time ? std::string() : std::to_string(size).append("@").append(std::to_string(*time));
}

} // namespace zonesmith
