#pragma once

#include "camera.h"
#include "zonesmith/project/links.h"

#include <QObject>
#include <QPointer>

namespace zonesmith {

class Document;
struct Editor;

/// Goes through doors, and remembers the way.
class DoorTrail : public QObject {
    Q_OBJECT

public:
    explicit DoorTrail(Editor& editor);

    /// The selected door, or else the one under the pointer.
    void follow();
    [[nodiscard]] bool canGoBack() const { return !steps_.empty(); }
    void goBack();

    /// Of a door in the current level, once it is checked. None, and the user is told why, if it can't be followed.
    [[nodiscard]] std::optional<Link> linkToFollow(ItemRef door);
    /// Opens the link's destination, from the current level. Null if that fails.
    Document* goThrough(const Link& link);
    /// Makes the document's tab the current one.
    void show(const Document& document);

private:
    struct Step {
        QPointer<Document> document;
        QString path; ///< For when its tab has been closed.
        std::string door;
        Camera camera;
    };

    [[nodiscard]] std::optional<ItemRef> doorInHand() const;

    Editor* editor_;
    std::vector<Step> steps_;
};

} // namespace zonesmith
