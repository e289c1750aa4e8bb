#include "document.h"

#include "attributes.h"
#include "xml_tree.h"
#include "zonesmith/base/json.h"

#include <array>
#include <fstream>

namespace zonesmith::tiled {
namespace {

/// Old files do not say what they are.
std::string guessJsonKind(const Value& root) {
    const auto has = [&](std::string_view name) { return !root[name].isNull(); };
    if (has("layers") && has("tilewidth")) {
        return "map";
    }
    if (has("tilewidth")) {
        return "tileset";
    }
    if (has("object")) {
        return "template";
    }
    if (has("propertyTypes") || has("folders")) {
        return "project";
    }
    if (has("zones")) {
        return "zones";
    }
    if (has("layerInstances")) {
        return "ldtkl";
    }
    return has("maps") || has("patterns") ? "world" : "json";
}

std::string describeOtherFile(std::string_view text) {
    if (text.empty()) {
        return "empty";
    }
    if (text.starts_with("version https://git-lfs")) {
        return "a Git LFS pointer whose content has not been pulled";
    }
    const std::string_view start = text.substr(0, 12);
    for (const std::string_view mark : {"PNG", "JFIF", "Exif", "GIF8", "WEBP"}) {
        if (start.find(mark) != std::string_view::npos) {
            return "an image";
        }
    }
    return start.starts_with("PK") ? "a zip archive" : "neither XML nor JSON";
}

} // namespace

Value parseDocument(std::string_view text, const std::filesystem::path& file) {
    const std::string_view content = trimmed(text);
    if (content.starts_with('<')) {
        return treeFromXml(text, file);
    }
    if (!content.starts_with('{') && !content.starts_with('[')) {
        throw FileError(file, "", "this is not a Tiled or LDtk file: it is " + describeOtherFile(content));
    }
    Value root = parseJson(text, file);
    if (!root.as<Object>()) {
        root = Object{};
    }
    if (root["type"].text() != "map") {
        root.as<Object>()->set("type", guessJsonKind(root));
    }
    return root;
}

std::string describeDocument(const Value& root) {
    const std::string& kind = root["type"].text();
    if (kind == "map" || kind == "tileset" || kind == "template" || kind == "project" || kind == "world") {
        return "a Tiled " + kind;
    }
    if (kind == "zones") {
        return "a Zonesmith file";
    }
    if (kind == "ldtkl") {
        return "one level of an LDtk project (open its .ldtk file)";
    }
    return kind == "json" ? "JSON of some other kind" : "XML whose root element is " + inQuotes(kind);
}

const Document* LinkedFiles::open(const std::filesystem::path& file, const std::string& kind) {
    const auto [entry, isNew] = documents_.try_emplace({file, kind});
    if (isNew) {
        const std::filesystem::path actual = relocated(*source_, file);
        try {
            if (std::error_code ignored; !std::filesystem::is_regular_file(actual, ignored)) {
                throw FileError(mapFile(), "", "the " + kind + ' ' + utf8FromPath(actual) + " is missing");
            }
            noteRead(actual);
            Value root = parseDocument(readTextFile(actual), actual);
            if (root["type"].text() != kind) {
                throw FileError(actual, "", "this is " + describeDocument(root) + ", not a " + kind);
            }
            entry->second = Document{actual, std::move(root)};
        } catch (const FileError& error) {
            warn(error.what(), file);
            map_->lacksTiles = map_->lacksTiles || kind == "tileset";
        }
    }
    const std::optional<Document>& document = entry->second;
    return document ? &*document : nullptr;
}

std::uint32_t LinkedFiles::image(const std::filesystem::path& file, std::optional<std::uint32_t> colorKey) {
    if (colorKey) {
        *colorKey &= 0xffffff;
    }
    const auto [entry, isNew] = images_.try_emplace({file, colorKey}, static_cast<std::uint32_t>(images_.size()));
    if (isNew) {
        map_->picture.images.push_back({file, colorKey});
    }
    return entry->second;
}

Vec2 LinkedFiles::sizeOfImage(const std::filesystem::path& file) const {
    const std::filesystem::path actual = relocated(*source_, file);
    std::array<char, 24> header{};
    if (std::error_code ignored; std::filesystem::is_regular_file(actual, ignored)) {
        std::ifstream(actual, std::ios::binary).read(header.data(), header.size());
    }
    const auto bigEndianAt = [&](std::size_t start) {
        double number = 0;
        for (std::size_t i = start; i < start + 4; ++i) {
            number = number * 256 + static_cast<unsigned char>(header[i]);
        }
        return number;
    };
    return std::string_view(&header[1], 3) == "PNG" ? Vec2{bigEndianAt(16), bigEndianAt(20)} : Vec2{};
}

void LinkedFiles::tolerate(const std::string& place, const std::function<void()>& read) {
    try {
        read();
    } catch (const std::runtime_error& fault) {
        warn(FileError(mapFile(), place, std::string(fault.what()) + ", so some of it is left out").what());
    }
}

void LinkedFiles::warn(const std::string& message, const std::filesystem::path& missing) {
    if (warned_.insert(message).second) {
        map_->warnings.push_back({message, missing});
    }
}

} // namespace zonesmith::tiled
