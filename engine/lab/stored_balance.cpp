#include "engine/lab/stored_balance.h"

#include "engine/core/json.h"

namespace rr::lab {
namespace {

Json storedEstimate(const Estimate& estimate) {
    return Json::array({estimate.value, estimate.error});
}

Estimate estimateFrom(const Json& stored) {
    return {stored.at(0).get<double>(), stored.at(1).get<double>()};
}

Json storedBalance(const Balance& balance) {
    Json cards = Json::array();
    for (const CardBalance& card : balance.cards)
        cards.push_back({{"id", card.id},
                         {"drawn", card.drawn},
                         {"playRate", card.playRate},
                         {"playRateInterval", card.playRateInterval},
                         {"worth", card.worth ? storedEstimate(*card.worth) : Json()},
                         {"verdict", card.verdict},
                         {"shift", card.shift}});
    return {{"set", balance.set->hash()},
            {"games", balance.games},
            {"firstSeatScore", balance.firstSeatScore},
            {"firstSeatInterval", balance.firstSeatInterval},
            {"turns", storedEstimate(balance.turns)},
            {"lengths", balance.lengths},
            {"endings", balance.endings},
            {"cards", cards},
            {"decks", balance.decks},
            {"firstDeckScore", balance.firstDeckScore},
            {"firstDeckInterval", balance.firstDeckInterval}};
}

Balance balanceFrom(const Json& stored, const CardSetPtr& set) {
    if (stored.at("set") != set->hash())
        throw InputError("the report is about other cards");
    Balance balance;
    balance.set = set;
    stored.at("games").get_to(balance.games);
    stored.at("firstSeatScore").get_to(balance.firstSeatScore);
    stored.at("firstSeatInterval").get_to(balance.firstSeatInterval);
    balance.turns = estimateFrom(stored.at("turns"));
    stored.at("lengths").get_to(balance.lengths);
    stored.at("endings").get_to(balance.endings);
    if (stored.contains("decks")) {
        stored["decks"].get_to(balance.decks);
        stored.at("firstDeckScore").get_to(balance.firstDeckScore);
        stored.at("firstDeckInterval").get_to(balance.firstDeckInterval);
    }
    for (const Json& entry : stored.at("cards")) {
        CardBalance& card = balance.cards.emplace_back();
        entry.at("id").get_to(card.id);
        entry.at("drawn").get_to(card.drawn);
        entry.at("playRate").get_to(card.playRate);
        entry.at("playRateInterval").get_to(card.playRateInterval);
        if (!entry.at("worth").is_null())
            card.worth = estimateFrom(entry.at("worth"));
        entry.at("verdict").get_to(card.verdict);
        entry.at("shift").get_to(card.shift);
        if (set->find(card.id) == nullptr || card.verdict > Verdict::Dead ||
            card.shift > Shift::Weaker)
            throw InputError("the report is damaged");
    }
    return balance;
}

} // namespace

std::string balanceText(const BalanceReport& report) {
    Json stored{{"own", storedBalance(report.own)}};
    if (report.origin)
        stored["origin"] = storedBalance(*report.origin);
    return jsonLine(stored);
}

std::optional<BalanceReport> readBalance(std::string_view text, const CardSetPtr& set,
                                         const CardSetPtr& origin) {
    try {
        const Json stored = parseJson(text);
        BalanceReport report{balanceFrom(stored.at("own"), set), std::nullopt};
        if (stored.contains("origin"))
            report.origin = balanceFrom(stored["origin"], origin);
        return report;
    } catch (const InputError&) {
        return std::nullopt;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace rr::lab
