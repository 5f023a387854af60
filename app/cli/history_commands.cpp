#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/match_argument.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "engine/core/json.h"
#include "engine/core/position.h"
#include "engine/core/unicode.h"
#include "engine/match/record_file.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

struct HistoryOptions {
    std::optional<GameId> game;
    int limit = INT32_MAX;
    std::int64_t id = 0;
    std::string file;
    bool json = false;
};

Json summaryJson(const db::MatchSummary& match) {
    Json seats = Json::array();
    for (const Seating& seat : match.seats)
        seats.push_back(
            {{"player", seat.player}, {"name", seat.name}, {"deckName", seat.deckName}});
    return {{"id", match.id},
            {"game", nameOf(match.game)},
            {"result", writeResult(match.result)},
            {"seats", seats},
            {"moves", match.moves},
            {"assisted", match.assisted},
            {"startedAt", match.startedAt.toStdString()}};
}

std::string seatText(const Seating& seat) {
    const std::string& who = seat.name.empty() ? seat.player : seat.name;
    return fmt::format(
        "{}{}", who.empty() ? "-" : firstCharacters(who, 30),
        seat.deckName.empty() ? "" : fmt::format(" ({})", firstCharacters(seat.deckName, 30)));
}

std::string resultText(const db::MatchSummary& match) {
    constexpr std::array kOutcomes{"draw", "first wins", "second wins"};
    const std::string text =
        match.result
            ? fmt::format("{} ({})", kOutcomes[match.result->winner + 1], nameOf(match.result->by))
            : "unfinished";
    return match.assisted ? text + ", assisted" : text;
}

int runHistoryList(UserData& user, const HistoryOptions& options) {
    const std::vector<db::MatchSummary> matches =
        user.open().matches().list({options.game}, options.limit);
    if (options.json) {
        Json list = Json::array();
        for (const db::MatchSummary& match : matches)
            list.push_back(summaryJson(match));
        printJson(list);
    } else if (matches.empty()) {
        tell("No matches yet.");
    } else {
        std::vector<std::vector<std::string>> rows{
            {"ID", "STARTED (UTC)", "GAME", "FIRST", "SECOND", "MOVES", "RESULT"}};
        for (const db::MatchSummary& match : matches)
            rows.push_back(
                {std::to_string(match.id), match.startedAt.left(16).replace('T', ' ').toStdString(),
                 std::string(nameOf(match.game)), seatText(match.seats[0]),
                 seatText(match.seats[1]), std::to_string(match.moves), resultText(match)});
        printTable(rows);
    }
    return kSuccess;
}

int runHistoryExport(UserData& user, const HistoryOptions& options) {
    const db::SavedMatch match = revealMatch(user, options.id);
    print(recordFileText(match.record, *match.set));
    return kSuccess;
}

int runHistoryDelete(UserData& user, const HistoryOptions& options) {
    if (!user.exists() || !user.open().matches().remove(options.id))
        refuseMatchId(options.id);
    if (options.json)
        printJson({{"id", options.id}, {"deleted", true}});
    else
        tell(fmt::format("Match {} was deleted.", options.id));
    return kSuccess;
}

int runHistoryImport(UserData& user, const HistoryOptions& options) {
    const RecordFile file = readRecordFile(readTextInput(options.file, kMaxJsonBytes));
    const db::MatchStore::Imported imported = user.open().matches().import(file.record, file.cards);
    if (!imported.isNew)
        tell("note: the history holds this match already");
    if (options.json)
        printJson({{"id", imported.id}, {"new", imported.isNew}});
    else
        print(fmt::format("{}\n", imported.id));
    return kSuccess;
}

} // namespace

void declareHistory(const Command& program) {
    auto& options = program.keep<HistoryOptions>();
    const Command history = program.group("history", "Lists, exports, imports and deletes matches");
    const Command list =
        history.add("list", "Lists the matches, newest first", runHistoryList, options);
    list.game("--game", options.game);
    list.number("--limit", options.limit, 1, INT32_MAX, "Only the newest N");
    const Command write =
        history.add("export", "Prints a match's record", runHistoryExport, options);
    write.number("ID", options.id, 0, INT64_MAX, "As in the list").required();
    const Command read = history.add("import", "Replays a record, adds it and prints its id",
                                     runHistoryImport, options);
    read.text("FILE", options.file, "A record, or - for standard input").required();
    const Command remove =
        history.add("delete", "Deletes a match for good", runHistoryDelete, options);
    remove.number("ID", options.id, 0, INT64_MAX, "As in the list").required();
    for (const Command& command : {list, write, read, remove})
        command.json(options.json);
}

} // namespace rr::cli
