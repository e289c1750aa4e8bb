#pragma once

#include "zonesmith/maps/map.h"

#include <set>

namespace zonesmith::tiled {

/// An XML or JSON file of Tiled's as one tree, laid out as in JSON. The root's "type" says what the file is.
[[nodiscard]] Value parseDocument(std::string_view text, const std::filesystem::path& file);

/// What a root is, for a message: "a Tiled tileset".
[[nodiscard]] std::string describeDocument(const Value& root);

struct Document {
    std::filesystem::path file; ///< Where it really is.
    Value root;
};

/// Opens the files that a map names, each once, and notes them and their faults in the map.
class LinkedFiles {
public:
    LinkedFiles(const MapSource& source, Map& map) : source_(&source), map_(&map) {}

    /// Null, with a warning, unless `file` can be read as a `kind`: "tileset" or "template".
    [[nodiscard]] const Document* open(const std::filesystem::path& file, const std::string& kind);
    /// The number of an image in the picture.
    [[nodiscard]] std::uint32_t image(const std::filesystem::path& file, std::optional<std::uint32_t> colorKey = {});
    [[nodiscard]] std::uint32_t placeholder() { return image({}); }
    /// From a PNG's header, for tilesets that do not state it. Otherwise 0 by 0.
    [[nodiscard]] Vec2 sizeOfImage(const std::filesystem::path& file) const;

    /// Says each thing once.
    void warn(const std::string& message, const std::filesystem::path& missing = {});
    /// For what 0.1 did not read: a fault in it is a warning, so that a map that opened then still opens.
    void tolerate(const std::string& place, const std::function<void()>& read);
    [[nodiscard]] bool lacksTileset() const { return map_->lacksTiles; }
    void noteRead(const std::filesystem::path& file) { map_->files.push_back(file); }
    [[nodiscard]] Edition edition() const { return map_->edition; }
    [[nodiscard]] const std::filesystem::path& mapFile() const { return source_->file; }

private:
    const MapSource* source_;
    Map* map_;
    std::map<std::pair<std::filesystem::path, std::string>, std::optional<Document>> documents_;
    std::map<std::pair<std::filesystem::path, std::optional<std::uint32_t>>, std::uint32_t> images_;
    std::set<std::string> warned_;
};

} // namespace zonesmith::tiled
