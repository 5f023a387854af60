#include "app/shell/screenshot.h"

#include "app/base/services.h"
#include "app/shell/app.h"
#include "database/worker.h"
#include "files/writer.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QQuickWindow>
#include <QTimer>

namespace rr::app {

QImage settledPicture(const App& app) {
    using namespace std::chrono_literals;
    const auto pause = [&app] {
        QEventLoop loop;
        QTimer::singleShot(120ms, &loop, &QEventLoop::quit);
        loop.exec();
        app.services().database().finish();
    };
    for (const QDeadlineTimer limit(30s); !app.settled() && !limit.hasExpired();)
        pause();

    // A blinking cursor never rests, hence the bound.
    constexpr int kMostFrames = 20;
    QImage picture;
    for (int frame = 0; frame < kMostFrames; ++frame) {
        pause();
        const QImage before = std::exchange(picture, app.window()->grabWindow());
        if (picture == before)
            break;
    }
    return picture.convertToFormat(QImage::Format_RGB32);
}

void savePicture(const QImage& picture, const QString& path) {
    QBuffer png;
    picture.save(&png, "PNG");
    files::write(path, files::Kind::Png, png.data().toStdString());
}

} // namespace rr::app
