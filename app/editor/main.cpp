#include "main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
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
    arguments.addPositionalArgument("files", QApplication::translate("main", "Levels, maps or points to open."),
                                    "[files...]");
    arguments.process(application);

    zonesmith::MainWindow window;
    window.show();
    for (const QString& path : arguments.positionalArguments()) {
        window.takeFile(path);
    }
    return QApplication::exec();
}
