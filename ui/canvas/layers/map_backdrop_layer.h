#pragma once

#include "canvas_layer.h"
#include "job_runner.h"
#include "map_backdrop.h"
#include "picture_cache.h"
#include "preferences.h"

#include <QCache>

namespace zonesmith {

/// The level's map, from square patches that another thread paints as they come into view.
///
/// Patches come in scales that double. Until one is ready, a coarser one stands in.
class MapBackdropLayer : public CanvasLayer {
public:
    MapBackdropLayer(Document& document, const Preferences& preferences);

private:
    struct Patch {
        int level = 0; ///< A patch's pixel is two to this power level pixels wide.
        std::int64_t column = 0;
        std::int64_t row = 0;

        bool operator==(const Patch&) const = default;
        friend std::size_t qHash(const Patch& patch, std::size_t seed) {
            return qHashMulti(seed, patch.level, patch.column, patch.row);
        }

        [[nodiscard]] Box area() const;
        [[nodiscard]] Patch coarser() const { return {level + 1, column >> 1, row >> 1}; }
    };

    void draw(QPainter& painter, const Camera& camera) override;
    void drawPatches(QPainter& painter, const Camera& camera, const Box& area);
    void drawPatch(QPainter& painter, const Camera& camera, const Patch& patch);
    void paintNextPatch();
    void forgetPatches();

    Document* document_;
    const Preferences* preferences_;
    const MapBackdrop* map_;
    PictureCache cache_;
    QCache<Patch, QImage> patches_;
    QList<Patch> wanted_;
    std::set<std::string> hidden_; ///< The layers that the patches lack.
    Box view_;
    int level_ = 0;
    bool painting_ = false;
    JobRunner worker_;
};

} // namespace zonesmith
