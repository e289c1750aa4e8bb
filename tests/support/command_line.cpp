#include "command_line.h"

#include "folders.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"

#include <QProcess>

namespace zonesmith::test {

Array CliResult::jsonLines() const {
    Array lines;
    for (const QByteArray& line : out.split('\n')) {
        if (!line.isEmpty()) {
            lines.push_back(parseJson(line.toStdString(), "standard output"));
        }
    }
    return lines;
}

CliResult CommandLine::run(const QStringList& arguments, const QByteArray& input) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(argumentFor(binDir() / "zonesmith-cli"), arguments);
    process.write(input);
    process.closeWriteChannel();
    constexpr int patienceMs = 300'000;
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

std::filesystem::path CommandLine::path(std::string_view name) const {
    return pathFromUtf8(folder_.path().toStdString()) / pathFromUtf8(name);
}

void CommandLine::write(std::string_view name, std::string_view bytes) const { writeFileAtomically(path(name), bytes); }

std::string CommandLine::read(std::string_view name) const { return readFile(path(name)); }

QString argumentFor(const std::filesystem::path& path) { return QString::fromStdString(utf8FromPath(path)); }

} // namespace zonesmith::test
