#include "zonesmith/maps/tiled_export.h"

#include "tiled_document.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/project.h"
#include "zonesmith/model/world_shape.h"

#include <pugixml.hpp>

#include <sstream>

namespace zonesmith {
namespace {

/// Each layer starts a line and each object has one, so that changes diff well.
void appendTmj(std::string& text, const Object& object, const std::string& indent) {
    const char* separator = "{";
    for (const Member& member : object) {
        text += std::exchange(separator, ", ") + toJson(member.name) + ": ";
        if (member.name != "layers" && member.name != "objects") {
            text += toJson(member.value);
            continue;
        }
        text += '[';
        const char* lineEnd = "\n";
        for (const Value& item : member.value.items()) {
            text += std::exchange(lineEnd, ",\n") + indent + "  ";
            appendTmj(text, item.members(), indent + "  ");
        }
        text += '\n' + indent + ']';
    }
    text += '}';
}

std::string tmjFrom(const Object& map) {
    std::string text;
    appendTmj(text, map, "");
    return text + '\n';
}

/// Turns a map in Tiled's JSON form into TMX.
class TmxWriter {
public:
    explicit TmxWriter(std::filesystem::path file) : file_(std::move(file)) {}

    [[nodiscard]] std::string write(const Value& map) {
        pugi::xml_document document;
        pugi::xml_node declaration = document.append_child(pugi::node_declaration);
        declaration.append_attribute("version") = "1.0";
        declaration.append_attribute("encoding") = "UTF-8";
        pugi::xml_node root = document.append_child("map");
        copy(root, map,
             {"version", "orientation", "renderorder", "width", "height", "tilewidth", "tileheight", "nextlayerid",
              "nextobjectid"});
        root.append_attribute("infinite") = "0";
        if (!map["generator"].isNull()) {
            copy(root, map, {"generator"});
        }
        place_ = "the map's properties";
        writeFact(root, map);
        for (const Value& layer : map["layers"].items()) {
            place_ = "layer " + toJson(layer["name"]);
            pugi::xml_node group = root.append_child("objectgroup");
            copy(group, layer, {"id", "name"});
            if (!layer["visible"].boolean()) {
                group.append_attribute("visible") = "0";
            }
            writeFact(group, layer);
            for (const Value& object : layer["objects"].items()) {
                writeObject(group.append_child("object"), object);
            }
        }
        std::ostringstream text;
        document.save(text, " ", pugi::format_indent, pugi::encoding_utf8);
        return std::move(text).str();
    }

private:
    void set(pugi::xml_node node, const char* name, const Value& value) const {
        const std::string text = value.as<std::string>() ? value.text() : toJson(value);
        const auto isControl = [](unsigned char c) { return c < ' ' && c != '\n' && c != '\r' && c != '\t'; };
        const auto holds = [&](const char* character) { return text.find(character) != std::string::npos; };
        if (std::ranges::any_of(text, isControl) || holds("\xef\xbf\xbe") || holds("\xef\xbf\xbf")) {
            throw FileError(file_, place_, "XML can't hold a control character; remove it, or export to .tmj");
        }
        node.append_attribute(name) = text.c_str();
    }

    void copy(pugi::xml_node node, const Value& from, std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            if (from[name] != Value("")) {
                set(node, name, from[name]);
            }
        }
    }

    void writeProperties(pugi::xml_node holder, const Value& properties) const {
        if (properties.isNull()) {
            return;
        }
        pugi::xml_node list = holder.append_child("properties");
        for (const Value& property : properties.items()) {
            const pugi::xml_node node = list.append_child("property");
            set(node, "name", property["name"]);
            if (property["type"].text() != "string") {
                set(node, "type", property["type"]);
            }
            if (property["type"].text() == "class") {
                writeProperties(node, property["value"]);
            } else {
                set(node, "value", property["value"]);
            }
        }
    }

    void writeFact(pugi::xml_node node, const Value& mapOrLayer) const {
        if (!mapOrLayer["class"].isNull()) {
            set(node, "class", mapOrLayer["class"]);
        }
        writeProperties(node, mapOrLayer["properties"]);
    }

    void writeObject(pugi::xml_node node, const Value& object) {
        stopIfCancelled();
        const bool isPoint = object["point"].boolean();
        place_ = (isPoint ? "marker " : "zone ") + toJson(object["name"]);
        copy(node, object, {"id", "name", "type", "x", "y"});
        writeProperties(node, object["properties"]);
        if (isPoint) {
            node.append_child("point");
            return;
        }
        if (object["polygon"].isNull()) {
            copy(node, object, {"width", "height"});
            if (object["ellipse"].boolean()) {
                node.append_child("ellipse");
            }
            return;
        }
        std::string points;
        for (const Value& point : object["polygon"].items()) {
            points += (points.empty() ? "" : " ") + toJson(point["x"]) + ',' + toJson(point["y"]);
        }
        set(node.append_child("polygon"), "points", points);
    }

    std::filesystem::path file_;
    std::string place_;
};

} // namespace

bool hasTiledSuffix(const std::filesystem::path& file) {
    const std::string suffix = lowerCaseSuffix(file);
    return suffix == ".tmx" || suffix == ".tmj";
}

void exportTiledMap(const Level& level, const std::filesystem::path& file, bool convexParts) {
    if (!hasTiledSuffix(file)) {
        throw FileError(file, "", "the name of a Tiled map must end in .tmx or .tmj");
    }
    checkNotOwnMap(level, file);
    checkExportable(level, {});
    const TiledSyntax syntax = lowerCaseSuffix(file) == ".tmx" ? TiledSyntax::Xml : TiledSyntax::Json;
    Value map = tiledDocumentOf(level, convexParts, syntax);
    if (level.settings.project) {
        map.as<Object>()->set("generator", std::string(exportMark));
    }
    const std::string text = syntax == TiledSyntax::Xml ? TmxWriter(file).write(map) : tmjFrom(map.members());
    stopIfCancelled();
    writeFileAtomically(file, text);
}

} // namespace zonesmith
