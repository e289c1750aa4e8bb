#pragma once

#include "command_line.h"

#include <QProcess>
#include <QString>
#include <QStringList>

namespace zonesmith::test {

/// All that a program prints, run with `folder` as its home too. It starts with "ERROR" if the program fails.
[[nodiscard]] inline QString outputOfTool(const CommandLine& folder, const QString& program,
                                          const QStringList& arguments) {
    const QString home = argumentFor(folder.path(""));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"}) {
        environment.insert(name, home);
    }
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("LANG", "en_US.UTF-8");
    QProcess tool;
    tool.setProcessEnvironment(environment);
    tool.setProcessChannelMode(QProcess::MergedChannels);
    tool.setWorkingDirectory(home);
    tool.start(program, arguments);
    const bool isFine =
        tool.waitForFinished(60'000) && tool.exitStatus() == QProcess::NormalExit && tool.exitCode() == 0;
    return (isFine ? "" : "ERROR: ") + QString::fromUtf8(tool.readAll());
}

} // namespace zonesmith::test
