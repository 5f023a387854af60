#include "engine/remote/far_host.h"

#include "engine/remote/seat_codec.h"

namespace rr::remote {
namespace {

/// With a pick among two cards, so many imagined matches all agree once in 2^11 times. The table
/// then jumps to what really happened.
constexpr int kImaginedMatches = 12;
/// Past so many moves behind, the table jumps ahead.
constexpr std::size_t kMostUnshown = 100;

SeatHolders holdersFor(Seat seat) {
    SeatHolders holders;
    holders[seat] = std::make_unique<PersonSeat>();
    holders[other(seat)] = std::make_unique<ScriptSeat>();
    return holders;
}

bool isSameStep(const Step& one, const Step& another) {
    return one.event == another.event && isSameView(one.view, another.view);
}

/// Only the referee can tell which unseen card comes out, or that the match is over.
bool needsReferee(const PlayerView& before, const Step& step) {
    return step.view.result() || step.view.piles(0).unseen != before.piles(0).unseen ||
           step.view.piles(1).unseen != before.piles(1).unseen;
}

} // namespace

FarHost::FarHost(const Arrived& arrived, Wire wire)
    : TableHost(holdersFor(arrived.position.view.seat())), wire_(std::move(wire)),
      known_(arrived.position), shown_(known_) {
    holder(seat())->receive(arrived.deal);
}

FarHost::Guess FarHost::guess(const PlayerView& view, const Option& option) {
    Guess guess{option.notation, {}, {}};
    for (int seed = 0; seed < kImaginedMatches; ++seed) {
        Match match = view.imagine(seed);
        MoveReport report;
        match.play(option.move, &report);
        const std::vector<Step>& steps = report.steps[view.seat()];
        const PlayerView after = match.view(view.seat());
        if (seed == 0) {
            guess.steps = steps;
            guess.after = after;
        }
        auto doubtful = std::ranges::mismatch(guess.steps, steps, isSameStep).in1;
        doubtful = std::find_if(guess.steps.begin(), doubtful,
                                [&](const Step& step) { return needsReferee(view, step); });
        // A table waits at a bell, unless it knows that this is the last.
        if (match.result())
            doubtful = std::find_if(guess.steps.begin(), doubtful, [](const Step& step) {
                return step.event.type == EventType::RoundEnded;
            });
        guess.steps.erase(doubtful, guess.steps.end());
        if (guess.after && (guess.steps.size() < steps.size() || !isSameView(*guess.after, after)))
            guess.after.reset();
    }
    return guess;
}

bool FarHost::Guess::isBorneOutBy(const Moved& moved) const {
    return moved.move == notation &&
           std::ranges::mismatch(steps, moved.steps, {}, &Step::event, &Step::event).in1 ==
               steps.end() &&
           (!after || (moved.steps.size() == steps.size() && isSameView(*after, moved.view)));
}

void FarHost::play(Seat mover, Move move) {
    const std::vector<Option> options = shown_.view.options();
    const auto option = std::ranges::find(options, move, &Option::move);
    if (mover != seat() || option == options.end() || isMidMove())
        throw InputError(phrase("match.move-not-legal"));
    const Guess& made = guesses_.emplace_back(guess(shown_.view, *option));
    Moved{shown_.at, mover, made.notation, made.steps, made.after.value_or(shown_.view)}.applyTo(
        shown_);
    holder(seat())->receive(made.steps);
    if (guesses_.size() == 1)
        sendOldestGuess();
}

/// One at a time, since each is only good if the one before it stands.
void FarHost::sendOldestGuess() {
    if (!guesses_.empty())
        wire_.move(known_.at, guesses_.front().notation);
}

bool FarHost::advance() {
    const std::optional<Move> chosen = holder(seat())->takeMove(shown_.view);
    if (unshown_.empty()) {
        if (!chosen || isMidMove())
            return false;
        play(seat(), *chosen);
        return true;
    }
    Moved next = std::move(unshown_.front());
    unshown_.pop_front();
    if (!next.move) // The rules report no event for a concession.
        next.steps = {{{.type = EventType::MatchEnded, .player = other(next.mover)}, next.view}};
    if (std::exchange(hasShownMove_, false))
        next.move.reset();
    next.applyTo(shown_);
    holder(seat())->receive(next.steps);
    return true;
}

std::optional<Move> FarHost::forcedMove() const {
    if (isMidMove() || !hasOpenlyForcedMove(shown_.view))
        return std::nullopt;
    return shown_.view.options().front().move;
}

bool FarHost::follow(const Arrived& arrived) {
    if (arrived.position.at == known_.at && isSameView(arrived.position.view, known_.view)) {
        sendOldestGuess();
        return false;
    }
    known_ = arrived.position;
    return showKnown();
}

bool FarHost::follow(const Moved& moved) {
    moved.applyTo(known_);
    if (guesses_.empty()) {
        unshown_.push_back(moved);
        return unshown_.size() > kMostUnshown && showKnown();
    }
    const Guess made = std::move(guesses_.front());
    guesses_.pop_front();
    if (!made.isBorneOutBy(moved))
        return showKnown();
    if (!made.after) {
        std::vector<Step>& rest = unshown_.emplace_back(moved).steps;
        rest.erase(rest.begin(), rest.begin() + std::ssize(made.steps));
        hasShownMove_ = true;
    }
    sendOldestGuess();
    return false;
}

bool FarHost::showKnown() {
    shown_ = known_;
    guesses_.clear();
    unshown_.clear();
    hasShownMove_ = false;
    holder(seat())->receive({});
    return true;
}

} // namespace rr::remote
