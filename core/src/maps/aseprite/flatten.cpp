#include "cel_pixels.h"

#include <algorithm>
#include <set>

namespace zonesmith::aseprite {
namespace {

/// The layers that are drawn on one canvas, the bottom one first, under the group that has it. The sprite's own is
/// under no group.
using Stacks = std::map<std::optional<std::size_t>, std::vector<std::size_t>>;

/// A canvas of its own makes a difference to a group only if it fades, or it or something in it blends.
std::vector<bool> groupsDrawnApart(const Sprite& sprite) {
    std::vector<bool> isApart(sprite.layers.size());
    for (std::size_t i = sprite.layers.size(); sprite.groupsBlend && i-- > 0;) {
        const Layer& layer = sprite.layers[i];
        const bool blends = layer.shows && layer.mode != BlendMode::Normal;
        if (layer.isGroup && layer.shows && (blends || layer.opacity < 255)) {
            isApart[i] = true;
        }
        if (layer.group && blends) {
            isApart[*layer.group] = true;
        }
    }
    return isApart;
}

Stacks stacksOf(const Sprite& sprite) {
    const std::vector<bool> isApart = groupsDrawnApart(sprite);
    Stacks stacks;
    for (std::size_t i = 0; i < sprite.layers.size(); ++i) {
        if (sprite.layers[i].cel || isApart[i]) {
            std::optional<std::size_t> group = sprite.layers[i].group;
            while (group && !isApart[*group]) {
                group = sprite.layers[*group].group;
            }
            stacks[group].push_back(i);
        }
    }
    // A z-index moves a cel by so many layers, and past the one that it lands on.
    const auto placeOf = [&](std::size_t i) {
        const int shift = sprite.layers[i].cel ? sprite.layers[i].cel->zIndex : 0;
        return std::pair(static_cast<int>(i) + shift, shift);
    };
    for (auto& entry : stacks) {
        std::ranges::sort(entry.second, {}, placeOf);
    }
    return stacks;
}

class Flattener {
public:
    explicit Flattener(const Sprite& sprite) : sprite_(&sprite), stacks_(stacksOf(sprite)), cels_(sprite) {}

    /// Before anything is unpacked.
    void refuseTooManyPixels() const {
        std::uint64_t total = 0;
        const auto count = [&](std::uint64_t pixels) {
            if (pixels > maxDrawnPixels - total) {
                throw Refusal("frame 1: its layers have more pixels than the limit of " +
                              std::to_string(maxDrawnPixels));
            }
            total += pixels;
        };
        std::set<const Tileset*> counted;
        for (const auto& entry : stacks_) {
            for (const std::size_t index : entry.second) {
                const Layer& layer = sprite_->layers[index];
                count(layer.cel ? layer.cel->content.size.area() : sprite_->size.area());
                if (const Tileset* tileset = layer.cel ? cels_.tilesetOf(layer) : nullptr) {
                    count(cels_.patchOf(layer).size().area());
                    count(counted.insert(tileset).second ? tileset->tileSize.area() * tileset->count : 0);
                }
            }
        }
    }

    std::vector<Rgba> draw(std::optional<std::size_t> group) {
        const Size size = sprite_->size;
        std::vector<Rgba> canvas(static_cast<std::size_t>(size.area()));
        for (const std::size_t index : stacks_[group]) {
            const Layer& layer = sprite_->layers[index];
            if (layer.cel) {
                lay(cels_.pixelsOf(layer), cels_.patchOf(layer), layer, canvas);
            } else {
                lay(draw(index), {0, 0, size.width, size.height}, layer, canvas);
            }
        }
        return canvas;
    }

private:
    void lay(const std::vector<Rgba>& pixels, const Patch& patch, const Layer& layer, std::vector<Rgba>& canvas) const {
        const float opacity = static_cast<float>(layer.opacity * (layer.cel ? layer.cel->opacity : 255)) / (255 * 255);
        auto above = pixels.begin();
        for (std::ptrdiff_t y = patch.top; y < patch.bottom; ++y) {
            const auto row = canvas.begin() + y * sprite_->size.width;
            for (int x = patch.left; x < patch.right; ++x) {
                row[x] = blended(row[x], *above++, layer.mode, opacity);
            }
        }
    }

    const Sprite* sprite_;
    Stacks stacks_;
    CelPixels cels_;
};

} // namespace

Image firstFrameOf(std::string_view bytes) {
    try {
        const Sprite sprite = readSprite(bytes);
        Flattener flattener(sprite);
        flattener.refuseTooManyPixels();
        return {sprite.size, flattener.draw(std::nullopt)};
    } catch (const std::bad_alloc&) {
        throw Refusal("there is not enough memory to read this file");
    }
}

} // namespace zonesmith::aseprite
