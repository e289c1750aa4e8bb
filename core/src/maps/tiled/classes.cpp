#include "classes.h"

#include "attributes.h"
#include "zonesmith/base/paths.h"

namespace zonesmith::tiled {
namespace {

std::filesystem::path definitionsIn(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> projects;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        // macOS leaves "._" files beside the real ones on foreign disks.
        if (std::error_code ignored; entry->path().extension() == ".tiled-project" && entry->is_regular_file(ignored) &&
                                     !utf8FromPath(entry->path().filename()).starts_with("._")) {
            projects.insert(entry->path());
        }
    }
    if (!projects.empty()) {
        return *projects.begin();
    }
    const std::filesystem::path old = folder / "objecttypes.xml";
    return std::filesystem::is_regular_file(old, error) ? old : std::filesystem::path{};
}

void readDefinitions(Classes& classes, const std::filesystem::path& file, LinkedFiles& files) {
    files.noteRead(file);
    const Value root = parseDocument(readTextFile(file), file);
    for (const Value& type : root["propertyTypes"].items()) {
        classes.byName.emplace(type["name"].text(), type);
    }
    for (const Value& type : root["classes"].items()) {
        Object definition = type.members();
        definition.set("members", type["properties"]);
        classes.byName.emplace(type["name"].text(), std::move(definition));
    }
    // Before 1.9, a project kept its objects' classes in a file of their own.
    if (const std::string& name = root["objectTypesFile"].text();
        name.ends_with(".xml") && file.extension() != ".xml") {
        if (std::error_code ignored; std::filesystem::is_regular_file(pathBeside(file, name), ignored)) {
            readDefinitions(classes, pathBeside(file, name), files);
        }
    }
}

} // namespace

const Value& Classes::operator[](const std::string& name) const {
    static const Value none;
    const auto found = byName.find(name);
    return found == byName.end() ? none : found->second;
}

Classes findClasses(LinkedFiles& files) {
    Classes classes;
    std::error_code ignored;
    // A project may lie above the map's real folder, or above a link to it.
    const std::filesystem::path spelled = normalPath(std::filesystem::absolute(files.mapFile(), ignored));
    for (std::filesystem::path place : {realFolderOf(spelled) / spelled.filename(), spelled}) {
        while (classes.file.empty() && place.has_relative_path()) {
            place = place.parent_path();
            classes.file = definitionsIn(place);
        }
    }
    try {
        if (!classes.file.empty()) {
            readDefinitions(classes, classes.file, files);
        }
    } catch (const FileError& error) {
        files.warn(error.what());
    }
    return classes;
}

} // namespace zonesmith::tiled
