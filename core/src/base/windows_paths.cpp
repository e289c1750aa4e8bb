#include "zonesmith/base/paths.h"

#ifdef _WIN32

#include <algorithm>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

// MinGW's std::filesystem takes \\server\share\a for \server\share\a on the present drive, so a share is kept apart.

namespace zonesmith {
namespace {

namespace fs = std::filesystem;

/// "\\server\share" or "C:", and the rest.
struct RootedPath {
    std::wstring root;
    fs::path rest;

    explicit RootedPath(fs::path path) {
        const std::wstring& text = path.make_preferred().native();
        std::size_t end = path.root_name().native().size();
        if (text.starts_with(L"\\\\")) {
            const std::size_t afterServer = std::min(text.find(L'\\', 2), text.size());
            end = std::min(text.find(L'\\', afterServer + 1), text.size());
        }
        root = text.substr(0, end);
        rest = text.substr(end);
    }

    [[nodiscard]] bool isOnShare() const { return root.starts_with(L"\\\\"); }
    [[nodiscard]] bool hasRootOf(const RootedPath& other) const {
        return CompareStringOrdinal(root.c_str(), -1, other.root.c_str(), -1, TRUE) == CSTR_EQUAL;
    }
};

/// With a long name for a short one, and each letter in its true case.
fs::path spellingOnDisk(const fs::path& folder, const fs::path& name) {
    WIN32_FIND_DATAW found{};
    const bool isPattern = name.native().find_first_of(L"*?") != std::wstring::npos;
    HANDLE search = isPattern ? INVALID_HANDLE_VALUE : FindFirstFileW((folder / name).c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        return name;
    }
    FindClose(search);
    return found.cFileName;
}

} // namespace

fs::path absolutePath(const fs::path& path) {
    std::error_code error;
    const fs::path whole = RootedPath(path).isOnShare() ? path : fs::absolute(path.empty() ? "." : path, error);
    return error ? path : whole;
}

fs::path normalPath(const fs::path& path) {
    const RootedPath rooted(path);
    return rooted.root + rooted.rest.lexically_normal().native();
}

fs::path realPath(const fs::path& path) {
    RootedPath whole(normalPath(absolutePath(path)));
    if (!whole.isOnShare()) {
        CharUpperW(whole.root.data());
    }
    fs::path real = whole.root + L'\\';
    for (const fs::path& step : whole.rest.relative_path()) {
        if (!step.empty()) {
            real /= spellingOnDisk(real, step);
        }
    }
    return real;
}

fs::path pathFrom(const fs::path& folder, const fs::path& path) {
    return normalPath(RootedPath(path).isOnShare() ? path : folder / path);
}

fs::path relativePath(const fs::path& path, const fs::path& folder) {
    fs::path whole = normalPath(absolutePath(path));
    const RootedPath start(realPath(folder));
    const RootedPath real(realPath(whole));
    if (!real.hasRootOf(start)) {
        return whole;
    }
    // Where they run together the disk's spelling counts, and from where they part the one that was given.
    const auto parting = std::mismatch(real.rest.begin(), real.rest.end(), start.rest.begin(), start.rest.end()).first;
    const RootedPath given(whole);
    fs::path respelled;
    auto realStep = real.rest.begin();
    for (const fs::path& step : given.rest) {
        respelled /= realStep == parting ? step : *realStep++;
    }
    return respelled.lexically_proximate(start.rest);
}

} // namespace zonesmith

#endif
