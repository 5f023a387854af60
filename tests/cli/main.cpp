#include "tests/cli/cli_test.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return rr::test::runTestClasses(argc, argv);
}

#include "cli_test.moc"
