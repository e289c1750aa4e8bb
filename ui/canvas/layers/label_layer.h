#pragma once

#include "canvas_layer.h"
#include "document.h"
#include "large_zones.h"
#include "preferences.h"

#include <QFont>
#include <QHash>

namespace zonesmith {

/// The names of probes and markers, and of the zones that show large enough to carry one.
/// A name with no place clear of the other names and of their symbols is left out.
class LabelLayer : public CanvasLayer {
public:
    LabelLayer(Document& document, const Preferences& preferences);

private:
    struct Label {
        QString text;
        QSizeF size;
    };

    void draw(QPainter& painter, const Camera& camera) override;
    Label labelFor(const QPainter& painter, const QString& name);

    Document* document_;
    const Preferences* preferences_;
    LargeZones largeZones_;
    QFont font_;
    QHash<QString, Label> labels_; ///< By name, as measured in that font.
};

} // namespace zonesmith
