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
    ExportOrigin origin = ExportOrigin::TopLeft;
    int godotVersion = SceneOptions().godotVersion;

    /// As `--preset` does, whose output must stay as released: the origin and Godot's version are left too.
    void applyTo(ExportTarget& target) const {
        target.format = format;
        target.options = options;
        target.loader = loader;
        target.convexParts = false;
        target.isForBox2d = name == "box2d";
    }

    /// All that the engine expects. Leaves the path, the layers and when it runs.
    void setUp(ExportTarget& target) const {
        applyTo(target);
        target.origin = origin;
        target.scene.godotVersion = godotVersion;
    }

    [[nodiscard]] bool describes(const ExportTarget& target) const {
        return target.format == format && target.options == options && target.loader == loader &&
               target.origin == origin && target.scene.godotVersion == godotVersion;
    }
};

inline constexpr std::array<ExportPreset, 7> exportPresets{{
    {.name = "phaser", .title = "Phaser or Pixi", .loader = Loader::JavaScript, .origin = ExportOrigin::Phaser},
    {.name = "unity",
     .title = "Unity",
     .options = {.yUp = true, .pixelsPerUnit = 100},
     .loader = Loader::CSharp,
     .origin = ExportOrigin::Unity},
    {.name = "monogame", .title = "MonoGame", .loader = Loader::CSharp},
    {.name = "love", .title = "LÖVE", .loader = Loader::Lua},
    {.name = "defold",
     .title = "Defold",
     .options = {.yUp = true},
     .loader = Loader::Lua,
     .origin = ExportOrigin::BottomLeft},
    {.name = "godot", .title = "Godot", .format = ExportFormat::Godot, .godotVersion = 4},
    {.name = "box2d", .title = "Box2D", .options = {.yUp = true, .pixelsPerUnit = 32}},
}};

} // namespace zonesmith
