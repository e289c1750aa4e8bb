#pragma once

#include <QByteArray>
#include <QStringList>
#include <QTemporaryDir>

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace zonesmith::test {

enum class Language : std::uint8_t { JavaScript, CSharp, Lua };

/// A temporary folder with a language's loader and test programs, which it runs in the real runtime.
class GameFolder {
public:
    explicit GameFolder(Language language);
    /// With the files of these two folders in place of today's.
    GameFolder(Language language, const std::filesystem::path& loaders, const std::filesystem::path& programs);

    void write(std::string_view name, std::string_view bytes) const;

    // Each returns what the program prints, and throws if it can't be built or run.
    [[nodiscard]] QByteArray runStart();
    [[nodiscard]] QByteArray runDriver();

private:
    QByteArray runProgram(const QString& name);
    QByteArray run(const QString& program, const QStringList& arguments);

    Language language_;
    QTemporaryDir folder_;
};

} // namespace zonesmith::test
