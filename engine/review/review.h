#pragma once

#include "engine/match/match.h"

#include <functional>
#include <stop_token>

// Grades the moves of a match, each from its player's view alone.
namespace rr::review {

enum class Label : std::uint8_t { None, Inaccuracy, Mistake, Blunder };
/// Empty for None.
std::string_view nameOf(Label label);
/// None unless the loss is more than twice its standard error.
Label labelFor(double loss, double error);

using Variation = std::vector<std::string>;

/// The verdict on one move. Chances run from 0 to 1.
struct Grade {
    Seat player = 0;
    std::string move;
    std::string best;
    bool forced = false;
    double winChance = 0.5;   ///< The mover's, before the move.
    double otherChance = 0.5; ///< The other player's at that moment, from their own view.
    double loss = 0;
    double error = 0; ///< The standard error of the loss.
    Label label = Label::None;
    /// The best way on after each move, up to the first that hands over or shows a card.
    Variation playedLine;
    Variation bestLine;
    Text why;     ///< Empty without a label.
    Text reasons; ///< The same without the better line, which would give a second try away. Not
                  ///< kept.
};

/// How hard to look at one move. The clock is never read, so every machine grades alike.
struct Effort {
    int simulations = 80'000; ///< To find the best move.
    int worlds = 288;         ///< At most, to compare it with the move played.
    int turns = 2;            ///< How far each world is played on.
    bool stopsEarly = true;   ///< Whether to stop sampling once the label is plain.
};
/// Less than the default for a very long match, so that its review still takes seconds.
Effort effortFor(std::size_t moves);

/// The view must be the mover's. `why` and `otherChance` are left out. Throws InputError for an
/// illegal move.
Grade compareWithBest(const PlayerView& view, std::string_view move, const Effort& effort,
                      std::uint64_t seed);
/// The viewer's win chance, whoever decides next.
double chanceOf(const PlayerView& view, std::uint64_t seed);
/// The whole verdict on a move made at the match's present position.
Grade gradeMove(const Match& match, std::string_view move, const Effort& effort = {});

struct Job {
    int threads = 1;
    std::stop_token stop{};
    /// Gets each grade as it is ready, one at a time and on any thread.
    std::function<void(int index, const Grade&)> onGrade{};
};

/// One grade for each move, or none at all if stopped. Throws InputError if the record does not
/// replay.
std::vector<Grade> reviewMatch(const CardSetPtr& set, const Record& record, const Job& job = {});

struct PlayerSummary {
    int choices = 0;     ///< Moves that were not forced.
    double accuracy = 1; ///< From 0 to 1.
    double lost = 0;     ///< The sum of the losses.
    /// The change in win chance, from the first move to the end, that no one's losses explain.
    double luck = 0;
    std::array<int, 4> labels{}; ///< Counts, by Label.
};
std::array<PlayerSummary, 2> summarise(std::span<const Grade> grades,
                                       const std::optional<Result>& result);

/// The stored form. Reading gives nothing for a text that is damaged or of another version.
std::string writeGrades(std::span<const Grade> grades);
std::optional<std::vector<Grade>> readGrades(std::string_view text);

} // namespace rr::review
