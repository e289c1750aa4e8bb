#pragma once

#include "zonesmith/model/items.h"

#include <QObject>
#include <QPointer>

namespace zonesmith {

class DestinationPicker;
class Document;
class DoorTrail;
struct Editor;

/// Gives the one selected zone a destination, and a door its way back.
class DoorLinker : public QObject {
    Q_OBJECT

public:
    DoorLinker(Editor& editor, DoorTrail& trail);

    /// Asks for a level, if the project has several, and then for a place in it.
    void search();
    /// Asks for a level likewise, and then for a click in it.
    void pick();
    void makeWayBack();

private:
    /// The one selected zone becomes the door in hand. Returns whether there is one.
    [[nodiscard]] bool takeDoor();
    /// The level's name, which is empty for the door's own. None if the user gave up.
    [[nodiscard]] std::optional<std::string> askLevel();
    void askPlace(const std::string& levelName);
    void pickIn(const std::string& levelName);
    void takePick(Document& document, std::optional<ItemRef> item, Vec2 at);
    /// Goes back to the door in hand.
    void leadTo(const std::string& levelName, const std::string& place, std::optional<Vec2> at);

    Editor* editor_;
    DoorTrail* trail_;
    DestinationPicker* picker_;
    QPointer<Document> owner_;
    Slot door_ = 0;
};

} // namespace zonesmith
