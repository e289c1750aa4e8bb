#pragma once

#include "editor_driver.h"
#include "message_list.h"
#include "panel_input.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/project/game_import.h"

#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QLabel>

namespace zonesmith::test {

inline void writeText(const QString& path, const QString& text) {
    QVERIFY(QDir().mkpath(QFileInfo(path).path()));
    writeFileAtomically(pathFromQt(path), text.toStdString());
}

/// A Tiled map of 320 by 320 with a wall, a place called "entrance", and a door to each of `destinations`.
inline QString mapWithDoors(const QStringList& destinations, int wallWidth = 64) {
    QString doors;
    for (int number = 0; number < destinations.size(); ++number) {
        doors +=
            QString(R"(<object id="%1" name="Exit %1" type="Door" x="%3" y="256" width="32" height="32"><properties>
            <property name="map" value="%2"/><property name="place" value="entrance"/></properties></object>)")
                .arg(10 + number)
                .arg(destinations[number])
                .arg(32 + 64 * number);
    }
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
        <map orientation="orthogonal" width="10" height="10" tilewidth="32" tileheight="32">
        <objectgroup id="1" name="Collisions"><object id="1" x="0" y="0" width="%1" height="32"/></objectgroup>
        <objectgroup id="2" name="Things"><object id="2" name="entrance" type="Spawn" x="160" y="160"><point/></object>
        %2</objectgroup></map>)")
        .arg(wallWidth)
        .arg(doors);
}

template <class Widget> Widget& named(QWidget& within, const QString& accessibleName) {
    for (Widget* widget : within.findChildren<Widget*>()) {
        if (widget->accessibleName() == accessibleName && widget->isVisible()) {
            return *widget;
        }
    }
    throw std::runtime_error("No control is named " + accessibleName.toStdString());
}

/// An editor beside a game of three maps. The town has a door to "Nowhere", and every other door is sound.
class GameDriver : public EditorDriver {
public:
    GameDriver() {
        writeText(map("cave"), mapWithDoors({"town", "shop"}, 96));
        writeText(map("shop"), mapWithDoors({"town"}, 128));
        writeText(map("town"), mapWithDoors({"cave", "shop", "Nowhere"}));
    }

    [[nodiscard]] QString map(const QString& name) const { return file("game/maps/" + name + ".tmx"); }
    [[nodiscard]] QString levelFile(const QString& name) const { return file("game/game-zones/" + name + ".zones"); }
    [[nodiscard]] QString projectFile() const { return file("game/game.zoneproject"); }
    [[nodiscard]] Project savedProject() const { return readProjectFile(pathFromQt(projectFile())); }
    [[nodiscard]] Level savedLevel(const QString& name) const { return readLevelFile(pathFromQt(levelFile(name))); }
    [[nodiscard]] ProjectSession& session() { return editor().project; }

    void makeProject() const {
        saveImport(makeGame(pathFromQt(file("game")), pathFromQt(projectFile())));
        Project project = savedProject();
        project.doors = {.list = {{.match = {.type = "Door"}, .level = "map", .place = "place"}}};
        project.starts = {"town"};
        saveProject(project);
    }

    void openProject() {
        makeProject();
        window().takeFile(projectFile());
        QVERIFY(session().awaitReport());
    }

    /// "level: code" for each, sorted, once the editor has caught up by itself.
    [[nodiscard]] QStringList findings() {
        if (session().isChecking()) {
            return {"checking"};
        }
        QStringList lines;
        for (const GameProblem& found : session().report().problems()) {
            lines << (found.level ? toQt(session().game().nameOf(*found.level)) + ": " : "") +
                         toQt(found.problem.code());
        }
        lines.sort();
        return lines;
    }

    [[nodiscard]] MessageList& levelList() {
        run("panel.levels");
        return named<MessageList>(window(), "Levels");
    }
    [[nodiscard]] MessageList& problemList() {
        run("panel.gameProblems");
        return named<MessageList>(window(), "Problems of the game");
    }

    [[nodiscard]] static QStringList rowsOf(const QTreeView& list, const QModelIndex& parent = {}) {
        QStringList rows;
        for (int row = 0; row < list.model()->rowCount(parent); ++row) {
            rows << list.model()->index(row, 0, parent).data().toString();
        }
        return rows;
    }

    static void clickRow(QTreeView& list, const QString& text) {
        const QModelIndexList found = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, text, 1,
                                                          Qt::MatchContains | Qt::MatchRecursive);
        QVERIFY2(!found.isEmpty(), qPrintable(text));
        list.scrollTo(found.front());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(found.front()).center());
    }

    void openLevel(const QString& name) {
        clickRow(levelList(), name);
        QTest::keyClick(&levelList(), Qt::Key_Return);
        QCOMPARE(document().path(), levelFile(name));
    }

    /// Clicks a finding of the game, and then one of its buttons.
    void cure(const QString& finding, const QString& button) {
        clickRow(problemList(), finding);
        QCoreApplication::processEvents();
        QVERIFY2(chooseFix(*window().findChild<QDockWidget*>("gameProblems"), button), qPrintable(button));
    }

    void addCircle() {
        document().edit("Draw",
                        [](Edit& edit) { edit.zones.add({.name = "Well", .shape = Shape::circle({250, 90}, 9)}); });
    }
};

inline const QStringList onlyTheBrokenDoor{"town: door-no-level"};

} // namespace zonesmith::test
