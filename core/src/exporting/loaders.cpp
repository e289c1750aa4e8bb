#include "zonesmith/exporting/loaders.h"

#include "zonesmith/base/files.h"

namespace zonesmith {
namespace {

#include "embedded_loaders.inc"

} // namespace

std::vector<std::string_view> loaderFileNames(Loader loader) {
    switch (loader) {
    case Loader::JavaScript: return {"zonesmith.js", "zonesmith.d.ts"};
    case Loader::CSharp: return {"Zonesmith.cs"};
    case Loader::Lua: return {"zonesmith.lua"};
    case Loader::None: break;
    }
    return {};
}

std::string_view loaderText(std::string_view fileName) {
    for (const auto& [name, text] : embeddedFiles) {
        if (name == fileName) {
            return text;
        }
    }
    throw FileError(pathFromUtf8(fileName), "", "this program was built without that loader");
}

} // namespace zonesmith
