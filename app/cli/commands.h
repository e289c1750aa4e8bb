#pragma once

#include <CLI/App.hpp>

#include <cstdint>
#include <functional>

namespace zonesmith::cli {

/// The exit status. A worse outcome is greater.
enum class Status : std::uint8_t { Fine = 0, LevelHasErrors = 1, CannotRun = 2 };

/// Runs a subcommand once its arguments are parsed. An exception ends the program with `CannotRun`.
using Runner = std::function<Status()>;

// Each declares its arguments on `command`.
[[nodiscard]] Runner defineCheck(CLI::App& command);
[[nodiscard]] Runner defineQuery(CLI::App& command);
[[nodiscard]] Runner defineTrace(CLI::App& command);
[[nodiscard]] Runner defineReplay(CLI::App& command);
[[nodiscard]] Runner defineInspect(CLI::App& command);
[[nodiscard]] Runner defineInit(CLI::App& command);
[[nodiscard]] Runner defineImport(CLI::App& command);
[[nodiscard]] Runner defineExport(CLI::App& command);
[[nodiscard]] Runner defineDiff(CLI::App& command);
[[nodiscard]] Runner defineMerge(CLI::App& command);
[[nodiscard]] Runner defineSetupGit(CLI::App& command);

} // namespace zonesmith::cli
