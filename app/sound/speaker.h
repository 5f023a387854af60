#pragma once

#include <QAudioDevice>
#include <QDeadlineTimer>
#include <QHash>
#include <QObject>

#include <atomic>

class QSoundEffect;

namespace rr::app {

/// All that touches the audio system. Any thread may call it; the work is done on its own.
class Speaker : public QObject {
public:
    void play(const QString& name, qreal amplitude);
    void stop();

private:
    struct Voice {
        QSoundEffect* effect = nullptr;
        QDeadlineTimer rest; ///< The sound does not start again before this.
    };

    void sound(const QString& name, qreal amplitude);
    /// Drops the voices of a device that is no longer the default. False if there is no device.
    bool followDevice();

    QHash<QString, Voice> voices_;
    QAudioDevice device_;
    /// Lets a stop overtake the sounds that are queued before it.
    std::atomic<int> stops_ = 0;
};

} // namespace rr::app
