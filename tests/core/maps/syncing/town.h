#pragma once

#include "zonesmith/maps/import.h"

#include <QTemporaryDir>

#include <functional>

namespace zonesmith::test {

struct TownObject {
    int id = 0; ///< 0 is left out of the file, as before Tiled 0.11.
    std::string name;
    Box box;
    std::string type;
    std::map<std::string, std::string> properties;
    int target = 0; ///< The id of an object that it refers to.
    int truth = 0;  ///< Which object this really is. The file never says.
};

struct TownLayer {
    int id = 0;
    std::string name;
    std::vector<TownObject> objects;
    int truth = 0;
};

/// A Tiled map of 16-pixel tiles, to edit as a designer would.
struct TownMap {
    std::vector<TownLayer> layers;
    int columns = 40;
    int rows = 30;
    std::map<std::pair<int, int>, int> tiles; ///< By column and row.

    /// Tiled's Resize Map.
    void resize(int newColumns, int newRows, int acrossBy, int downBy);
    [[nodiscard]] std::string tmx() const;
};

/// A level over a map, each in its file.
class Town {
public:
    TownMap map;
    Level level;

    [[nodiscard]] std::filesystem::path path(std::string_view name) const;
    void saveMap(std::string_view name = "town.tmx") const;
    /// Has Tiled itself open the map, run `script` on it as `map`, and save it. Returns whether that worked.
    [[nodiscard]] bool editInTiled(const std::string& script = {}) const;

    /// Imports the file as it is, then saves and reopens the level.
    ImportSummary importFile(std::string_view name = "town.tmx", DeletedObjects deleted = DeletedObjects::LeaveOut);
    /// Saves the map first. Gives "added updated removed".
    QString import();
    void edit(const std::function<void(Edit&)>& editing);

    /// Throws if there is none.
    [[nodiscard]] Slot slotOf(const std::string& name) const;
    [[nodiscard]] const Zone& zone(const std::string& name) const { return level.zones[slotOf(name)]; }
    /// Those of all problems, sorted, with spaces between.
    [[nodiscard]] QString codes() const;
    /// Applies the fix of this label to the first problem that offers it.
    void fix(std::string_view label);
    [[nodiscard]] std::string text() const;

private:
    QTemporaryDir folder_;
};

[[nodiscard]] bool hasTiled();
[[nodiscard]] QString countsOf(const ImportSummary& summary);

} // namespace zonesmith::test
