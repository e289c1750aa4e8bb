#pragma once

#include "zonesmith/model/settings.h"

namespace zonesmith {

/// The names of the files that make up a loader.
[[nodiscard]] std::vector<std::string_view> loaderFileNames(Loader loader);

/// A file of resources/engines, as it was when the program was built. Throws FileError for any other name.
[[nodiscard]] std::string_view loaderText(std::string_view fileName);

} // namespace zonesmith
