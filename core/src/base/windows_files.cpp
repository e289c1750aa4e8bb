#include "windows_files.h"

#ifdef _WIN32

#include <windows.h>

namespace zonesmith::windows {

std::filesystem::path asSpelledOnDisk(const std::filesystem::path& path) {
    std::wstring root = path.root_path().native();
    CharUpperW(root.data());
    std::filesystem::path spelled = root;
    for (const std::filesystem::path& step : path.relative_path()) {
        WIN32_FIND_DATAW found{};
        const bool isPlainName = step != ".." && step.native().find_first_of(L"*?") == std::wstring::npos;
        HANDLE search = isPlainName ? FindFirstFileW((spelled / step).c_str(), &found) : INVALID_HANDLE_VALUE;
        if (search == INVALID_HANDLE_VALUE) {
            spelled /= step;
        } else {
            spelled /= found.cFileName;
            FindClose(search);
        }
    }
    return spelled;
}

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
