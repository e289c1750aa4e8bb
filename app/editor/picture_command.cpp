#include "picture_command.h"

#include "conversions.h"
#include "level_picture.h"
#include "zonesmith/model/level_file.h"

#include <QFileInfo>

#include <algorithm>
#include <iostream>
#include <span>

namespace zonesmith {

void avoidDisplayForPicture([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (std::ranges::any_of(std::span(argv, static_cast<std::size_t>(argc)),
                            [](std::string_view one) { return one.starts_with("--picture"); })) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
}

int runPictureCommand(const QString& output, const QStringList& levels, const QStringList& hiddenMapLayers) {
    constexpr int cannotRun = 2;
    if (levels.size() != 1) {
        std::cerr << "zonesmith: --picture needs one level file\n";
        return cannotRun;
    }
    PictureOptions options{.title = QFileInfo(levels.front()).completeBaseName(), .warnsOfUnknownLayers = true};
    for (const QString& layer : hiddenMapLayers) {
        options.hiddenMapLayers.insert(layer.toStdString());
    }
    try {
        for (const std::string& missing :
             savePicture(readLevelFile(pathFromQt(levels.front())), pathFromQt(output), options)) {
            std::cerr << "zonesmith: warning: " << missing << '\n';
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "zonesmith: " << error.what() << '\n';
        return cannotRun;
    }
}

} // namespace zonesmith
