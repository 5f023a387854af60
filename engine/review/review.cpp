#include "engine/review/review.h"

#include "engine/core/parallel.h"
#include "engine/core/phrases.h"
#include "engine/review/explanation.h"

#include <cmath>
#include <mutex>

namespace rr::review {
namespace {

/// Lichess's curve: 1 for no loss, about 0.64 for ten points and 0.4 for twenty.
double accuracyOfLoss(double loss) {
    return std::clamp(1.031668 * std::exp(-4.354 * loss) - 0.031668, 0.0, 1.0);
}

/// Halfway between the plain and the harmonic mean, so that easy moves do not hide a blunder.
/// Moves count for less once the match is all but decided, as nothing can be lost there.
double accuracyOf(std::span<const Grade> grades, Seat seat) {
    constexpr double kFloor = 0.1;
    double weights = 0;
    double sum = 0;
    double inverses = 0;
    for (const Grade& grade : grades) {
        if (grade.player != seat || grade.forced)
            continue;
        const double chance = grade.winChance - grade.loss / 2;
        const double weight = std::max(kFloor, 4 * chance * (1 - chance));
        weights += weight;
        sum += weight * accuracyOfLoss(grade.loss);
        inverses += weight / std::max(kFloor, accuracyOfLoss(grade.loss));
    }
    return weights == 0 ? 1 : std::min(1.0, (sum / weights + weights / inverses) / 2);
}

double firstPlayersChance(const Grade& grade, double moversChance) {
    return grade.player == 0 ? moversChance : 1 - moversChance;
}

void addReason(const PlayerView& view, Grade& grade) {
    if (!grade.lacksReason())
        return;
    Explanation told = explain(view, grade.bestLine, grade.playedLine);
    grade.why = std::move(told.text);
    grade.nudge = std::move(told.nudge);
    grade.arrows = std::move(told.arrows);
    grade.share = told.share;
    grade.bestLine = std::move(told.line);
    grade.best = grade.bestLine.front();
}

/// Whether a kept grade's lines can be played at this position.
bool belongsTo(const Match& match, const Grade& grade) {
    try {
        for (const Variation& line : {grade.bestLine, grade.playedLine}) {
            Match trial = match;
            for (const std::string& move : line)
                trial.play(move);
        }
    } catch (const InputError&) {
        return false;
    }
    return !grade.bestLine.empty() && !grade.playedLine.empty();
}

} // namespace

std::string_view nameOf(Label label) {
    constexpr std::array<std::string_view, 4> kNames{"", "inaccuracy", "mistake", "blunder"};
    return kNames[static_cast<int>(label)];
}

Label labelFor(double loss, double error) {
    if (loss < 0.05 || loss <= 2 * error)
        return Label::None;
    if (loss < 0.10)
        return Label::Inaccuracy;
    return loss < 0.15 ? Label::Mistake : Label::Blunder;
}

Effort effortFor(std::size_t moves) {
    constexpr double kMovesAtFullEffort = 160;
    const double share =
        std::clamp(kMovesAtFullEffort / std::max(1.0, static_cast<double>(moves)), 0.25, 1.0);
    Effort effort;
    effort.simulations = static_cast<int>(effort.simulations * share);
    effort.worlds = static_cast<int>(effort.worlds * share);
    return effort;
}

Grade gradeMove(const Match& match, std::string_view move, const Effort& effort) {
    if (match.result())
        throw InputError(phrase("match.over"));
    // Not the match's own seed, which is a secret from both players.
    const std::uint64_t seed = deriveSeed(0, match.record().moves.size());
    const PlayerView view = match.view(match.actor());
    Grade grade = compareWithBest(view, move, effort, seed);
    grade.otherChance = chanceOf(match.view(other(match.actor())), seed);
    addReason(view, grade);
    return grade;
}

std::vector<Grade> reviewMatch(const CardSetPtr& set, const Record& record, const Job& job) {
    const Variation moves = Match::replay(set, record).record().moves;
    const Effort effort = effortFor(moves.size());
    std::vector<Grade> grades(moves.size());
    std::mutex mutex;
    Match next = Match::start(set, record);
    forEachInParallel(static_cast<int>(moves.size()), job.threads, [&](int) {
        if (job.stop.stop_requested())
            return;
        std::unique_lock lock(mutex);
        const Match position = next;
        const std::size_t index = position.record().moves.size();
        next.play(moves[index]);
        lock.unlock();

        if (job.kept.size() == moves.size() && belongsTo(position, job.kept[index])) {
            grades[index] = job.kept[index];
            addReason(position.view(position.actor()), grades[index]);
        } else {
            grades[index] = gradeMove(position, moves[index], effort);
        }
        lock.lock();
        if (job.onGrade)
            job.onGrade(static_cast<int>(index), grades[index]);
    });
    return job.stop.stop_requested() ? std::vector<Grade>() : grades;
}

std::array<PlayerSummary, 2> summarise(std::span<const Grade> grades,
                                       const std::optional<Result>& result) {
    std::array<PlayerSummary, 2> players;
    if (grades.empty())
        return players;
    for (const Grade& grade : grades) {
        PlayerSummary& player = players[grade.player];
        player.choices += grade.forced ? 0 : 1;
        player.lost += grade.loss;
        ++player.labels[static_cast<int>(grade.label)];
    }
    const Grade& last = grades.back();
    double end = firstPlayersChance(last, last.winChance - last.loss);
    if (result && result->by != Ending::Concede)
        end = result->winner == kNobody ? 0.5 : 1 - result->winner;
    // The start is an even match, so that a good opening hand counts as luck.
    players[0].luck = end - 0.5 + players[0].lost - players[1].lost;
    players[1].luck = -players[0].luck;
    for (const Seat seat : {0, 1})
        players[seat].accuracy = accuracyOf(grades, seat);
    return players;
}

double chanceAfter(std::span<const Grade> grades, std::size_t index, Seat viewer) {
    const Grade& grade = grades[index];
    if (grade.player == viewer)
        return grade.winChance - grade.loss;
    if (index + 1 == grades.size())
        return grade.otherChance;
    const Grade& next = grades[index + 1];
    return next.player == viewer ? next.winChance : next.otherChance;
}

int turningPoint(std::span<const Grade> grades, const std::optional<Result>& result) {
    const Seat winner = result ? result->winner : kNobody;
    // Faults come before swings, which may be mere luck.
    std::pair<bool, double> most{false, -1};
    int point = -1;
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const Grade& grade = grades[index];
        const Seat loser = winner == kNobody ? grade.player : other(winner);
        const bool isFault = grade.label != Label::None && grade.player == loser;
        const double before = index == 0 ? 0.5 : chanceAfter(grades, index - 1, loser);
        const std::pair weight{isFault,
                               isFault ? grade.loss : before - chanceAfter(grades, index, loser)};
        if (point < 0 || (weight > most && !grade.forced)) {
            most = weight;
            point = static_cast<int>(index);
        }
    }
    return point;
}

} // namespace rr::review
