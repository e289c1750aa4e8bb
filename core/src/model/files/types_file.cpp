#include "zonesmith/model/types_file.h"

#include "types_json.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/model/types_merge.h"

#include <limits>

namespace zonesmith {
namespace {

constexpr std::string_view typesFormat = "zonesmith-types";
constexpr int typesVersion = 1;

SharedTypes readSharedTypes(const std::filesystem::path& file) {
    // The path comes from a level, and a pipe or a device would never finish.
    if (std::error_code absent; std::filesystem::is_other(file, absent)) {
        throw FileError(file, "", "this is not an ordinary file");
    }
    const std::string text = readTextFile(file);
    const JsonDocument document(text, file);
    ObjectReader root(document.root());
    if (const JsonNode format = root.required("format"); format.text() != typesFormat) {
        format.expected(R"("zonesmith-types")");
    }
    if (const JsonNode version = root.required("version");
        version.whole(1, std::numeric_limits<int>::max()) > typesVersion) {
        version.fail("the file is from a newer version of Zonesmith");
    }
    SharedTypes shared{.file = file, .types = readTypeList(root.required("types"))};
    shared.unknown = root.unknown();
    return shared;
}

void mergeIntoFile(const SharedTypes& shared, const TypeList& original, bool refusesClash) {
    if (!shared.error.empty()) {
        return;
    }
    SharedTypes merged = shared;
    if (std::error_code absent; std::filesystem::exists(shared.file, absent)) {
        if (shared.types == original) {
            return;
        }
        merged = refusingOverload(shared.file, [&] { return readSharedTypes(shared.file); });
        const TypeList yielding = mergeTypes(original, shared.types, merged.types, TypesSide::Theirs);
        merged.types = mergeTypes(original, shared.types, merged.types, TypesSide::Mine);
        if (const auto clashes = typeDifferences(merged.types, yielding); refusesClash && !clashes.empty()) {
            throw FileError(shared.file, "", "it has changed where you edited it: " + clashes.front());
        }
    }
    writeFileAtomically(shared.file, formatSharedTypes(merged));
}

} // namespace

std::string formatSharedTypes(const SharedTypes& shared) {
    return formatJsonFile([&](JsonWriter& out) {
        out.beginObject(Layout::Block).key("format").text(typesFormat).key("version").number(typesVersion);
        writeTypeList(out.key("types"), shared.types);
        out.unknown(shared.unknown).end();
    });
}

SharedTypes loadSharedTypes(const std::filesystem::path& file) {
    try {
        return refusingOverload(file, [&] { return readSharedTypes(file); });
    } catch (const FileError& error) {
        return {.file = file, .error = error.what()};
    }
}

void saveSharedTypes(const SharedTypes& shared, const std::vector<ZoneType>& original) {
    mergeIntoFile(shared, original, false);
}

void saveSharedTypesUnlessClash(const SharedTypes& shared, const std::vector<ZoneType>& original) {
    mergeIntoFile(shared, original, true);
}

std::string sharedTypesWarning(const Settings& settings) {
    if (!settings.sharedTypes || settings.sharedTypes->error.empty()) {
        return {};
    }
    return "The shared types could not be read, so their fields and defaults are missing. " +
           settings.sharedTypes->error;
}

} // namespace zonesmith
