#include "engine/review/explanation.h"

#include "engine/core/phrases.h"
#include "engine/match/games.h"
#include "engine/review/redraw_reason.h"
#include "engine/review/trials.h"
#include "engine/review/wording.h"

namespace rr::review {
namespace {

constexpr std::uint64_t kTrialSeed = 1;
constexpr std::size_t kMostMovesTold = 3;
/// Only the likeliest few are tried two by two.
constexpr std::size_t kMostPaired = 4;

bool fits(const Text& text) {
    return std::ranges::all_of(
        text.byLanguage, [](const auto& entry) { return wordsIn(entry.second) <= kMostWords; });
}

/// An abbreviation's full stop also ends the sentence.
Text asSentence(const Text& words) {
    Text text = sentence(words);
    for (auto& [language, line] : text.byLanguage) {
        if (line.ends_with(".."))
            line.pop_back();
    }
    return text;
}

/// With commas, and the phrase `beforeLast` in place of the last one.
Text listed(std::vector<Text> parts, std::string_view beforeLast) {
    const Text last = parts.back();
    parts.pop_back();
    return joined({joined(parts, "do.comma"), last}, beforeLast);
}

/// How much a move of the better line has to do with the reason.
enum class Bearing : std::uint8_t {
    None,     ///< The worse line makes it too, or it only passes or aims, which the reason implies.
    Aside,    ///< It differs, elsewhere on the board.
    Near,     ///< It is on the same line of the board.
    Opening,  ///< It is the move to make now.
    Decisive, ///< It is made with or on a troop that the reason names.
};

/// A move of the better line, with the position in which it is made.
struct PlannedMove {
    PlayerView view;
    Option option;
    Bearing bearing = Bearing::None;
};

template <Game G>
class Explainer {
public:
    Explainer(const PlayerView& view, const TypedView<G>& typed, const Variation& better,
              const Variation& worse, bool keepsOrder)
        : view_(view), better_(better), worse_(worse), keepsOrder_(keepsOrder),
          trials_(*typed.rules.game, typed.view, {better, worse}, kTrialSeed),
          findings_(isRedraw() ? std::vector{redrawFinding()} : findingsOf(view, trials_)) {}

    Explanation explain() {
        const Finding<G> reason = pickReason();
        Explanation told{.text = {},
                         .nudge = sentence(reason.nudge),
                         .arrows = {},
                         .share = std::min(share_, 1.0),
                         .line = keepsOrder_ || G::kId == GameId::Ring || isRedraw()
                                     ? better_
                                     : keyMoveFirst(reason)};
        std::vector<PlannedMove> moves = movesToTell(told.line, reason);
        told.text = compose(moves, reason);
        while (moves.size() > 1 &&
               (told.text.byLanguage.empty() || phrasesOf(moves).size() > kMostMovesTold)) {
            const auto least =
                std::ranges::min_element(moves.rbegin(), moves.rend(), {}, &PlannedMove::bearing);
            moves.erase(std::next(least).base());
            told.text = compose(moves, reason);
        }
        if (told.text.byLanguage.empty()) // Only a designer's very long names come to this.
            told.text = sentence(adviceOf(moves));
        if (onlyLeavesChief() || (reason.kept != kNoCard && !keepsOrder_ && playsNothingElse()))
            moves.clear();
        if (onlyLeavesChief())
            told.arrows.push_back(
                ringRound(cellSpot(trials_.moves(kWorse).front().first), Arrow::Tone::Move));
        for (const PlannedMove& move : moves)
            told.arrows.push_back(arrowOf(move.view, move.option));
        told.arrows.insert(told.arrows.end(), reason.arrows.begin(), reason.arrows.end());
        return told;
    }

private:
    [[nodiscard]] bool isRedraw() const {
        const Verb verb = trials_.moves(kBetter).front().verb;
        return verb == Verb::Redraw || verb == Verb::Keep;
    }

    /// Nothing has been played yet, so the hand is all that differs.
    [[nodiscard]] Finding<G> redrawFinding() const {
        return {.wordings = {redrawReason(view_, trials_.moves(kBetter), trials_.moves(kWorse))},
                .nudge = phrase("nudge.redraw"),
                .erase = [](typename G::State& state, const typename G::State& other, int, int) {
                    state = other;
                }};
    }

    /// The moves, with the fullest wording of the reason that fits; empty if none does.
    [[nodiscard]] Text compose(const std::vector<PlannedMove>& moves,
                               const Finding<G>& reason) const {
        std::vector<Text> advice{adviceOf(moves)};
        if (onlyLeavesChief())
            advice = {phrase("do.stay", {view_
                                             .card(view_.table<affinage::Table>()
                                                       .board[trials_.moves(kWorse).front().first]
                                                       .card)
                                             .name})};
        if (reason.kept != kNoCard && !keepsOrder_) {
            const CardInfo& kept = view_.card(reason.kept);
            const Text card = kept.attack ? phrase("who.yours", {troopName(kept)}) : kept.name;
            if (playsNothingElse())
                advice = {phrase("do.keep", {card})};
            else
                advice.insert(advice.begin(), phrase("do.and-keep", {advice.front(), card}));
        }
        for (const Text& wording : reason.wordings) {
            for (const Text& move : advice) {
                if (Text text = joined({sentence(move), asSentence(wording)}); fits(text))
                    return text;
            }
        }
        return {};
    }

    /// Whether the better line moves the same chiefs as the worse one, but for the first.
    [[nodiscard]] bool onlyLeavesChief() const {
        const std::vector<Move>& worse = trials_.moves(kWorse);
        return !keepsOrder_ && worse.front().verb == Verb::MoveChief &&
               std::ranges::all_of(trials_.moves(kBetter), [&](Move move) {
                   return move.verb != Verb::MoveChief ||
                          std::find(worse.begin() + 1, worse.end(), move) != worse.end();
               });
    }

    /// Whether every card that the better line plays is one that the worse line plays too.
    [[nodiscard]] bool playsNothingElse() const {
        return std::ranges::all_of(trials_.moves(kBetter), [&](Move move) {
            return move.verb != Verb::Play ||
                   std::ranges::count(trials_.moves(kBetter), move.card, &Move::card) <=
                       std::ranges::count(trials_.moves(kWorse), move.card, &Move::card);
        });
    }

    Finding<G> pickReason() {
        std::vector<std::pair<double, const Finding<G>*>> ranked;
        ranked.reserve(findings_.size());
        for (const Finding<G>& finding : findings_)
            ranked.emplace_back(trials_.shareOf({&finding}), &finding);
        const auto merit = [](const auto& entry) {
            return entry.first < kLeastShare ? entry.first - 1
                                             : std::min(entry.first, 1.0) + entry.second->vividness;
        };
        std::ranges::stable_sort(ranked, std::greater{}, merit);
        if (!ranked.empty() && ranked.front().first >= kLeastShare) {
            share_ = ranked.front().first;
            return *ranked.front().second;
        }
        const std::size_t count = std::min(ranked.size(), kMostPaired);
        for (std::size_t second = 1; second < count; ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                if (auto pair = paired(*ranked[first].second, *ranked[second].second))
                    return *pair;
            }
        }
        if (!keepsOrder_ || trials_.gap() >= kCloseGap)
            return {.wordings = {phrase("why.no-cause")}, .nudge = phrase("nudge.any")};
        // With no gap to account for, a hint says so, and gives what there is in its favour.
        Finding<G> slight{.wordings = {}, .nudge = phrase("nudge.any")};
        if (!findings_.empty()) {
            slight = std::ranges::max(findings_, {}, &Finding<G>::vividness);
            slight.wordings = {phrase("why.close-but", {slight.wordings.back()})};
        }
        slight.wordings.push_back(phrase("why.close"));
        return slight;
    }

    std::optional<Finding<G>> paired(const Finding<G>& one, const Finding<G>& other) {
        if (one.horizon != other.horizon ||
            one.wordings.back().in("en") == other.wordings.back().in("en"))
            return std::nullopt;
        const double share = trials_.shareOf({&one, &other});
        if (share < kLeastShare)
            return std::nullopt;
        share_ = share;
        Finding<G> both = one;
        both.wordings = {phrase("why.both", {one.wordings.back(), other.wordings.back()}),
                         one.wordings.back()};
        both.arrows.insert(both.arrows.end(), other.arrows.begin(), other.arrows.end());
        both.cells.insert(both.cells.end(), other.cells.begin(), other.cells.end());
        return both;
    }

    [[nodiscard]] std::vector<PlannedMove> weighed(const Variation& line,
                                                   const Finding<G>& reason) const {
        std::vector<PlannedMove> moves;
        Variation shared = worse_;
        Match match = view_.imagine(0);
        for (const std::string& notation : line) {
            const PlayerView view = match.view(view_.seat());
            const std::vector<Option> options = view.options();
            const Option& option = *std::ranges::find(options, notation, &Option::notation);
            const auto twin = std::ranges::find(shared, notation);
            Bearing bearing = Bearing::None;
            if (twin != shared.end())
                shared.erase(twin);
            else if (!isPass(option.move) && (option.move.verb != Verb::Attack || moves.empty()))
                bearing = reason.played == kNoCard || reason.played == option.move.card
                              ? bearingOf(arrowOf(view, option), reason)
                              : Bearing::Aside;
            moves.push_back({view, option, bearing});
            match.play(notation);
        }
        return moves;
    }

    static Bearing bearingOf(const Arrow& move, const Finding<G>& reason) {
        Bearing bearing = Bearing::Aside;
        for (const Cell cell : reason.cells) {
            for (const Cell end : {move.from.cell, move.to.cell}) {
                if (end == cell)
                    return Bearing::Decisive;
                if (end != kNoCell && affinage::lineOf(end) == affinage::lineOf(cell))
                    bearing = Bearing::Near;
            }
        }
        return bearing;
    }

    /// The better line, starting with the move that matters most, if that changes nothing.
    [[nodiscard]] Variation keyMoveFirst(const Finding<G>& reason) const {
        const std::vector<PlannedMove> moves = weighed(better_, reason);
        const auto key = std::ranges::max_element(moves, {}, &PlannedMove::bearing) - moves.begin();
        Variation line = better_;
        std::rotate(line.begin(), line.begin() + key, line.begin() + key + 1);
        return endOf(line) == endOf(better_) && line.front() != worse_.front() ? line : better_;
    }

    /// None if the line is not legal.
    [[nodiscard]] std::optional<typename G::State> endOf(const Variation& line) const {
        Random chance(0);
        typename G::State state = sampleWorld(trials_.view(), chance);
        const auto legal = std::make_unique<typename G::MoveList>();
        for (const std::string& notation : line) {
            trials_.game().listMoves(state, *legal);
            const Move* move = std::ranges::find_if(*legal, [&](Move each) {
                return trials_.game().notation(state.table, each) == notation;
            });
            if (move == legal->end() || state.table.actor() != view_.seat())
                return std::nullopt;
            trials_.game().apply(state, *move);
        }
        return state;
    }

    [[nodiscard]] std::vector<PlannedMove> movesToTell(const Variation& line,
                                                       const Finding<G>& reason) const {
        std::vector<PlannedMove> moves = weighed(line, reason);
        if (isRedraw()) {
            if (moves.size() > 1)
                moves.pop_back();
            return moves;
        }
        const Bearing most = std::ranges::max(moves, {}, &PlannedMove::bearing).bearing;
        if (G::kId == GameId::Ring) {
            // Cards are spat or played together, and for the sake of the punch that follows them.
            const bool leadsUp = moves.size() > 1 && !isPass(moves.back().option.move);
            const auto apart = std::ranges::find_if(moves, [&](const PlannedMove& move) {
                return !leadsUp && move.option.move.verb != Verb::Spit;
            });
            const bool answers = view_.table<ring::Table>().phase == ring::Phase::Answer;
            moves.erase(answers ? moves.begin() + 1 : std::max(apart, moves.begin() + 1),
                        moves.end());
            for (PlannedMove& move : moves)
                move.bearing =
                    move.option.move.verb == Verb::Spit ? Bearing::Near : Bearing::Opening;
        }
        // A first move that both lines make goes unsaid, unless what follows needs it.
        PlannedMove& first = moves.front();
        const bool isShared = first.bearing == Bearing::None && !isPass(first.option.move);
        if (keepsOrder_ || G::kId == GameId::Ring)
            first.bearing = Bearing::Decisive;
        else if (!isShared || most < Bearing::Near ||
                 (placesTroop(first.option.move) &&
                  bearingOf(arrowOf(view_, first.option), reason) == Bearing::Decisive))
            first.bearing = std::max(first.bearing, Bearing::Opening);
        const Bearing least = most == Bearing::Decisive ? Bearing::Opening : Bearing::Near;
        std::erase_if(moves, [&](const PlannedMove& move) { return move.bearing < least; });
        return moves;
    }

    [[nodiscard]] bool placesTroop(Move move) const {
        return move.verb == Verb::Play && view_.card(move.card).attack.has_value();
    }

    /// Of the moves' cards, each once, with its number of copies.
    static std::vector<Text> namesOf(std::span<const PlannedMove> moves) {
        std::vector<Text> names;
        CardMask named;
        for (const PlannedMove& move : moves) {
            const CardIndex card = move.option.move.card;
            if (named.has(card))
                continue;
            named.add(card);
            const auto copies = std::ranges::count(
                moves, card, [](const PlannedMove& each) { return each.option.move.card; });
            const Text& name = move.view.card(card).name;
            names.push_back(copies > 1 ? phrase("do.copies", {name, copies}) : name);
        }
        return names;
    }

    /// One for each move, but cards that are spat or redrawn in a row share one.
    static std::vector<Text> phrasesOf(const std::vector<PlannedMove>& moves) {
        std::vector<Text> phrases;
        for (auto move = moves.begin(); move != moves.end();) {
            const Verb verb = move->option.move.verb;
            const bool gathers = verb == Verb::Spit || verb == Verb::Redraw;
            const auto first = move;
            while (gathers && move != moves.end() && move->option.move.verb == verb)
                ++move;
            if (gathers) {
                phrases.push_back(phrase(verb == Verb::Spit ? "do.spit" : "do.redraw",
                                         {listed(namesOf({first, move}), "who.and")}));
            } else {
                phrases.push_back(adviseMove(move->view, move->option));
                ++move;
            }
        }
        return phrases;
    }

    static Text adviceOf(const std::vector<PlannedMove>& moves) {
        return listed(phrasesOf(moves), "do.then");
    }

    /// Under this gap in win chance, a hint admits that it matters little.
    static constexpr double kCloseGap = 0.02;

    const PlayerView& view_;
    const Variation& better_;
    const Variation& worse_;
    bool keepsOrder_;
    Trials<G> trials_;
    std::vector<Finding<G>> findings_;
    double share_ = 0;
};

Explanation explainLines(const PlayerView& view, const Variation& better, const Variation& worse,
                         bool keepsOrder) {
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            return std::make_unique<Explainer<G>>(view, typed, better, worse, keepsOrder)
                ->explain();
        },
        view.typed().typed);
}

} // namespace

int wordsIn(std::string_view text) {
    int words = text.empty() ? 0 : 1;
    for (std::size_t place = 0; place < text.size(); ++place)
        words += text[place] == ' ' || text.substr(place).starts_with("\u00a0") ? 1 : 0;
    return words;
}

Explanation explain(const PlayerView& view, const Variation& better, const Variation& worse) {
    return explainLines(view, better, worse, false);
}

Explanation explainHint(const PlayerView& view, std::string_view move) {
    const auto [with, without] = linesWithAndWithout(view, move);
    if (!without.empty())
        return explainLines(view, with, without, true);
    const Option only = view.options().front();
    return {.text = joined({sentence(adviseMove(view, only)), sentence(phrase("why.forced"))}),
            .nudge = {},
            .arrows = {arrowOf(view, only)},
            .share = 0,
            .line = with};
}

} // namespace rr::review
