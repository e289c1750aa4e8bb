#include "last_session.h"
#include "main_window.h"
#include "picture_command.h"
#include "recovery.h"
#include "system_opener.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A limit on file size then fails the write, as a full disk does, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    zonesmith::avoidDisplayForPicture(argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Zonesmith");
    QApplication::setApplicationName("zonesmith");
    QApplication::setApplicationDisplayName("Zonesmith");
    QApplication::setDesktopFileName("zonesmith");
    QApplication::setApplicationVersion(ZONESMITH_VERSION);

    QCommandLineParser arguments;
    arguments.setApplicationDescription(QApplication::translate("main", "Draw, check and export trigger zones."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        "files", QApplication::translate("main", "Levels, projects, folders, maps or points to open."), "[files...]");
    const QCommandLineOption picture(
        "picture", QApplication::translate("main", "Save a picture of one level as PNG or SVG, and open no window."),
        "file");
    const QCommandLineOption hidden(
        "hide-map-layer",
        QApplication::translate("main", "Leave this layer of the map out of the picture; repeat it for more."), "name");
    arguments.addOptions({picture, hidden});
    arguments.process(application);
    if (arguments.isSet(picture)) {
        return zonesmith::runPictureCommand(arguments.value(picture), arguments.positionalArguments(),
                                            arguments.values(hidden));
    }

    zonesmith::SystemOpener opener;
    zonesmith::MainWindow window;
    window.show();
    zonesmith::Recovery recovery(window.editor());
    recovery.offer();
    zonesmith::LastSession lastSession(window.editor());
    if (arguments.positionalArguments().isEmpty()) {
        lastSession.restore();
    }
    for (const QString& path : arguments.positionalArguments()) {
        window.takeFile(path);
    }
    lastSession.record();
    opener.openIn(window);
    return QApplication::exec();
}
