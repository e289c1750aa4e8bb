#pragma once

#include "zonesmith/base/value.h"

#include <QByteArray>
#include <QStringList>
#include <QTemporaryDir>

#include <filesystem>

namespace zonesmith::test {

struct CliResult {
    int status = -1; ///< -1 when the program crashed, hung or did not start.
    QByteArray out;
    QByteArray err;

    /// Each line of standard output, read as JSON.
    [[nodiscard]] Array jsonLines() const;
};

/// Runs the built zonesmith-cli, with no display, in a temporary folder of its own.
class CommandLine {
public:
    [[nodiscard]] CliResult run(const QStringList& arguments, const QByteArray& input = {}) const;

    // Names are relative to the folder.
    [[nodiscard]] std::filesystem::path path(std::string_view name) const;
    void write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    QTemporaryDir folder_;
};

/// A path as an argument.
[[nodiscard]] QString argumentFor(const std::filesystem::path& path);

} // namespace zonesmith::test
