#pragma once

#include "engine/match/match.h"
#include "engine/review/arrows.h"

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
    std::string net; ///< The name of the net that judged it; empty in the oldest reviews.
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
    // The rest is empty without a label: see Explanation.
    Text why;
    Text nudge;
    std::vector<Arrow> arrows;
    double share = 0;

    /// A review that an earlier version kept has its grades, but not today's reasons.
    [[nodiscard]] bool lacksReason() const {
        return label != Label::None && why.byLanguage.empty();
    }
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

/// The view must be the mover's. The reason and `otherChance` are left out. Throws InputError for
/// an illegal move.
Grade compareWithBest(const PlayerView& view, std::string_view move, const Effort& effort,
                      std::uint64_t seed);
/// The best line that begins with a legal move, and the plainest one that does without it. The
/// second is empty if the move is forced.
std::array<Variation, 2> linesWithAndWithout(const PlayerView& view, std::string_view move);
/// The viewer's win chance, whoever decides next.
double chanceOf(const PlayerView& view, std::uint64_t seed);
/// The whole verdict on a move made at the match's present position.
Grade gradeMove(const Match& match, std::string_view move, const Effort& effort = {});

struct Job {
    int threads = 1;
    std::stop_token stop{};
    /// Gets each grade as it is ready, one at a time and on any thread.
    std::function<void(int index, const Grade&)> onGrade{};
    /// Grades that were kept, if any. Only the reasons that they lack are worked out.
    std::vector<Grade> kept{};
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

/// The viewer's win chance once that move is made. The next move must be graded too, if there is
/// one.
double chanceAfter(std::span<const Grade> grades, std::size_t index, Seat viewer);
/// The loser's costliest fault or, with none, the widest swing to the winner. With no winner,
/// either player's will do. -1 if there is no move.
int turningPoint(std::span<const Grade> grades, const std::optional<Result>& result);

/// The stored form. Reading gives nothing for a text that is damaged or of a later version.
std::string writeGrades(std::span<const Grade> grades);
std::optional<std::vector<Grade>> readGrades(std::string_view text);

} // namespace rr::review
