#include "app/sound/speaker.h"

#include "app/sound/default_output.h"

#include <QLoggingCategory>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QUrl>

#include <mutex>

namespace rr::app {
namespace {

/// Events shown in a rush, as when animations are off, would otherwise buzz.
constexpr int kRestMillis = 45;

std::atomic<QtMessageHandler> usualHandler = nullptr;

void dropMissingServer(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    const QtMessageHandler handler = usualHandler;
    if (handler && !text.startsWith(u"PulseAudioService"))
        handler(type, context, text);
}

/// Qt warns when it finds no sound server, though a machine without one is not at fault. Newer Qt
/// also reports on the video libraries that it finds.
void startAudioQuietly() {
    QLoggingCategory::setFilterRules("qt.multimedia.*=false");
    usualHandler = qInstallMessageHandler(dropMissingServer);
    QMediaDevices::audioOutputs();
    qInstallMessageHandler(usualHandler);
}

} // namespace

void Speaker::play(const QString& name, qreal amplitude) {
    QMetaObject::invokeMethod(this, [this, name, amplitude, stops = stops_.load()] {
        if (followDevice() && stops == stops_)
            sound(name, amplitude);
    });
}

void Speaker::stop() {
    ++stops_;
    QMetaObject::invokeMethod(this, [this] {
        for (const Voice& voice : std::as_const(voices_))
            voice.effect->stop();
    });
}

void Speaker::sound(const QString& name, qreal amplitude) {
    Voice& voice = voices_[name];
    if (!voice.effect) {
        voice.effect = new QSoundEffect(device_, this);
        voice.effect->setSource(QUrl("qrc:/sounds/" + name + ".wav"));
    }
    if (!voice.rest.hasExpired())
        return;
    voice.rest.setRemainingTime(kRestMillis);
    voice.effect->stop();
    voice.effect->setVolume(static_cast<float>(amplitude));
    voice.effect->play();
}

bool Speaker::followDevice() {
    static std::once_flag started;
    std::call_once(started, startAudioQuietly);

    const QAudioDevice device = defaultOutput();
    if (device.id() != device_.id()) {
        for (const Voice& voice : std::as_const(voices_))
            delete voice.effect;
        voices_.clear();
        device_ = device;
    }
    return !device.isNull();
}

} // namespace rr::app
