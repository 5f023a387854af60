#include "engine/match/record.h"

#include "engine/affinage/table.h"
#include "engine/core/position.h"
#include "engine/ring/vocabulary.h"

#include <fmt/format.h>

namespace rr {
namespace {

Json writeSeating(const Seating& seating) {
    Json json = Json::object();
    const std::string player = withoutLocalPath(seating.player);
    for (const auto& [key, value] :
         {std::pair{"player", &player}, {"name", &seating.name}, {"deckName", &seating.deckName}}) {
        if (!value->empty())
            json[key] = *value;
    }
    return json;
}

struct FigureField {
    const char* key;
    std::optional<int> OwnFigures::* figure;
    int least;
    int most;
};
constexpr std::array<FigureField, 4> kFigureFields{{
    {"hand", &OwnFigures::hand, 0, kMaxOpeningHand},
    {"cheese", &OwnFigures::cheese, 0, affinage::kMaxFigure},
    {"life", &OwnFigures::life, 1, ring::kMaxCardFigure},
    {"energy", &OwnFigures::energy, 0, ring::kMaxEnergy},
}};

Json writeHeadStart(const HeadStart& start) {
    Json json{{"powers", start.powers}};
    for (const FigureField& field : kFigureFields) {
        if (const std::optional<int>& figure = start.figures.*field.figure)
            json[field.key] = *figure;
    }
    if (!start.borrowed.empty())
        json["borrowed"] = start.borrowed;
    return json;
}

int leastFormatOf(const HeadStarts& starts) {
    if (!starts[0].borrowed.empty() || !starts[1].borrowed.empty())
        return 3;
    return starts == HeadStarts{} ? 1 : 2;
}

} // namespace

HeadStarts readHeadStarts(Fields& parent) {
    HeadStarts starts;
    std::vector<Fields> seats = parent.objects("headStarts", starts.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        Fields& fields = seats[seat];
        starts[seat].powers = fields.strings("powers", kMaxStartingPowers);
        for (const FigureField& field : kFigureFields) {
            if (fields.has(field.key))
                starts[seat].figures.*field.figure =
                    fields.integer(field.key, field.least, field.most);
        }
        starts[seat].borrowed = fields.strings("borrowed", kMaxDeckSize);
        fields.refuseOthers();
    }
    return starts;
}

std::string_view firstSetHash(GameId game) {
    constexpr std::array<std::string_view, kGames.size()> kHashes{"7ae893aa52a6ee53",
                                                                  "480321e7b59e35fb"};
    return kHashes[static_cast<int>(game)];
}

std::string withoutLocalPath(std::string player) {
    constexpr std::string_view kOption = ":net=";
    const std::size_t option = player.find(kOption);
    const std::size_t slash = player.find_last_of("/\\");
    if (option != std::string::npos && slash != std::string::npos && slash > option)
        player.erase(option + kOption.size(), slash + 1 - option - kOption.size());
    return player;
}

std::optional<std::array<CardIds, 2>> readDecks(Fields& parent) {
    if (!parent.has("decks"))
        return std::nullopt;
    const Json& lists = parent.list("decks", 2);
    if (lists.size() != 2)
        parent.refuse("decks", phrase("record.decks"));
    std::array<CardIds, 2> decks;
    for (const Seat seat : {0, 1}) {
        if (!lists[seat].is_array() || !std::ranges::all_of(lists[seat], &Json::is_string))
            parent.refuse("decks", phrase("record.decks"));
        if (lists[seat].size() > kMaxDeckCards)
            parent.refuse("decks",
                          phrase("record.many-cards", static_cast<int>(lists[seat].size())));
        decks[seat] = lists[seat].get<CardIds>();
    }
    return decks;
}

Record readRecord(const Json& json) {
    Fields fields(json, "record");
    Record record;
    const int format = fields.integer("format", 1, INT32_MAX, 1);
    record.rulesVersion = fields.integer("rules", 1, INT32_MAX, 1);
    if (format > kRecordFormat || record.rulesVersion > kRulesVersion)
        throw InputError(phrase("record.newer"));

    if (const Json* position = fields.find("position")) {
        for (const char* key : {"decks", "headStarts"}) {
            if (fields.has(key))
                fields.refuse(key, phrase("record.two-starts"));
        }
        record.game = gameNamed(fields.object("position").string("game"));
        fields.choice("game", std::array{nameOf(record.game)}, 0);
        record.position = std::make_shared<const Json>(*position);
    } else {
        record.game = gameNamed(fields.string("game"));
        record.seed = fields.seed("seed");
        record.decks = readDecks(fields);
        record.headStarts = readHeadStarts(fields);
    }
    record.setHash = fields.string("set", "");
    if (record.setHash.empty())
        record.setHash = firstSetHash(record.game);
    std::vector<Fields> seats = fields.objects("seats", 2);
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
        record.seats[seat] = {seats[seat].string("player", ""), seats[seat].string("name", ""),
                              seats[seat].string("deckName", "")};
    record.startedAt = fields.string("startedAt", "");
    record.assisted = fields.flag("assisted");
    if (!fields.has("moves"))
        fields.refuse("moves", phrase("field.missing"));
    record.moves = fields.strings("moves", kMaxRecordMoves);
    record.result = readResult(fields);
    return record;
}

Record recordFromPosition(std::string_view text) {
    Record record;
    record.position = std::make_shared<const Json>(parseJson(text));
    record.game = gameNamed(Fields(*record.position, "position").string("game"));
    return record;
}

Json writeRecord(const Record& record) {
    const bool isEven = record.headStarts == HeadStarts{};
    Json json{{"format", leastFormatOf(record.headStarts)},
              {"game", nameOf(record.game)},
              {"rules", record.rulesVersion}};
    if (!record.setHash.empty())
        json["set"] = record.setHash;
    if (record.position) {
        json["position"] = *record.position;
    } else {
        json["seed"] = record.seed;
        if (record.decks)
            json["decks"] = *record.decks;
        if (!isEven)
            json["headStarts"] = Json::array(
                {writeHeadStart(record.headStarts[0]), writeHeadStart(record.headStarts[1])});
    }
    json["seats"] = Json::array({writeSeating(record.seats[0]), writeSeating(record.seats[1])});
    if (!record.startedAt.empty())
        json["startedAt"] = record.startedAt;
    json["assisted"] = record.assisted;
    json["moves"] = record.moves;
    json["result"] = writeResult(record.result);
    return json;
}

std::string recordText(const Record& record, const Json* cardSet) {
    Json json = writeRecord(record);
    if (cardSet != nullptr)
        json["cardSet"] = *cardSet;
    std::string text;
    for (const auto& field : json.items())
        text += fmt::format("{}\n  \"{}\": {}", text.empty() ? '{' : ',', field.key(),
                            jsonLine(field.value()));
    return text + "\n}\n";
}

} // namespace rr
