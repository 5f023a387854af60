#include <QGuiApplication>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtDebugMsg || type == QtInfoMsg)
        std::cerr << message.toStdString() << '\n';
    else
        ADD_FAILURE() << "Qt warning: " << message.toStdString();
}

} // namespace

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    // Set RINDRING_TEST_PLATFORM=xcb to watch the tests, or to run them under OpenGL.
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("RINDRING_TEST_PLATFORM", "offscreen").toUtf8());

    // Nothing that a test does may reach the user's own folders.
    const QTemporaryDir scratch;
    for (const char* folder : {"XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(folder, QFile::encodeName(scratch.path()));
    qputenv("QML_DISK_CACHE_PATH", QFile::encodeName(scratch.filePath("qmlcache")));

    const QGuiApplication application(argc, argv);
    qInstallMessageHandler(failOnWarning);
    const int status = RUN_ALL_TESTS();
    qInstallMessageHandler(nullptr);
    return status;
}
