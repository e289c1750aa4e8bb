#pragma once

#include "conversions.h"
#include "editor_driver.h"
#include "level_doors.h"
#include "shown_text.h"
#include "tile_maps.h"
#include "zonesmith/base/files.h"
#include "zonesmith/project/game_import.h"

#include <QDialog>
#include <QLineEdit>
#include <QTest>

namespace zonesmith::test {

/// A Tiled object of 16 x 16 pixels, whose properties are text.
inline std::string mapObject(int id, const std::string& name, const std::string& type, int x, int y,
                             const std::vector<std::pair<std::string, std::string>>& properties = {}) {
    std::string text = "<object id='" + std::to_string(id) + "' name='" + name + "' type='" + type + "' x='" +
                       std::to_string(x) + "' y='" + std::to_string(y) + "' width='16' height='16'><properties>";
    for (const auto& [key, value] : properties) {
        text.append("<property name='").append(key).append("' value='").append(value).append("'/>");
    }
    return text + "</properties></object>";
}

/// An editor with a project open. A town's gate leads to a cave and back, and its hatch to "Shop", which is no level.
/// Nothing leads to the attic.
struct DoorGame : EditorDriver {
    DoorGame() {
        writeMap("town", mapObject(1, "gate", "Portal", 304, 96, {{"map", "cave"}, {"place", "mouth"}}) +
                             mapObject(2, "hatch", "Portal", 160, 48, {{"map", "Shop"}}) +
                             mapObject(3, "square", "Spot", 272, 96) + mapObject(4, "ladder", "Spot", 64, 160));
        writeMap("cave", mapObject(1, "exit", "Portal", 0, 96, {{"map", "town"}, {"place", "square"}}) +
                             mapObject(2, "mouth", "Spot", 48, 96));
        writeMap("attic", mapObject(1, "landing", "Spot", 96, 96));
        GameImport made = makeGame(pathFromQt(file("maps")), projectFile());
        Project project = *made.game.project;
        DoorConvention portals;
        portals.match.type = "Portal";
        portals.level = "map";
        portals.place = "place";
        project.doors = {.list = {portals}};
        project.starts = {"town"};
        saveImport(made);
        saveProject(project);
        window().takeFile(pathToQt(projectFile()));
        settle();
    }

    [[nodiscard]] std::filesystem::path projectFile() const { return pathFromQt(file("game.zoneproject")); }
    [[nodiscard]] ProjectSession& session() { return editor().project; }
    [[nodiscard]] std::size_t numberOf(const std::string& name) { return session().project().findLevel(name).value(); }
    [[nodiscard]] std::string currentLevel() {
        const std::optional<std::size_t> number = document().doors().number();
        return number ? session().game().nameOf(*number) : "";
    }

    void writeMap(const std::string& name, const std::string& objects) const {
        std::filesystem::create_directories(pathFromQt(file("maps")));
        writeFileAtomically(pathFromQt(file("maps")) / (name + ".tmx"),
                            tiledMap(20, 15, "<objectgroup id='2' name='Things'>" + objects + "</objectgroup>"));
    }
    void settle() {
        QVERIFY(session().awaitReport());
        QCoreApplication::processEvents();
    }
    void open(const std::string& name) {
        Q_EMIT session().goToRequested({.level = numberOf(name)});
        settle();
    }
};

/// Throws when none is in sight.
template <class Widget = QWidget> Widget& visibleControl(QWidget& within, const QString& name) {
    QCoreApplication::processEvents();
    for (Widget* widget : within.findChildren<Widget*>()) {
        if ((widget->accessibleName() == name || widget->objectName() == name) && widget->isVisible()) {
            return *widget;
        }
    }
    throw std::runtime_error("No control in sight is named " + name.toStdString());
}

/// Types into the next search dialog, and takes its first match.
inline void answerSearch(EditorDriver& ui, const QString& query) {
    ui.onDialog([query](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), query);
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    });
}

/// Of the one selected zone or marker.
inline std::string selectedLabel(EditorDriver& ui) {
    const std::vector<ItemRef> items = ui.document().selection().items(ui.level());
    return items.size() == 1 ? titleOf(ui.level(), items.front()) : "";
}

} // namespace zonesmith::test
