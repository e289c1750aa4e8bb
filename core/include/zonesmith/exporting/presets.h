#pragma once

#include "zonesmith/model/settings.h"

namespace zonesmith {

/// What an engine expects of an export.
struct ExportPreset {
    std::string_view name; ///< On the command line.
    std::string_view title;
    ExportFormat format = ExportFormat::Game;
    ExportOptions options;
    Loader loader = Loader::None;

    /// Leaves the path, the layers and when it runs.
    void applyTo(ExportTarget& target) const {
        target.format = format;
        target.options = options;
        target.loader = loader;
        target.convexParts = false;
    }

    [[nodiscard]] bool describes(const ExportTarget& target) const {
        return target.format == format && target.options == options && target.loader == loader;
    }
};

inline constexpr std::array<ExportPreset, 7> exportPresets{{
    {.name = "phaser", .title = "Phaser or Pixi", .loader = Loader::JavaScript},
    {.name = "unity", .title = "Unity", .options = {.yUp = true, .pixelsPerUnit = 100}, .loader = Loader::CSharp},
    {.name = "monogame", .title = "MonoGame", .loader = Loader::CSharp},
    {.name = "love", .title = "LÖVE", .loader = Loader::Lua},
    {.name = "defold", .title = "Defold", .options = {.yUp = true}, .loader = Loader::Lua},
    {.name = "godot", .title = "Godot", .format = ExportFormat::Godot},
    {.name = "box2d", .title = "Box2D", .options = {.yUp = true, .pixelsPerUnit = 32}},
}};

} // namespace zonesmith
