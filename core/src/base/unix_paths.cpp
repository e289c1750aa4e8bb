#include "zonesmith/base/paths.h"

#include <algorithm>

#ifndef _WIN32

namespace zonesmith {
namespace {

bool isLink(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::is_symlink(path, absent);
}

bool isThere(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::exists(path, absent);
}

} // namespace

std::filesystem::path absolutePath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path.empty() ? "." : path, error);
    return error ? path : whole;
}

std::filesystem::path realPath(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path real = std::filesystem::weakly_canonical(absolutePath(path), error);
    if (error) {
        real = absolutePath(path).lexically_normal();
    }
    return real.has_filename() ? real : real.parent_path();
}

std::filesystem::path normalPath(const std::filesystem::path& path) {
    std::filesystem::path walked;
    for (auto step = path.begin(); step != path.end(); ++step) {
        const bool goesUp = *step == ".." && walked.has_filename() && walked.filename() != "..";
        if (goesUp && isThere(walked)) {
            walked = (isLink(walked) ? realPath(walked) : walked).parent_path();
        } else if (goesUp) {
            std::for_each(step, path.end(), [&](const std::filesystem::path& rest) { walked /= rest; });
            break;
        } else if (*step != ".") {
            walked /= *step;
        }
    }
    return walked.empty() ? path.lexically_normal() : walked.lexically_normal();
}

std::filesystem::path pathFrom(const std::filesystem::path& folder, const std::filesystem::path& path) {
    return normalPath(folder / path);
}

std::filesystem::path relativePath(const std::filesystem::path& path, const std::filesystem::path& folder) {
    const std::filesystem::path start = realPath(folder);
    const std::filesystem::path whole = normalPath(absolutePath(path));
    // They part at the deepest folder on the way to `path` that really is, or holds, the start.
    std::filesystem::path respelled = whole;
    std::filesystem::path parting;
    std::filesystem::path walked = whole.root_path();
    for (const std::filesystem::path& step : whole.relative_path()) {
        walked /= step;
        if (!isThere(walked)) {
            break;
        }
        const std::filesystem::path real = realPath(walked);
        const bool holdsStart = std::mismatch(real.begin(), real.end(), start.begin(), start.end()).first == real.end();
        if (holdsStart && real.native().size() > parting.native().size()) {
            parting = real;
            respelled = (real / whole.lexically_relative(walked)).lexically_normal();
        }
    }
    return respelled.lexically_proximate(start);
}

} // namespace zonesmith

#endif
