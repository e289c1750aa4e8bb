#include "classes.h"

#include "attributes.h"
#include "class_files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/paths.h"

namespace zonesmith::tiled {
namespace {

/// Gathers definitions from several files. The first of a name stands.
class DefinitionReader {
public:
    DefinitionReader(LinkedFiles& files, bool asFirstEdition) : files_(&files), asFirstEdition_(asFirstEdition) {}

    /// False, with a warning, when it or the file that it names can't be read.
    bool read(const std::filesystem::path& file) {
        if (classes.byName.empty()) {
            classes.file = file;
        }
        try {
            // Before 1.9, a project kept its objects' classes in a file of their own.
            const std::string name = readOne(file);
            const std::string suffix = lowerCaseSuffix(pathFromUtf8(name));
            const bool isKnownKind = suffix == ".xml" || (suffix == ".json" && !asFirstEdition_);
            if (std::error_code ignored; isKnownKind && lowerCaseSuffix(file) != ".xml" &&
                                         std::filesystem::is_regular_file(pathBeside(file, name), ignored)) {
                readOne(pathBeside(file, name));
            }
            return true;
        } catch (const FileError& error) {
            files_->warn(error.what());
            return false;
        }
    }

    Classes classes;

private:
    /// Returns the name of a project's object types file.
    std::string readOne(const std::filesystem::path& file) {
        files_->noteRead(file);
        const std::string text = readTextFile(file);
        // Both of Tiled's exports in JSON are bare lists.
        if (!asFirstEdition_ && trimmed(text).starts_with('[')) {
            const Value list = parseJson(text, file);
            for (const Value& type : list.items()) {
                add(type, type["properties"].isNull() ? "members" : "properties", file);
            }
            return {};
        }
        const Value root = parseDocument(text, file);
        for (const Value& type : root["propertyTypes"].items()) {
            add(type, "members", file);
        }
        for (const Value& type : root["classes"].items()) {
            add(type, "properties", file);
        }
        return root["objectTypesFile"].text();
    }

    void add(const Value& type, std::string_view membersKey, const std::filesystem::path& file) {
        Array members = type[membersKey].items();
        if (!asFirstEdition_ && file.parent_path() != classes.file.parent_path()) {
            for (Value& member : members) {
                startPathFromMainFile(member, file);
            }
        }
        Object definition = type.members();
        definition.set("members", std::move(members));
        classes.byName.emplace(type["name"].text(), std::move(definition));
    }

    void startPathFromMainFile(Value& member, const std::filesystem::path& file) const {
        const std::string& name = member["value"].text();
        if (member["type"].text() == "file" && !name.empty() && !name.starts_with('/') &&
            name.find(':') == std::string::npos) {
            member.as<Object>()->set("value",
                                     utf8FromPath(relativePath(pathBeside(file, name), realFolderOf(classes.file))));
        }
    }

    LinkedFiles* files_;
    bool asFirstEdition_;
};

} // namespace

const Value& Classes::operator[](const std::string& name) const {
    static const Value none;
    const auto found = byName.find(name);
    return found == byName.end() ? none : found->second;
}

Classes findClasses(LinkedFiles& files, bool asFirstEdition) {
    DefinitionReader reader(files, asFirstEdition);
    const std::filesystem::path project =
        findProjectFile(files.mapFile(), asFirstEdition ? ProjectSearch::Above : ProjectSearch::AboveAndBeside);
    const bool isSound = project.empty() || reader.read(project);
    // An export may be stale, so a project that has classes of its own is the only word on them.
    const bool projectHasClasses = lowerCaseSuffix(project) == ".tiled-project" && !reader.classes.byName.empty();
    if (!asFirstEdition && isSound && !projectHasClasses) {
        for (const std::filesystem::path& file : findExportedTypes(files.mapFile())) {
            reader.read(file);
        }
    }
    return std::move(reader.classes);
}

} // namespace zonesmith::tiled
