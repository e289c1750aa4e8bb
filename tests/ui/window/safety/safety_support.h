#pragma once

#include "editor_driver.h"

#include <QDir>

namespace zonesmith::test {

inline Level levelOfCircles(int count) {
    std::vector<Shape> shapes;
    shapes.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        shapes.push_back(Shape::circle({100.0 * i, 100}, 30));
    }
    return levelOfShapes(shapes);
}

inline void drawTriangle(EditorDriver& ui) { ui.drawPolygon({{0, 300}, {96, 300}, {96, 400}}); }

/// Hidden ones too.
inline QStringList filesIn(const QString& folder) { return QDir(folder).entryList(QDir::Files | QDir::Hidden); }

inline std::string bytesOf(const QString& path) { return readFile(pathFromQt(path)); }

} // namespace zonesmith::test
