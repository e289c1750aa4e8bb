#include "town.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/model/level_file.h"

#include <QProcess>
#include <QStandardPaths>

#include <sstream>

namespace zonesmith::test {

void TownMap::resize(int newColumns, int newRows, int acrossBy, int downBy) {
    columns = newColumns;
    rows = newRows;
    for (const auto& [cell, tile] : std::exchange(tiles, {})) {
        tiles[{cell.first + acrossBy, cell.second + downBy}] = tile;
    }
    for (TownLayer& layer : layers) {
        for (TownObject& object : layer.objects) {
            const Vec2 by{16.0 * acrossBy, 16.0 * downBy};
            object.box = {object.box.min + by, object.box.max + by};
        }
    }
}

std::string TownMap::tmx() const {
    std::ostringstream out;
    const auto id = [](int number) { return number == 0 ? "" : " id='" + std::to_string(number) + "'"; };
    const std::string size = " width='" + std::to_string(columns) + "' height='" + std::to_string(rows) + "'";
    out << "<map version='1.0' orientation='orthogonal' tilewidth='16' tileheight='16'" << size << ">\n";
    if (!tiles.empty()) {
        out << "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='100' columns='10'/>\n";
        out << "<layer name='Ground'" << size << "><data encoding='csv'>";
        for (int cell = 0; cell < columns * rows; ++cell) {
            const auto tile = tiles.find({cell % columns, cell / columns});
            out << (cell == 0 ? "" : ",") << (tile == tiles.end() ? 0 : tile->second);
        }
        out << "</data></layer>\n";
    }
    for (const TownLayer& layer : layers) {
        out << "<objectgroup" << id(layer.id) << " name='" << layer.name << "'>\n";
        for (const TownObject& one : layer.objects) {
            out << "<object" << id(one.id) << " name='" << one.name << "' type='" << one.type << "' x='"
                << one.box.min.x << "' y='" << one.box.min.y << "' width='" << one.box.width() << "' height='"
                << one.box.height() << "'><properties>";
            for (const auto& [name, value] : one.properties) {
                out << "<property name='" << name << "' value='" << value << "'/>";
            }
            if (one.target != 0) {
                out << "<property name='target' type='object' value='" << one.target << "'/>";
            }
            out << "</properties></object>\n";
        }
        out << "</objectgroup>\n";
    }
    return out.str() + "</map>\n";
}

std::filesystem::path Town::path(std::string_view name) const {
    return weakly_canonical(pathFromUtf8(folder_.path().toStdString())) / pathFromUtf8(name);
}

void Town::saveMap(std::string_view name) const { writeFileAtomically(path(name), map.tmx()); }

bool Town::editInTiled(const std::string& script) const {
    // Debian's Tiled runs scripts only as extensions, such as a format to export to.
    const std::string file = utf8FromPath(path("town.tmx"));
    create_directories(path("config/tiled/extensions"));
    writeFileAtomically(path("config/tiled/extensions/edit.js"),
                        "tiled.registerMapFormat('edited', {name: 'edited', extension: 'tmx', write: function(_, to) {"
                        "var tmx = tiled.mapFormat('tmx'); var map = tmx.read(" +
                            toJson(file) + ");" + script + "; tmx.write(map, to); }});");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", folder_.filePath("config"));
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    QProcess tiled;
    tiled.setProcessEnvironment(environment);
    tiled.start("tiled", {"--export-map", "edited", QString::fromStdString(file), folder_.filePath("edited.tmx")});
    std::error_code failure;
    const bool ran = tiled.waitForFinished(120'000) && tiled.exitCode() == 0;
    rename(path("edited.tmx"), path("town.tmx"), failure);
    return ran && !failure;
}

ImportSummary Town::importFile(std::string_view name, DeletedObjects deleted) {
    const bool isAgain = level.settings.map && level.settings.map->file == path(name);
    MapSource source = isAgain ? *level.settings.map : MapSource{.file = path(name)};
    const Map read = readMap(source);
    source.layers = defaultLayerKeys(read);
    ImportSummary summary;
    edit([&](Edit& edit) {
        summary = isAgain ? importMapAgain(edit, source, read, deleted) : importMap(edit, source, read, deleted);
    });
    level = readLevel(text(), path("town.zones"));
    return summary;
}

QString Town::import() {
    saveMap();
    return countsOf(importFile());
}

void Town::edit(const std::function<void(Edit&)>& editing) {
    Edit draft(level);
    editing(draft);
    draft.finish().applyTo(level);
}

Slot Town::slotOf(const std::string& name) const {
    for (const Slot slot : level.zones.usedSlots()) {
        if (level.zones[slot].name == name) {
            return slot;
        }
    }
    throw std::out_of_range("no zone is named " + name);
}

QString Town::codes() const {
    QStringList all;
    for (const Problem& problem : checkLevel(level)) {
        all << QString::fromStdString(problem.code());
    }
    all.sort();
    return all.join(' ');
}

void Town::fix(std::string_view label) {
    for (const Problem& problem : checkLevel(level)) {
        if (const auto found = std::ranges::find(problem.fixes, label, &Fix::label); found != problem.fixes.end()) {
            edit([&](Edit& edit) { (*found)->apply(edit, problem); });
            return;
        }
    }
    throw std::out_of_range("no problem offers that fix");
}

std::string Town::text() const { return formatLevel(level, path("town.zones")); }

bool hasTiled() { return !QStandardPaths::findExecutable("tiled").isEmpty(); }

QString countsOf(const ImportSummary& summary) {
    return QString("%1 %2 %3").arg(summary.added).arg(summary.updated).arg(summary.removed);
}

} // namespace zonesmith::test
