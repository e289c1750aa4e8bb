#include "xml_tree.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/progress.h"

#include <pugixml.hpp>

#include <algorithm>

namespace zonesmith::tiled {
namespace {

/// The array in which JSON keeps such an element, or nothing.
std::string_view listFor(std::string_view element) {
    static constexpr std::pair<std::string_view, std::string_view> lists[]{
        {"object", "objects"},    {"tile", "tiles"},   {"layer", "layers"},      {"objectgroup", "layers"},
        {"imagelayer", "layers"}, {"group", "layers"}, {"tileset", "tilesets"},  {"property", "properties"},
        {"item", "value"},        {"chunk", "chunks"}, {"objecttype", "classes"}};
    const auto* found = std::ranges::find(lists, element, &std::pair<std::string_view, std::string_view>::first);
    return found == std::end(lists) ? "" : found->second;
}

void addToList(Object& node, std::string_view list, Value item) {
    if (const Value* present = node.find(list); !present || !present->as<Array>()) {
        node.set(list, Array{});
    }
    node.find(list)->as<Array>()->push_back(std::move(item));
}

/// Comments may part an element's text.
std::string textOf(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node child : element.children()) {
        text += child.value();
    }
    return text;
}

class XmlTree {
public:
    XmlTree(std::string_view text, const std::filesystem::path& file) : text_(text), file_(&file) {}

    [[noreturn]] void refuse(std::ptrdiff_t offset, const std::string& cause) const {
        const std::string_view before = text_.substr(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)));
        throw FileError(*file_, "line " + std::to_string(std::ranges::count(before, '\n') + 1), cause);
    }

    [[nodiscard]] Object convert(pugi::xml_node element, std::size_t depth) const {
        stopIfCancelled();
        Object node;
        merge(node, element, depth);
        return node;
    }

private:
    void merge(Object& node, pugi::xml_node element, std::size_t depth) const {
        if (depth > maxNesting) {
            refuse(element.offset_debug(), "elements are nested more than " + std::to_string(maxNesting) + " deep");
        }
        for (const pugi::xml_attribute attribute : element.attributes()) {
            node.append(attribute.name(), attribute.value());
        }
        const std::string_view name = element.name();
        if ((name == "data" || name == "chunk") && !element.child("chunk")) {
            node.set("data", tileData(element));
            return;
        }
        for (const pugi::xml_node child : element.children()) {
            addChild(node, name, child, depth + 1);
        }
        if (name == "text") {
            node.set("text", textOf(element));
        } else if ((name == "property" || name == "item") && !node.find("value") && !node.find("properties")) {
            node.set("value", element.attribute("default") ? element.attribute("default").value() : textOf(element));
        }
    }

    void addChild(Object& node, std::string_view parent, pugi::xml_node child, std::size_t depth) const {
        const std::string_view name = child.name();
        if (name == "properties" || name == "data") {
            merge(node, child, depth);
        } else if (name == "image") {
            node.set("image", child.attribute("source").value());
            node.set("imagewidth", child.attribute("width").value());
            node.set("imageheight", child.attribute("height").value());
            node.set("transparentcolor", child.attribute("trans").value());
        } else if (name == "polygon" || name == "polyline") {
            node.set(name, child.attribute("points").value());
        } else if (name == "ellipse" || name == "capsule" || name == "point") {
            node.set(name, true);
        } else if (name == "text" || name == "tileoffset" || name == "grid" ||
                   (parent == "template" && (name == "object" || name == "tileset"))) {
            node.set(name, convert(child, depth));
        } else if (const std::string_view list = listFor(name); !list.empty()) {
            Object item = convert(child, depth);
            if (list == "layers") {
                item.set("type", name == "layer" ? "tilelayer" : child.name());
            }
            addToList(node, list, std::move(item));
        }
    }

    /// `<tile>` elements become the text that the csv encoding would have.
    static std::string tileData(pugi::xml_node element) {
        std::string gids;
        for (const pugi::xml_node tile : element.children("tile")) {
            gids.append(tile.attribute("gid").as_string("0")).push_back(',');
        }
        return gids.empty() ? textOf(element) : gids;
    }

    std::string_view text_;
    const std::filesystem::path* file_;
};

} // namespace

Value treeFromXml(std::string_view text, const std::filesystem::path& file) {
    const XmlTree tree(text, file);
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!result) {
        const bool conflicted = text.find("\n<<<<<<< ") != std::string_view::npos;
        tree.refuse(result.offset, conflicted ? "the file holds an unresolved merge conflict"
                                              : std::string("the XML is broken or cut short: ") + result.description());
    }
    Object root = tree.convert(document.document_element(), 1);
    root.set("type", document.document_element().name());
    return root;
}

} // namespace zonesmith::tiled
