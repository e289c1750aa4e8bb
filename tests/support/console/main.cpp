#include "suites.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return zonesmith::test::runSuites(argc, argv);
}
