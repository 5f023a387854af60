#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/match_argument.h"
#include "app/cli/pace.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "engine/core/json.h"
#include "engine/core/parallel.h"
#include "engine/match/editions.h"
#include "engine/match/record_file.h"
#include "engine/puzzles/miner.h"
#include "engine/puzzles/proof.h"
#include "engine/review/review.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <filesystem>

namespace rr::cli {
namespace {

struct AnalyseOptions {
    std::string match;
    std::string language = "en";
    int threads = 1;
    bool json = false;
};

struct PuzzleOptions {
    std::optional<GameId> game;
    std::string file;
    puzzles::Mining mining;
    bool json = false;
};

struct MatchToAnalyse {
    CardSetPtr set;
    Record record;
    qint64 id = 0; ///< 0 for a file.
};

MatchToAnalyse matchNamed(UserData& user, const std::string& name) {
    qint64 id = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), id);
    std::error_code ignored;
    if (error == std::errc() && end == name.data() + name.size() &&
        !std::filesystem::is_regular_file(name, ignored)) {
        const db::SavedMatch saved = revealMatch(user, id);
        return {saved.set, saved.record, id};
    }
    const std::string text = readTextInput(name, kMaxJsonBytes);
    const auto [record, cards] = readRecordFile(text, user.cardSets());
    const GameId game = record.game;
    CardSetPtr set = cards ? cards : user.cardSet(game);
    if (record.setHash != set->hash()) {
        const CardSetPtr known = user.exists() ? user.open().sets().find(game, record.setHash)
                                               : shippedSet(game, record.setHash);
        set = known ? known : set;
    }
    return {set, record};
}

std::vector<review::Grade> gradesOf(UserData& user, const MatchToAnalyse& match, int threads) {
    std::vector<review::Grade> grades;
    if (match.id != 0)
        grades = user.open().learning().review(match.id);
    if (!grades.empty() && std::ranges::none_of(grades, &review::Grade::lacksReason))
        return grades;
    Pace pace(std::chrono::seconds(5));
    grades = review::reviewMatch(
        match.set, match.record,
        {.threads = threads,
         .onGrade =
             [&](int index, const auto&) {
                 if (pace.isDue())
                     tell(fmt::format("move {} of {}", index + 1, match.record.moves.size()));
             },
         .kept = grades});
    if (match.id != 0)
        user.open().learning().keepReview(match.id, grades);
    return grades;
}

Json reviewJson(std::span<const review::Grade> grades,
                const std::array<review::PlayerSummary, 2>& players, const std::string& language) {
    Json moves = Json::array();
    for (const review::Grade& grade : grades) {
        const bool labelled = grade.label != review::Label::None;
        moves.push_back({{"player", grade.player},
                         {"move", grade.move},
                         {"best", grade.best},
                         {"winChance", grade.winChance},
                         {"loss", grade.loss},
                         {"error", grade.error},
                         {"label", labelled ? Json(nameOf(grade.label)) : Json()},
                         {"why", grade.why.in(language)},
                         {"forced", grade.forced},
                         {"bestLine", grade.bestLine}});
    }
    const auto both = [&](auto field) { return Json{players[0].*field, players[1].*field}; };
    return {
        {"moves", moves},
        {"net", grades.empty() || grades.front().net.empty() ? Json() : Json(grades.front().net)},
        {"accuracy", both(&review::PlayerSummary::accuracy)},
        {"choices", both(&review::PlayerSummary::choices)},
        {"lost", both(&review::PlayerSummary::lost)},
        {"luck", both(&review::PlayerSummary::luck)}};
}

void printReview(std::span<const review::Grade> grades,
                 const std::array<review::PlayerSummary, 2>& players, const std::string& language) {
    constexpr std::array kSeats{"first", "second"};
    std::vector<std::vector<std::string>> rows{{"NO", "PLAYER", "MOVE", "CHANCE", "LOSS", "LABEL"}};
    std::string reasons;
    for (const review::Grade& grade : grades) {
        if (grade.label != review::Label::None)
            reasons += fmt::format("{}. {}: {}\n", rows.size(), grade.move, grade.why.in(language));
        rows.push_back({std::to_string(rows.size()), kSeats[grade.player], grade.move,
                        fmt::format("{:.0f}%", 100 * grade.winChance),
                        grade.loss < 0.005 ? "" : fmt::format("{:.0f}", 100 * grade.loss),
                        std::string(nameOf(grade.label))});
    }
    printTable(rows);
    print(reasons.empty() ? "\n" : "\n" + reasons + "\n");
    rows = {{"PLAYER", "ACCURACY", "INACCURACIES", "MISTAKES", "BLUNDERS", "POINTS LOST", "LUCK"}};
    for (const Seat seat : {0, 1}) {
        const review::PlayerSummary& player = players[seat];
        rows.push_back({kSeats[seat],
                        player.choices == 0 ? "-" : fmt::format("{:.0f}%", 100 * player.accuracy),
                        std::to_string(player.labels[1]), std::to_string(player.labels[2]),
                        std::to_string(player.labels[3]), fmt::format("{:.0f}", 100 * player.lost),
                        fmt::format("{:+}", std::lround(100 * player.luck))});
    }
    printTable(rows);
}

int runAnalyse(UserData& user, const AnalyseOptions& options) {
    const MatchToAnalyse match = matchNamed(user, options.match);
    const std::optional<Result> result = Match::replay(match.set, match.record).result();
    const std::vector<review::Grade> grades = gradesOf(user, match, options.threads);
    const auto players = review::summarise(grades, result);
    if (options.json)
        printJson(reviewJson(grades, players, options.language));
    else
        printReview(grades, players, options.language);
    return kSuccess;
}

std::vector<puzzles::Puzzle> chosenPuzzles(const UserData& user, const PuzzleOptions& options) {
    std::vector<puzzles::Puzzle> chosen;
    if (options.file.empty()) {
        for (const GameId game : kGames)
            std::ranges::copy(puzzles::builtIn(game, user.edition()), std::back_inserter(chosen));
    } else {
        chosen = puzzles::readPuzzles(readTextInput(options.file, kMaxJsonBytes));
    }
    std::erase_if(chosen, [&](const puzzles::Puzzle& puzzle) {
        return options.game && puzzle.game != options.game;
    });
    return chosen;
}

int runPuzzlesList(UserData& user, const PuzzleOptions& options) {
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows{{"ID", "GOAL", "DIFFICULTY", "MOVES"}};
    for (const puzzles::Puzzle& puzzle : chosenPuzzles(user, options)) {
        list.push_back(puzzles::writePuzzle(puzzle));
        const std::string goal(puzzles::kGoalNames[static_cast<int>(puzzle.goal)]);
        rows.push_back({puzzle.id,
                        puzzle.target > 0 ? fmt::format("{} of {}", goal, puzzle.target) : goal,
                        std::to_string(puzzle.difficulty), std::to_string(puzzle.solution.size())});
    }
    if (options.json)
        printJson(list);
    else
        printTable(rows);
    return kSuccess;
}

int runPuzzlesVerify(UserData& user, const PuzzleOptions& options) {
    const std::vector<puzzles::Puzzle> chosen = chosenPuzzles(user, options);
    std::vector<std::string> flaws(chosen.size());
    forEachInParallel(static_cast<int>(chosen.size()), options.mining.threads, [&](int index) {
        if (const std::string flaw = puzzles::flawOf(chosen[index]); !flaw.empty())
            flaws[index] = fmt::format("{}: {}", chosen[index].id, flaw);
    });
    std::erase(flaws, "");
    const std::size_t proved = chosen.size() - flaws.size();
    if (options.json)
        printJson({{"puzzles", chosen.size()}, {"proved", proved}, {"problems", flaws}});
    else
        print(fmt::format("{}{}{} of {} puzzles proved\n", fmt::join(flaws, "\n"),
                          flaws.empty() ? "" : "\n", proved, chosen.size()));
    return flaws.empty() ? kSuccess : kRefused;
}

int runPuzzlesMine(UserData& user, const PuzzleOptions& options) {
    puzzles::Mining mining = options.mining;
    mining.edition = user.edition();
    Pace pace(std::chrono::seconds(5));
    mining.onProgress = [&](int searched) {
        if (pace.isDue())
            tell(fmt::format("{} of {} matches searched", searched, mining.matches));
    };
    const std::vector<puzzles::Puzzle> mined = puzzles::mine(mining);
    print(puzzles::puzzlesText(mined));
    tell(fmt::format("{} puzzles kept", mined.size()));
    return kSuccess;
}

void declarePuzzles(const Command& program) {
    auto& options = program.keep<PuzzleOptions>();
    const Command group = program.group("puzzles", "Lists, proves and mines puzzles");
    const Command list = group.add("list", "Lists the puzzles", runPuzzlesList, options);
    const Command verify =
        group.add("verify", "Proves each puzzle by exhaustive search", runPuzzlesVerify, options);
    for (const Command& command : {list, verify}) {
        command.text("FILE", options.file, "Mined puzzles, in place of the built-in ones");
        command.game("--game", options.game);
    }
    const Command mine =
        group.add("mine", "Prints puzzles found in self-play, as JSON", runPuzzlesMine, options);
    mine.game("G", options.mining.game).required();
    mine.number("--games", options.mining.matches, 1, 1'000'000, "Matches to search (400)");
    mine.number("--keep", options.mining.perGoal, 1, 500, "The most puzzles for each goal (24)");
    mine.seed(options.mining.seed);
    for (const Command& command : {verify, mine})
        command.threads(options.mining.threads);
    for (const Command& command : {list, verify, mine}) {
        command.edition();
        command.json(options.json);
    }
}

} // namespace

void declareReview(const Command& program) {
    auto& options = program.keep<AnalyseOptions>();
    const Command analyse =
        program.add("analyse", "Grades each move of a match, and says why", runAnalyse, options);
    analyse.text("MATCH", options.match, "A record's file, - for standard input, or a history id")
        .required();
    analyse.language(options.language);
    analyse.threads(options.threads);
    analyse.cardSet();
    analyse.json(options.json);
    declarePuzzles(program);
}

} // namespace rr::cli
