#include "tests/app/ui_test.h"

#include <QGuiApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Set RINDRING_TEST_PLATFORM=xcb to watch the tests, or to run them under OpenGL.
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("RINDRING_TEST_PLATFORM", "offscreen").toUtf8());

    // Nothing that a test does may reach the user's own folders.
    const QTemporaryDir scratch;
    for (const char* folder : {"XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(folder, QFile::encodeName(scratch.path()));
    qputenv("QML_DISK_CACHE_PATH", QFile::encodeName(scratch.filePath("qmlcache")));

    const QGuiApplication application(argc, argv);
    return rr::test::runTestClasses(argc, argv, rr::test::Warnings::Fail);
}

#include "ui_test.moc"
