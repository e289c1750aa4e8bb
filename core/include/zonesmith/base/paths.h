#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Paths that one file gives to another. They start from the folder that the file really is in, so they lead to the
// same place whichever symbolic link the file was reached by. None of the files need exist. On Windows no link is
// followed.

namespace zonesmith {

/// Like `lexically_normal`, but ".." after a link leaves the link's target. Other links stay as they are spelled.
[[nodiscard]] std::filesystem::path normalPath(const std::filesystem::path& path);

/// Use this and not `absolute`, which with MinGW loses the server of a network path.
[[nodiscard]] std::filesystem::path absolutePath(const std::filesystem::path& path);

/// Absolute, through no link, and with no slash at its end. On Windows, in the case that it has on disk.
[[nodiscard]] std::filesystem::path realPath(const std::filesystem::path& path);

/// Where `path` leads from `folder`, as a normal path.
[[nodiscard]] std::filesystem::path pathFrom(const std::filesystem::path& folder, const std::filesystem::path& path);

/// Absolute, and through no link. A link that is `file` itself is not followed. For an empty path, the working folder.
[[nodiscard]] std::filesystem::path realFolderOf(const std::filesystem::path& file);

/// Where `name`, with slashes of either kind, leads from the file `holder`.
[[nodiscard]] std::filesystem::path pathBeside(const std::filesystem::path& holder, std::string_view name);

/// The way from `folder` to `path`. Links stay as they are spelled once the two have parted. On another Windows drive
/// or share there is no way, and this gives the absolute path.
[[nodiscard]] std::filesystem::path relativePath(const std::filesystem::path& path,
                                                 const std::filesystem::path& folder);

/// With its dot. A suffix means the same in any case, on every system.
[[nodiscard]] std::string lowerCaseSuffix(const std::filesystem::path& file);

} // namespace zonesmith
