#pragma once

#include "folders.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/markers.h"
#include "zonesmith/project/game.h"

#include <QTemporaryDir>

#include <map>
#include <stdexcept>

namespace zonesmith::test {

/// A copy of the example game, to change.
class ExampleGame {
public:
    ExampleGame() { test::copyFolder(sourceDir() / "resources/examples/beacon", path("")); }

    [[nodiscard]] std::filesystem::path path(const std::string& name) const {
        return pathFromUtf8(folder_.path().toStdString()) / name;
    }
    [[nodiscard]] std::filesystem::path projectFile() const { return path("beacon.zoneproject"); }
    [[nodiscard]] Game read() const { return readGame(readProjectFile(projectFile())); }

    /// Every occurrence. Throws if there is none.
    void replace(const std::string& file, const QString& text, const QString& by) const {
        QString content = QString::fromStdString(readFile(path(file)));
        if (!content.contains(text)) {
            throw std::runtime_error(file + " has no " + text.toStdString());
        }
        writeFileAtomically(path(file), content.replace(text, by).toStdString());
    }

    [[nodiscard]] std::map<std::filesystem::path, std::string> contents() const {
        std::map<std::filesystem::path, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path(""))) {
            if (entry.is_regular_file()) {
                all[entry.path()] = readFile(entry.path());
            }
        }
        return all;
    }

    /// Throws if there is none.
    [[nodiscard]] static Spot spotOf(const Game& game, const std::string& level, const std::string& name) {
        Spot spot{game.project->findLevel(level).value()};
        forEachItem(*game.levels[spot.level].level, [&](Slot slot, const auto& item) {
            spot.item = item.name == name ? refTo(slot, item) : spot.item;
        });
        if (!spot.item) {
            throw std::runtime_error(level + " has no " + name);
        }
        return spot;
    }

    /// As it is on disk. A marker comes as a zone.
    [[nodiscard]] Zone item(const std::string& level, const std::string& name) const {
        const Game game = read();
        const Spot spot = spotOf(game, level, name);
        const Level& holder = *game.levels[spot.level].level;
        return spot.item->isMarker ? asZone(holder.probes[spot.item->slot]) : holder.zones[spot.item->slot];
    }

private:
    QTemporaryDir folder_;
};

} // namespace zonesmith::test
