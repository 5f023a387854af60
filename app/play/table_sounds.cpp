#include "app/play/table_sounds.h"

#include "app/base/services.h"
#include "app/sound/sound_player.h"

namespace rr::app {
namespace {

/// The share of a hit's step that the blow takes to arrive, as CellarEffects shows it.
constexpr double kImpact = 0.45;
/// From this many periods on, a hit sounds as heavy as a punch.
constexpr int kHeavyHit = 2;

} // namespace

TableSounds::~TableSounds() {
    if (midMove_)
        silence();
}

void TableSounds::setMatch(MatchController* match) {
    if (match_ != nullptr)
        match_->disconnect(this);
    match_ = match;
    if (match == nullptr)
        return;
    impact_.setSingleShot(true);
    connect(match, &MatchController::eventShown, this, &TableSounds::play);
    connect(match, &MatchController::interrupted, this, &TableSounds::silence);
    connect(match, &MatchController::jumped, this, [this] { impact_.stop(); });
    connect(match, &MatchController::changed, this, [this] { midMove_ = match_->isAnimating(); });
    connect(match, &MatchController::refused, this,
            [this] { services().get<Sounds>().play("refuse"); });
}

void TableSounds::play(const Event& event, Seat viewer, int millis) {
    auto& sounds = services().get<Sounds>();
    if (event.type != EventType::Hit)
        return sounds.playFor(event, viewer);
    sounds.play("whoosh");
    const QString name = event.amount >= kHeavyHit ? "punch" : soundOf(event, viewer);
    impact_.disconnect(this);
    connect(&impact_, &QTimer::timeout, this, [&sounds, name] { sounds.play(name); });
    impact_.start(qRound(millis * kImpact));
}

void TableSounds::silence() {
    impact_.stop();
    services().get<Sounds>().stop();
}

} // namespace rr::app
