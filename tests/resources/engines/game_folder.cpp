#include "game_folder.h"

#include "folders.h"
#include "zonesmith/base/files.h"

#include <QFile>
#include <QProcess>

#include <array>

namespace zonesmith::test {

GameFolder::GameFolder(Language language)
    : GameFolder(language, sourceDir() / "resources/engines",
                 sourceDir() / "tests/resources/engines" /
                     std::array{"js", "csharp", "lua"}.at(static_cast<std::size_t>(language))) {}

GameFolder::GameFolder(Language language, const std::filesystem::path& loaders, const std::filesystem::path& programs)
    : language_(language) {
    const std::filesystem::path target = pathFromUtf8(folder_.path().toStdString());
    std::filesystem::copy(loaders, target);
    std::filesystem::copy(programs, target);
}

void GameFolder::write(std::string_view name, std::string_view bytes) const {
    writeFileAtomically(pathFromUtf8(folder_.path().toStdString()) / name, bytes);
}

QByteArray GameFolder::runStart() { return runProgram("Start"); }

QByteArray GameFolder::runDriver() { return runProgram("Driver"); }

QByteArray GameFolder::runProgram(const QString& name) {
    if (language_ == Language::JavaScript) {
        return run("node", {name.toLower() + ".js"});
    }
    if (language_ == Language::Lua) {
        return run("luajit", {name.toLower() + ".lua"});
    }
    if (!QFile::exists(folder_.filePath(name + ".exe"))) {
        run("mcs", {"-optimize", name + ".cs", "Zonesmith.cs"});
    }
    return run("mono", {name + ".exe"});
}

QByteArray GameFolder::run(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    environment.insert("NO_COLOR", "1");
    environment.remove("FORCE_COLOR");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    if (!process.waitForFinished(120'000)) {
        throw std::runtime_error((program + ": " + process.errorString()).toStdString());
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " failed: " + process.readAllStandardError().toStdString());
    }
    return process.readAllStandardOutput().replace("\r\n", "\n");
}

} // namespace zonesmith::test
