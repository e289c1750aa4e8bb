#include "windows_files.h"

#ifdef _WIN32

#include <windows.h>

namespace zonesmith::windows {

std::optional<std::int64_t> writeTimeOf(const std::filesystem::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA about{};
    if (!GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &about)) {
        return std::nullopt;
    }
    return std::int64_t{about.ftLastWriteTime.dwHighDateTime} << 32 | about.ftLastWriteTime.dwLowDateTime;
}

std::error_code replace(const std::filesystem::path& target, const std::filesystem::path& with) {
    constexpr DWORD pauseMilliseconds = 25;
    constexpr int mostTries = 80;
    for (int tries = 0; tries < mostTries; ++tries) {
        if (MoveFileExW(with.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return {};
        }
        if (const DWORD error = GetLastError(); error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) {
            return {static_cast<int>(error), std::system_category()};
        }
        Sleep(pauseMilliseconds);
    }
    return std::make_error_code(std::errc::device_or_resource_busy);
}

} // namespace zonesmith::windows

#endif
