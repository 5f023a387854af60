#pragma once

#include "engine/core/event.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

class QJSEngine;
class QQmlEngine;
class QThread;

namespace rr::app {

class Speaker;

/// Plays the files of resources/sounds. The audio system is first touched by the first sound, and
/// only on a thread of its own, so it can delay neither the start nor a frame.
class Sounds : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(qreal volume READ volume WRITE setVolume NOTIFY volumeChanged)
    Q_PROPERTY(bool muted READ muted WRITE setMuted NOTIFY mutedChanged)

public:
    /// Lives as long as the application object.
    static Sounds* instance();
    static Sounds* create(QQmlEngine* engine, QJSEngine* scriptEngine);
    ~Sounds() override;

    /// From 0 to 1, as the ear hears it.
    [[nodiscard]] qreal volume() const { return volume_; }
    void setVolume(qreal volume);
    [[nodiscard]] bool muted() const { return muted_; }
    void setMuted(bool muted);

    /// `name` is a file's name without ".wav".
    Q_INVOKABLE void play(const QString& name);
    /// Plays the event's sound, if it has one. `viewer` is kNobody when both players are watching.
    void playFor(const Event& event, Seat viewer);
    /// Cuts every sound, those not yet begun too.
    Q_INVOKABLE void stop();

signals:
    void volumeChanged();
    void mutedChanged();
    /// Sent with or without an audio device, but not while silenced.
    void played(const QString& name);

private:
    explicit Sounds(QObject* parent) : QObject(parent) {}

    qreal volume_ = 0.7;
    bool muted_ = false;
    QThread* thread_ = nullptr;
    Speaker* speaker_ = nullptr;
};

/// The name of the event's sound, or nothing.
QString soundOf(const Event& event, Seat viewer);

} // namespace rr::app
