#include "engine/ai/net.h"
#include "engine/ai/player.h"
#include "engine/cards/card_search.h"
#include "engine/cards/set_csv.h"
#include "engine/cards/set_file.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/list_reader.h"
#include "engine/decks/list_writer.h"
#include "engine/match/record_file.h"
#include "engine/protocol/protocol.h"
#include "tests/engine/robustness/mutator.h"
#include "tests/engine/robustness/scale.h"
#include "tests/engine/support.h"

#include <chrono>

namespace rr::test {
namespace {

using Corpus = std::vector<std::string>;

/// A parser may refuse with InputError. Anything else that it throws or trips is a fault.
class Fuzzing : public testing::Test {
protected:
    /// `use` returns whether the input was accepted. Accepted inputs join the corpus, so that
    /// changes pile up.
    void fuzz(Corpus corpus, int quickRuns, const std::function<bool(const std::string&)>& use) {
        constexpr int kMostBred = 300;
        const std::chrono::seconds span(numberFromEnvironment("RINDRING_FUZZ_SECONDS", 0));
        const auto end = std::chrono::steady_clock::now() + span;
        const std::size_t seeds = corpus.size();
        Mutator mutator(chance);
        int runs = 0;
        int accepted = 0;
        for (; (runs < quickRuns || std::chrono::steady_clock::now() < end) && !HasFailure();
             ++runs) {
            const std::string input = mutator.mutated(corpus);
            try {
                if (!use(input))
                    continue;
            } catch (const InputError& refused) {
                EXPECT_STRNE(refused.what(), "");
                continue;
            } catch (const std::exception& fault) {
                ADD_FAILURE() << fault.what();
            }
            if (HasFailure())
                std::cerr << "The input was " << testing::PrintToString(input) << '\n';
            corpus.resize(std::max<std::size_t>(corpus.size(), seeds + accepted % kMostBred + 1));
            corpus[seeds + accepted++ % kMostBred] = input;
        }
        EXPECT_GT(accepted, 0) << "no input got past the parser";
        EXPECT_LT(accepted, runs) << "no input was refused";
        if (span.count() > 0)
            std::cout << runs << " inputs, " << accepted << " accepted\n";
    }

    void playOn(Match& match, int moves) {
        for (; moves > 0 && !match.result(); --moves) {
            const std::vector<std::string> legal = match.moves();
            ASSERT_FALSE(legal.empty());
            match.play(legal[chance.below(static_cast<int>(legal.size()))]);
        }
    }

    std::vector<Match> matchesUnderWay() {
        std::vector<Match> matches;
        for (int seed = 0; seed < 24; ++seed)
            playOn(matches.emplace_back(deal(kGames[seed % 2], seed)), 2 + seed);
        return matches;
    }

    Random chance{static_cast<std::uint64_t>(numberFromEnvironment("RINDRING_FUZZ_SEED", 1))};
    const std::array<CardSetPtr, 2> builtIn{CardSet::builtIn(kGames[0]),
                                            CardSet::builtIn(kGames[1])};
};

TEST_F(Fuzzing, DeckLists) {
    Corpus lists{"Name: Rush\n## Attacks\n3 Jab\nDirect du bras arrière x2 # ok\nTotal: 5",
                 "sep=;\r\nQté;Carte;Coût\r\n\"3,0\";\"Vétéran\";2\r\n1. Recruit (7)"};
    for (const CardSetPtr& set : builtIn) {
        const Deck deck = builtInDecks(*set).back().deck;
        lists.insert(lists.end(), {deckText(*set, deck, "fr"), deckCsv(*set, deck, "en")});
    }
    fuzz(lists, 500, [&](const std::string& input) {
        const DeckReading reading = readDeck(input, builtIn);
        for (const ListMessage& problem : reading.problems)
            EXPECT_NE(describe(problem, builtIn).english(), "");
        const CardSet& set = *CardSet::builtIn(reading.deck.game);
        EXPECT_EQ(readDeck(deckCode(set, reading.deck.cards), builtIn).deck.cards,
                  reading.deck.cards);
        return reading.problems.empty();
    });
}

/// Written apart from the engine's, so that damaged codes get past the checksum.
std::string withChecksum(std::string code) {
    constexpr std::uint32_t kAll = (1U << 30) - 1;
    std::uint32_t crc = kAll;
    for (const unsigned char byte : code) {
        crc ^= std::uint32_t{byte} << 22;
        for (int bit = 0; bit < 8; ++bit)
            crc = ((crc << 1) ^ ((crc >> 29) != 0 ? 0x2030B9C7 : 0)) & kAll;
    }
    for (int shift = 25; shift >= 0; shift -= 5)
        code += "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[((crc ^ kAll) >> shift) & 31];
    return code;
}

TEST_F(Fuzzing, DeckCodes) {
    Corpus bodies;
    for (const CardSetPtr& set : builtIn) {
        for (BuiltInDeck deck : builtInDecks(*set)) {
            deck.deck.cards["gone"] = 300;
            const std::string code = deckCode(*set, deck.deck.cards);
            bodies.push_back(code.substr(0, code.size() - 6));
            ASSERT_EQ(withChecksum(bodies.back()), code);
        }
    }
    fuzz(bodies, 3000, [&](const std::string& body) {
        const CodeReading reading = readDeckCode(withChecksum(body), builtIn);
        for (const auto& [id, copies] : reading.deck.cards)
            EXPECT_TRUE(copies > 0 && copies <= kMaxListedCopies) << id;
        return reading.status == CodeReading::Status::Read;
    });
}

TEST_F(Fuzzing, Queries) {
    const CardSearch search(builtIn[0]);
    fuzz({"kind:troop cost<=2 attack>0 defence<1", "(stops:hook or \"any line\") -type:sortilège",
          "coût>=3 ou -(nom:mine max!=2) est:hors-d’âge"},
         600, [&](const std::string& input) {
             const CardQuery query = parseQuery(input);
             EXPECT_LE(search.find(query).size(), builtIn[0]->cards().size());
             EXPECT_TRUE(!query.fault || query.fault->end <= input.size());
             withFilterToggled(input, "cost:2");
             return !query.fault;
         });
}

TEST_F(Fuzzing, Positions) {
    Corpus requests;
    for (const Match& match : matchesUnderWay())
        requests.push_back(jsonLine({{"cmd", "load"}, {"position", match.position()}}));
    fuzz(requests, 600, [&](const std::string& input) {
        const Json reply = parseJson(Protocol().reply(input));
        if (!reply.contains("position"))
            return false;
        Match match = load(reply["position"]);
        EXPECT_EQ(match.position(), reply["position"]);
        if (!match.result())
            match.play(ai::advise(match.view(match.actor()), {.iterations = 20}, 1).move);
        playOn(match, 20);
        return true;
    });
}

TEST_F(Fuzzing, Moves) {
    const std::vector<Match> matches = matchesUnderWay();
    Corpus moves;
    for (const Match& match : matches)
        std::ranges::copy(match.moves(), std::back_inserter(moves));
    fuzz(moves, 500, [&](const std::string& input) {
        return std::ranges::any_of(matches, [&](Match match) {
            const std::vector<std::string> legal = match.moves();
            if (refusal([&] { match.play(input); }) != "(accepted)")
                return false;
            EXPECT_THAT(legal, testing::Contains(match.record().moves.back()));
            return true;
        });
    });
}

TEST_F(Fuzzing, Records) {
    Corpus files{fixture("records/ring-format-1.json"), fixture("records/affinage-format-1.json")};
    for (const Match& match : matchesUnderWay())
        files.push_back(recordText(match.record()));
    fuzz(files, 600, [&](const std::string& input) {
        const RecordFile file = readRecordFile(input);
        const CardSetPtr set = file.cards ? file.cards : CardSet::builtIn(file.record.game);
        const Match match = Match::replay(set, file.record);
        EXPECT_EQ(Match::replay(set, readRecordFile(recordText(match.record())).record).position(),
                  match.position());
        return true;
    });
}

TEST_F(Fuzzing, CardSets) {
    Corpus files;
    for (const CardSetPtr& set : builtIn)
        files.insert(files.end(), {sets::setFileText(*set, {}), sets::cardsCsv(*set)});
    fuzz(files, 120, [&](const std::string& input) {
        const sets::SetReading reading = sets::readSetFile(input, builtIn);
        EXPECT_EQ(reading.set == nullptr, !reading.problems.empty());
        if (!reading.set)
            return false;
        Record record;
        record.game = reading.set->game();
        record.seed = chance.next() & kMaxSeed;
        Match match = Match::start(reading.set, record);
        playOn(match, 10);
        if (!match.result())
            match.play(ai::advise(match.view(match.actor()), {.iterations = 20}, 1).move);
        playOn(match, 100);
        return true;
    });
}

TEST_F(Fuzzing, NetFiles) {
    // A changed file fails its checksum, so weights that no training would give are tried apart.
    const auto judgeWithWildWeights = [&](const ai::Net& net) {
        ai::Weights<std::int16_t> weights = net.weights();
        const int oneIn = 1 << chance.below(8);
        ai::forEachRow(
            [&](bool, auto& row) {
                if (chance.below(oneIn) == 0)
                    row.fill(chance.below(2) == 0 ? INT16_MAX : INT16_MIN);
            },
            weights);
        const auto wild =
            std::make_shared<const ai::Net>(ai::Net::read(ai::Net(net.label(), weights).write()));
        const Match match = deal(net.label().game, 1);
        const double winChance =
            ai::advise(match.view(0), {.iterations = 20, .net = wild}, 1).winChance;
        EXPECT_TRUE(winChance >= 0 && winChance <= 1);
    };
    const std::string ring = ai::Net::shipped(GameId::Ring)->write();
    constexpr std::size_t kHeaderBytes = 22;
    fuzz({ring.substr(0, kHeaderBytes)}, 200, [&](const std::string& header) {
        if (chance.below(20) == 0)
            judgeWithWildWeights(*ai::Net::shipped(kGames[chance.below(2)]));
        return ai::Net::read(header + ring.substr(kHeaderBytes)).write() == ring;
    });
}

} // namespace
} // namespace rr::test
