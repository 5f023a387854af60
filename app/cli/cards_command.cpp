#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/user_data.h"
#include "engine/cards/card_search.h"
#include "engine/core/json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rr::cli {
namespace {

struct CardsOptions {
    std::vector<std::string> words;
    std::optional<GameId> game;
    std::string language = "en";
    bool json = false;
};

Json cardJson(GameId game, const CardInfo& card, std::string_view language) {
    Json json{{"game", nameOf(game)},
              {"id", card.id},
              {"name", card.name.in(language)},
              {"kind", card.kind},
              {"cost", card.cost},
              {"number", card.number},
              {"deck", card.standardCopies},
              {"max", card.maxCopies},
              {"school", card.school.empty() ? Json() : Json(card.school)},
              {"starting", card.starting},
              {"text", card.text.in(language)},
              {"keywords", card.keywords},
              {"triggers", card.triggers},
              {"effects", card.effects}};
    if (!card.subtitle.in(language).empty())
        json["subtitle"] = card.subtitle.in(language);
    for (const auto& [key, figure] :
         {std::pair{"attack", card.attack}, {"defence", card.defence}, {"damage", card.damage}}) {
        if (figure)
            json[key] = *figure;
    }
    if (!card.family.empty())
        json["family"] = card.family;
    if (!card.stops.empty())
        json["stops"] = card.stops;
    return json;
}

/// The hint, then the query with the spot marked below it.
std::string pointAt(std::string_view query, const QueryFault& fault, std::string_view language) {
    const std::string& hint = fault.hint.in(language);
    if (fault.start == fault.end)
        return hint;
    return fmt::format(
        "{}\n  {}\n  {}{}", hint, query, std::string(shownWidth(query.substr(0, fault.start)), ' '),
        std::string(shownWidth(query.substr(fault.start, fault.end - fault.start)), '^'));
}

int runCards(UserData& user, const CardsOptions& options) {
    const std::string text = fmt::format("{}", fmt::join(options.words, " "));
    const CardQuery query = parseQuery(text);
    if (query.fault)
        throw InputError(pointAt(text, *query.fault, options.language));
    Json found = Json::array();
    std::vector<std::vector<std::string>> rows{{"GAME", "ID", "NAME", "KIND", "COST", "TEXT"}};
    for (const GameId game : kGames) {
        if (options.game.value_or(user.chosenGame().value_or(game)) != game)
            continue;
        for (const CardInfo* card : CardSearch(user.cardSet(game)).find(query)) {
            found.push_back(cardJson(game, *card, options.language));
            rows.push_back({std::string(nameOf(game)), card->id, card->name.in(options.language),
                            card->kind, std::to_string(card->cost),
                            card->text.in(options.language)});
        }
    }
    if (options.json)
        printJson(found);
    else if (found.empty())
        tell("No card matches.");
    else
        printTable(rows);
    return kSuccess;
}

} // namespace

void declareCards(const Command& program) {
    auto& options = program.keep<CardsOptions>();
    const Command cards = program.add("cards", "Searches the catalogue", runCards, options);
    cards.words("QUERY", options.words,
                "Words or filters such as kind:troop cost<=2, in English or French; put -- before "
                "one that starts with a minus");
    cards.game("--game", options.game);
    cards.language(options.language);
    cards.cardSet();
    cards.json(options.json);
}

} // namespace rr::cli
