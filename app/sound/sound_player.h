#pragma once

#include "engine/core/event.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

class QJSEngine;
class QQmlEngine;
class QThread;

namespace rr::app {

class Settings;
class Speaker;

/// Plays the files of resources/sounds. The audio system is first touched by the first sound, and
/// only on a thread of its own, so it can delay neither the start nor a frame.
class Sounds : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    explicit Sounds(QObject* parent) : QObject(parent) {}
    static Sounds* create(QQmlEngine* engine, QJSEngine* scriptEngine);
    ~Sounds() override;

    /// Takes the volume and the mute switch from `settings`, now and as they change.
    void follow(const Settings& settings);

    /// `name` is a file's name without ".wav".
    Q_INVOKABLE void play(const QString& name);
    /// Plays the event's sound, if it has one. `viewer` is kNobody when both players are watching.
    void playFor(const Event& event, Seat viewer);
    /// Cuts every sound, those not yet begun too.
    Q_INVOKABLE void stop();

signals:
    /// Sent with or without an audio device, but not while silenced.
    void played(const QString& name);

private:
    qreal volume_ = 0; ///< From 0 to 1, as the ear hears it; 0 when muted.
    QThread* thread_ = nullptr;
    Speaker* speaker_ = nullptr;
};

/// The name of the event's sound, or nothing.
QString soundOf(const Event& event, Seat viewer);

} // namespace rr::app
