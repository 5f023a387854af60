#include "engine/lab/stored_results.h"

#include "engine/ai/net.h"
#include "engine/core/json.h"

#include <fmt/format.h>

namespace rr::lab {
namespace {

/// Goes up when a stored field, or a term of the DeckModel, changes its meaning.
constexpr int kResultsFormat = 1;

class Digest {
public:
    void add(std::string_view text) {
        for (const char byte : text)
            bits_ = scramble(bits_ + static_cast<unsigned char>(byte) + 1);
        bits_ = scramble(bits_);
    }

    [[nodiscard]] std::string text() const { return fmt::format("{:016x}", bits_); }

private:
    std::uint64_t bits_ = 0;
};

Json packed(const Estimate& estimate) {
    return Json::array({estimate.value, estimate.error});
}

Json packed(const Tally& tally) {
    return Json::array({tally.games, tally.points});
}

Json packed(const PairedTally& tally) {
    return Json::array({packed(tally.decks[0]), packed(tally.decks[1]), packed(tally.difference)});
}

Json packed(const Finding& finding) {
    return Json::array({finding.kind, finding.figure});
}

Estimate unpackEstimate(const Json& json) {
    return {json.at(0).get<double>(), json.at(1).get<double>()};
}

Tally unpackTally(const Json& json) {
    return {json.at(0).get<int>(), json.at(1).get<double>()};
}

PairedTally unpackPair(const Json& json) {
    return {{unpackTally(json.at(0)), unpackTally(json.at(1))}, unpackEstimate(json.at(2))};
}

Finding unpackFinding(const Json& json) {
    return {json.at(0).get<Finding::Kind>(), json.at(1).get<double>()};
}

template <class Result>
Json packedTrial(const Trial<Result>& trial) {
    Json opponents = Json::array();
    for (std::size_t index = 0; index < trial.opponents.size(); ++index) {
        opponents.push_back({{"name", trial.opponents[index].name},
                             {"builtIn", trial.opponents[index].builtIn},
                             {"tally", packed(trial.found.byOpponent[index])}});
    }
    return {{"format", kResultsFormat},
            {"byPro", trial.byPro},
            {"total", packed(trial.found.total)},
            {"opponents", opponents}};
}

template <class Result>
Trial<Result> unpackTrial(const Json& json, const auto& unpack) {
    Trial<Result> trial;
    json.at("byPro").get_to(trial.byPro);
    trial.found.total = unpack(json.at("total"));
    for (const Json& opponent : json.at("opponents")) {
        trial.opponents.push_back(
            {opponent.at("name").get<std::string>(), opponent.at("builtIn").get<bool>()});
        trial.found.byOpponent.push_back(unpack(opponent.at("tally")));
    }
    return trial;
}

template <class Result>
std::optional<Result> readStored(std::string_view text, const auto& unpack) {
    try {
        const Json json = parseLargeJson(text);
        if (json.at("format") != kResultsFormat)
            return std::nullopt;
        return unpack(json);
    } catch (const InputError&) {
        return std::nullopt;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace

std::string digestOf(const CardCounts& deck) {
    Digest digest;
    for (const auto& [id, copies] : deck) {
        digest.add(id);
        digest.add(std::to_string(copies));
    }
    return digest.text();
}

std::string digestOf(const Setup& setup, const Opponents& field) {
    Digest digest;
    const ai::Player& player = setup.player;
    digest.add(setup.set->hash());
    digest.add(fmt::format("{} {} {} {}", nameOf(player.level), player.millis.value_or(0),
                           player.iterations.value_or(0),
                           player.net ? player.net->label().matchesPlayed : 0));
    for (const Deck& opponent : field)
        digest.add(digestOf(opponent.cards));
    return digest.text();
}

std::string storedText(const Trial<DeckReport>& test) {
    Json json = packedTrial(test);
    json["seats"] = Json::array({packed(test.found.bySeat[0]), packed(test.found.bySeat[1])});
    json["cards"] = Json::array();
    for (const CardReport& card : test.found.cards) {
        json["cards"].push_back({{"id", card.id},
                                 {"copies", card.copies},
                                 {"playRate", card.playRate},
                                 {"worth", card.worth ? packed(*card.worth) : Json()}});
    }
    return jsonLine(json);
}

std::optional<Trial<DeckReport>> readTest(std::string_view text) {
    return readStored<Trial<DeckReport>>(text, [](const Json& json) {
        Trial<DeckReport> test = unpackTrial<DeckReport>(json, unpackTally);
        for (const Seat seat : {0, 1})
            test.found.bySeat[seat] = unpackTally(json.at("seats").at(seat));
        for (const Json& card : json.at("cards")) {
            const Json& worth = card.at("worth");
            test.found.cards.push_back(
                {card.at("id").get<std::string>(), card.at("copies").get<int>(),
                 card.at("playRate").get<double>(),
                 worth.is_null() ? std::nullopt : std::optional(unpackEstimate(worth))});
        }
        return test;
    });
}

std::string storedText(const Trial<Comparison>& comparison) {
    return jsonLine(packedTrial(comparison));
}

std::optional<Trial<Comparison>> readComparison(std::string_view text) {
    return readStored<Trial<Comparison>>(
        text, [](const Json& json) { return unpackTrial<Comparison>(json, unpackPair); });
}

std::string storedText(const Suggestion& suggestion) {
    Json swaps = Json::array();
    for (const Swap& swap : suggestion.swaps) {
        swaps.push_back({{"out", swap.out},
                         {"in", swap.in},
                         {"copies", swap.copies},
                         {"gain", packed(swap.gain)},
                         {"fault", packed(swap.fault)},
                         {"merit", packed(swap.merit)}});
    }
    return jsonLine({{"format", kResultsFormat}, {"swaps", swaps}});
}

std::optional<Suggestion> readSuggestion(std::string_view text, const CardSet& set,
                                         CardCounts deck) {
    return readStored<Suggestion>(text, [&](const Json& json) -> std::optional<Suggestion> {
        Suggestion suggestion;
        for (const Json& entry : json.at("swaps")) {
            const Swap swap{entry.at("out").get<std::string>(), entry.at("in").get<std::string>(),
                            entry.at("copies").get<int>(),      unpackEstimate(entry.at("gain")),
                            unpackFinding(entry.at("fault")),   unpackFinding(entry.at("merit"))};
            if (set.find(swap.out) == nullptr || swap.copies < 1 || deck[swap.out] < swap.copies)
                return std::nullopt;
            makeSwap(deck, swap);
            if (!deckFaults(set, deck).empty())
                return std::nullopt;
            suggestion.swaps.push_back(swap);
        }
        return suggestion;
    });
}

std::string storedText(const Notebook& notebook) {
    // Whole numbers take a quarter of the room, and rounding is slight beside the model's priors.
    Json products = Json::array();
    for (const double product : notebook.sums.products)
        products.push_back(std::llround(product));
    return jsonLine({{"format", kResultsFormat},
                     {"pool", notebook.pool},
                     {"around", notebook.around},
                     {"weights", notebook.weights},
                     {"matches", notebook.matches},
                     {"products", products},
                     {"scores", notebook.sums.scores}});
}

std::vector<Notebook> readNotebooks(std::span<const std::string> texts) {
    const auto unpack = [](const Json& json) -> std::optional<Notebook> {
        Notebook notebook;
        json.at("pool").get_to(notebook.pool);
        json.at("around").get_to(notebook.around);
        json.at("weights").get_to(notebook.weights);
        json.at("matches").get_to(notebook.matches);
        json.at("products").get_to(notebook.sums.products);
        json.at("scores").get_to(notebook.sums.scores);
        const auto fitsADeck = [](int copies) { return copies >= 0 && copies <= kMaxCopiesInDeck; };
        if (!std::ranges::all_of(notebook.around, fitsADeck))
            return std::nullopt;
        return notebook;
    };
    std::vector<Notebook> notebooks;
    for (const std::string& text : texts) {
        if (std::optional<Notebook> notebook = readStored<Notebook>(text, unpack))
            notebooks.push_back(std::move(*notebook));
    }
    return notebooks;
}

std::string storedText(const Metagame& metagame) {
    Json decks = Json::array();
    for (std::size_t row = 0; row < metagame.decks.size(); ++row) {
        const auto& [deck, share] = metagame.decks[row];
        Json against = Json::array();
        for (const Tally& tally : metagame.table[row])
            against.push_back(packed(tally));
        decks.push_back(
            {{"name", deck.name}, {"cards", deck.cards}, {"share", share}, {"against", against}});
    }
    Json json{{"format", kResultsFormat},
              {"decks", decks},
              {"rounds", metagame.rounds},
              {"settled", metagame.settled}};
    if (const auto& reply = metagame.bestReply)
        json["reply"] = {{"name", reply->deck.name},
                         {"cards", reply->deck.cards},
                         {"tally", packed(reply->tally)}};
    return jsonLine(json);
}

std::optional<Metagame> readMetagame(std::string_view text, const CardSet& set) {
    const auto unpackDeck = [&](const Json& json) {
        Deck deck{set.game(), json.at("name").get<std::string>(),
                  json.at("cards").get<CardCounts>()};
        if (const auto faults = deckFaults(set, deck.cards); !faults.empty())
            throw InputError(describe(faults.front()));
        return deck;
    };
    return readStored<Metagame>(text, [&](const Json& json) -> std::optional<Metagame> {
        Metagame found{{}, {}, {}, json.at("rounds").get<int>(), json.at("settled").get<bool>()};
        const Json& decks = json.at("decks");
        for (const Json& entry : decks) {
            found.decks.push_back({unpackDeck(entry), entry.at("share").get<double>()});
            std::vector<Tally>& row = found.table.emplace_back();
            for (std::size_t column = 0; column < decks.size(); ++column)
                row.push_back(unpackTally(entry.at("against").at(column)));
        }
        if (json.contains("reply"))
            found.bestReply = {unpackDeck(json["reply"]), unpackTally(json["reply"].at("tally"))};
        return found.decks.empty() ? std::nullopt : std::optional(found);
    });
}

} // namespace rr::lab
