#include "ldtk_project.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/number_text.h"
#include "zonesmith/base/paths.h"

namespace zonesmith::ldtk {

std::string keyOf(const Value& number) { return formatNumber(number.number()); }

Vec2 pairOf(const Value& pair) {
    const Array& items = pair.items();
    return items.size() < 2 ? Vec2{} : Vec2{items[0].number(), items[1].number()};
}

std::uint32_t colorOf(const Value& text, double opacity) {
    std::string_view digits = text.text().size() == 7 ? std::string_view(text.text()).substr(1) : "";
    const std::uint32_t color = takeNumber<std::uint32_t>(digits, 16).value_or(0x808080);
    return static_cast<std::uint32_t>(std::lround(std::clamp(opacity, 0.0, 1.0) * 255)) << 24 | color;
}

Place Place::inside(std::string_view kind, const Value& name) const {
    return {file, words + (words.empty() ? "" : ", ") + std::string(kind) + " \"" + name.text() + '"'};
}

void Place::refuse(std::string_view cause) const { throw FileError(file, words, cause); }

double Place::size(const Value& object, std::string_view key, int least) const {
    const double value = object[key].number(-1);
    if (value < least || value > maxCoordinate) {
        refuse('"' + std::string(key) + "\" must be a number from " + std::to_string(least) + " to 1,000,000,000");
    }
    return value;
}

void Place::checkWithinLimits(const Box& box) const {
    if (!Box::around({}, maxCoordinate).contains(box)) {
        refuse("it reaches past the coordinate limit of 1,000,000,000 pixels");
    }
}

Project::Project(const MapSource& source, const Value& root) : source_(&source) {
    map.files.push_back(source.file);
    for (const Member& list : root["defs"].members()) {
        for (const Value& entry : list.value.items()) {
            definitions_.try_emplace({list.name, entry["uid"].number()}, &entry);
            for (const Value& field : entry["fieldDefs"].items()) {
                definitions_.try_emplace({"fields", field["uid"].number()}, &field);
            }
        }
    }
}

const Value& Project::definition(const std::string& list, const Value& uid) const {
    static const Value none;
    const auto found = definitions_.find({list, uid.number(-1)});
    return found == definitions_.end() ? none : *found->second;
}

std::filesystem::path Project::pathOf(const std::string& relativePath) const {
    return pathBeside(source_->file, relativePath);
}

std::optional<std::filesystem::path> Project::locate(const std::string& relativePath, std::string_view role,
                                                     const Place& place) {
    const std::filesystem::path named = pathOf(relativePath);
    std::filesystem::path file = relocated(*source_, named);
    if (std::error_code absent; std::filesystem::is_regular_file(file, absent)) {
        return file;
    }
    warn(place, "the " + std::string(role) + " \"" + relativePath + "\" is missing", named);
    return std::nullopt;
}

std::uint32_t Project::image(const std::string& relativePath, const Place& place) {
    const auto [entry, isNew] = images_.try_emplace(relativePath, static_cast<std::uint32_t>(images_.size()));
    if (isNew) {
        MapImage& image = map.picture.images.emplace_back();
        if (relativePath.empty()) {
            warn(place, "its tileset has no image file, so its tiles show as placeholders");
            return entry->second;
        }
        image.file = pathOf(relativePath);
        (void)locate(relativePath, "image", place); // For its warning.
    }
    return entry->second;
}

void Project::warn(const Place& place, const std::string& cause, const std::filesystem::path& missing) {
    if (warned_.insert(cause).second) {
        map.warnings.push_back({FileError(place.file, place.words, cause).what(), missing});
    }
}

MapLayer& Project::layer(const std::string& key, const std::string& name, int floor) {
    const bool isApart = floor != mainFloor.value_or(floor);
    const std::string number = std::to_string(floor);
    const auto [entry, isNew] = layers_.try_emplace(isApart ? key + '@' + number : key, map.layers.size());
    if (isNew) {
        map.layers.push_back({.key = entry->first,
                              .name = isApart ? name + " (floor " + number + ')' : name,
                              .ownName = isApart ? name : "",
                              .floor = floor});
        if (floor != 0) {
            map.facts.layers.push_back({.key = entry->first, .name = name, .floor = floor});
        }
    }
    return map.layers[entry->second];
}

void Project::spendCells(std::size_t cells, const Place& place) {
    constexpr std::size_t maxTracedCells = 200'000'000;
    tracedCells_ += cells;
    if (tracedCells_ > maxTracedCells) {
        place.refuse("the IntGrid values together span more than 200,000,000 cells; choose one level");
    }
}

} // namespace zonesmith::ldtk
