#include "tests/database/used_folder.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return rr::test::runTestClasses(argc, argv);
}

#include "scratch.moc"
#include "used_folder.moc"
