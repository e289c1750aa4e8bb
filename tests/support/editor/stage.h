#pragma once

#include "canvas_layer.h"
#include "document.h"

#include <QAbstractButton>
#include <QPainter>
#include <QTest>
#include <QTreeView>

namespace zonesmith::test {

/// A panel with one list, shown at the size of a dock, on a document of its own.
template <class Panel> struct Stage {
    explicit Stage(Level level, int width = 300)
        : document(std::move(level)), panel(document), list(find<QTreeView>()) {
        panel.resize(width, 350);
        panel.show();
        QCoreApplication::processEvents();
    }

    /// The first widget of this type and, if one is given, accessible name.
    template <class Widget> [[nodiscard]] Widget* find(const QString& name = {}) const {
        const QList<Widget*> all = panel.template findChildren<Widget*>();
        const auto found =
            std::ranges::find_if(all, [&](Widget* one) { return name.isEmpty() || one->accessibleName() == name; });
        return found == all.end() ? nullptr : *found;
    }

    [[nodiscard]] QAbstractButton* button(const QString& name) const {
        for (QAbstractButton* one : panel.template findChildren<QAbstractButton*>()) {
            if (one->isVisible() && one->isEnabled() && (one->text() == name || one->accessibleName() == name)) {
                return one;
            }
        }
        return nullptr;
    }

    /// Returns whether there was such a button to click.
    [[nodiscard]] bool click(const QString& name) const {
        QAbstractButton* found = button(name);
        if (found) {
            QTest::mouseClick(found, Qt::LeftButton);
        }
        return found != nullptr;
    }

    [[nodiscard]] QRect rowRect(int row) const { return list->visualRect(list->model()->index(row, 0)); }
    [[nodiscard]] QString textAt(int row, int role) const { return list->model()->index(row, 0).data(role).toString(); }
    void clickRow(int row, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers, rowRect(row).center());
    }
    [[nodiscard]] bool fitsADock() const {
        QCoreApplication::processEvents();
        return panel.minimumSizeHint().width() <= 300 && panel.minimumSizeHint().height() <= 350;
    }

    Document document;
    Panel panel;
    QTreeView* list;
};

/// The layer alone, at a zoom of 1 with the level's origin at the top left.
inline QImage pictureOf(CanvasLayer& layer) {
    QImage picture(800, 600, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    layer.setCamera({.center = {400, 300}, .size = picture.size()});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    layer.paint(&painter, nullptr, nullptr);
    painter.end();
    return picture;
}

inline bool hasInk(const QImage& picture, QPoint at, int reach) {
    const QImage patch = picture.copy(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach);
    QImage blank = patch;
    blank.fill(Qt::transparent);
    return patch != blank;
}

} // namespace zonesmith::test
