#include "app/sound/sound_player.h"

#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/sound/speaker.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThread>

namespace rr::app {

Sounds* Sounds::create(QQmlEngine* engine, QJSEngine*) {
    return lentToQml<Sounds>(engine);
}

Sounds::~Sounds() {
    if (!thread_)
        return;
    stop();
    thread_->quit();
    thread_->wait();
}

void Sounds::follow(const Settings& settings) {
    const auto apply = [this, &settings] {
        volume_ = settings.muted() ? 0 : settings.volume();
        if (volume_ == 0)
            stop();
    };
    connect(&settings, &Settings::volumeChanged, this, apply);
    connect(&settings, &Settings::mutedChanged, this, apply);
    apply();
}

void Sounds::play(const QString& name) {
    if (volume_ == 0)
        return;
    if (!thread_) {
        thread_ = new QThread(this);
        speaker_ = new Speaker;
        speaker_->moveToThread(thread_);
        connect(thread_, &QThread::finished, speaker_, &QObject::deleteLater);
        thread_->start();
    }
    // Loudness grows about as the square root of the amplitude.
    speaker_->play(name, volume_ * volume_);
    emit played(name);
}

void Sounds::playFor(const Event& event, Seat viewer) {
    if (const QString name = soundOf(event, viewer); !name.isEmpty())
        play(name);
}

void Sounds::stop() {
    if (speaker_)
        speaker_->stop();
}

QString soundOf(const Event& event, Seat viewer) {
    const bool forViewer = viewer == kNobody || event.player == viewer;
    switch (event.type) {
    case EventType::TurnBegan: return forViewer ? "turn" : "";
    case EventType::Drew:
    case EventType::CardStolen: return "draw";
    case EventType::Played:
    case EventType::SetAside:
    case EventType::Discarded: return "card";
    case EventType::MatchEnded: return event.player == kNobody ? "tie" : forViewer ? "win" : "lose";
    case EventType::CheeseGained:
    case EventType::CheeseStolen: return event.amount > 0 ? "cheese" : "";
    case EventType::Fatigued: return "thud";
    case EventType::Placed:
    case EventType::Appeared:
    case EventType::ChiefMoved: return "place";
    case EventType::Hit: return event.amount > 0 ? "hit" : "thud";
    case EventType::Joined:
    case EventType::Advanced:
    case EventType::Rewound:
    case EventType::Vanished:
    case EventType::Recalled:
    case EventType::Returned: return "hop";
    case EventType::Fell: return "fall";
    case EventType::Changed:
        return event.cause == Cause::Card && event.source == kNoCard ? "magic" : "";
    case EventType::AbilityActed:
    case EventType::Swapped:
    case EventType::SkipOrdered: return "magic";
    case EventType::Sealed: return "seal";
    case EventType::Spat: return "spit";
    case EventType::Punched: return "whoosh";
    case EventType::Stopped: return "block";
    case EventType::Damaged: return "punch";
    case EventType::Healed: return "heal";
    case EventType::EnergyChanged:
        return event.cause == Cause::Card && event.amount > 0 ? "heal" : "";
    case EventType::Kept: return event.amount > 0 ? "shuffle" : "";
    case EventType::Reshuffled: return "shuffle";
    case EventType::RoundEnded: return "bell";
    default: return {};
    }
}

} // namespace rr::app
