#include "engine/ai/net.h"
#include "engine/ai/player.h"
#include "engine/cards/card_search.h"
#include "engine/cards/set_csv.h"
#include "engine/cards/set_file.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/list_reader.h"
#include "engine/decks/list_writer.h"
#include "engine/match/generated_set.h"
#include "engine/match/random_deck.h"
#include "engine/match/record_file.h"
#include "engine/protocol/protocol.h"
#include "tests/engine/robustness/mutator.h"
#include "tests/engine/robustness/scale.h"
#include "tests/engine/support.h"

#include <chrono>

namespace rr::test {
namespace {

using Corpus = std::vector<std::string>;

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

/// A parser may refuse with InputError. Anything else that it throws or trips is a fault.
class Fuzzing : public QObject {
    Q_OBJECT

    /// `use` returns whether the input was accepted. Accepted inputs join the corpus, so that
    /// changes pile up.
    void fuzz(Corpus corpus, int quickRuns, const std::function<bool(const std::string&)>& use) {
        constexpr int kMostBred = 300;
        constexpr const char* kPrintable = " \"',:;=<>()[]{}";
        const std::chrono::seconds span(numberFromEnvironment("RINDRING_FUZZ_SECONDS", 0));
        const auto end = std::chrono::steady_clock::now() + span;
        const std::size_t seeds = corpus.size();
        Mutator mutator(chance);
        int runs = 0;
        int accepted = 0;
        for (; (runs < quickRuns || std::chrono::steady_clock::now() < end) &&
               !QTest::currentTestFailed();
             ++runs) {
            const std::string input = mutator.mutated(corpus);
            const FailureNote note(QByteArray::fromStdString(input).toPercentEncoding(kPrintable));
            try {
                if (!use(input))
                    continue;
            } catch (const InputError& refused) {
                QCOMPARE_NE(std::string_view(refused.what()), "");
                continue;
            } catch (const std::exception& fault) {
                QFAIL(about(fault.what()));
            }

            corpus.resize(std::max<std::size_t>(corpus.size(), seeds + accepted % kMostBred + 1));
            corpus[seeds + accepted++ % kMostBred] = input;
        }
        QCOMPARE_GT(accepted, 0);    // No input got past the parser.
        QCOMPARE_LT(accepted, runs); // No input was refused.
        if (span.count() > 0)
            qInfo("%d inputs, %d accepted", runs, accepted);
    }

    void playOn(Match& match, int moves) {
        for (; moves > 0 && !match.result(); --moves) {
            const std::vector<std::string> legal = match.moves();
            QVERIFY(!legal.empty());
            match.play(legal[chance.below(static_cast<int>(legal.size()))]);
        }
    }

    std::vector<Match> matchesUnderWay() {
        std::vector<Match> matches;
        for (int seed = 0; seed < 24; ++seed)
            playOn(matches.emplace_back(deal(kGames[seed % 2], seed)), 2 + seed);
        return matches;
    }

    Random chance{1};
    const std::array<CardSetPtr, 2> builtIn{CardSet::builtIn(kGames[0]),
                                            CardSet::builtIn(kGames[1])};

private slots:
    void init() { chance = Random(numberFromEnvironment("RINDRING_FUZZ_SEED", 1)); }

    void deckLists() {
        Corpus lists{"Name: Rush\n## Attacks\n3 Jab\nDirect du bras arrière x2 # ok\nTotal: 5",
                     "sep=;\r\nQté;Carte;Coût\r\n\"3,0\";\"Vétéran\";2\r\n1. Recruit (7)"};
        for (const CardSetPtr& set : builtIn) {
            const Deck deck = builtInDecks(*set).back().deck;
            lists.insert(lists.end(), {deckText(*set, deck, "fr"), deckCsv(*set, deck, "en")});
        }
        fuzz(lists, 500, [&](const std::string& input) {
            const DeckReading reading = readDeck(input, builtIn);
            for (const ListMessage& problem : reading.problems)
                softVerify(!describe(problem, builtIn).english().empty(), "a problem has no words");
            const CardSet& set = *CardSet::builtIn(reading.deck.game);
            softCompare(readDeck(deckCode(set, reading.deck.cards), builtIn).deck.cards,
                        reading.deck.cards);
            return reading.problems.empty();
        });
    }

    void deckCodes() {
        Corpus bodies;
        for (const CardSetPtr& set : builtIn) {
            for (BuiltInDeck deck : builtInDecks(*set)) {
                deck.deck.cards["gone"] = 300;
                const std::string code = deckCode(*set, deck.deck.cards);
                bodies.push_back(code.substr(0, code.size() - 6));
                QCOMPARE(withChecksum(bodies.back()), code);
            }
        }
        fuzz(bodies, 3000, [&](const std::string& body) {
            const CodeReading reading = readDeckCode(withChecksum(body), builtIn);
            for (const auto& [id, copies] : reading.deck.cards)
                softVerify(copies > 0 && copies <= kMaxListedCopies, about(id, copies));
            return reading.status == CodeReading::Status::Read;
        });
    }

    void queries() {
        const CardSearch search(builtIn[0]);
        fuzz({"kind:troop cost<=2 attack>0 defence<1",
              "(stops:hook or \"any line\") -type:sortilège",
              "coût>=3 ou -(nom:mine max!=2) est:hors-d’âge"},
             600, [&](const std::string& input) {
                 const CardQuery query = parseQuery(input);
                 // A card was found twice.
                 softVerify(search.find(query).size() <= builtIn[0]->cards().size(),
                            about(search.find(query).size()));
                 softVerify(!query.fault || query.fault->end <= input.size(),
                            "the fault lies past the end");
                 withFilterToggled(input, "cost:2");
                 return !query.fault;
             });
    }

    void positions() {
        Corpus requests;
        for (const Match& match : matchesUnderWay())
            requests.push_back(jsonLine({{"cmd", "load"}, {"position", match.position()}}));
        fuzz(requests, 600, [&](const std::string& input) {
            const Json reply = parseJson(Protocol().reply(input));
            if (!reply.contains("position"))
                return false;
            Match match = load(reply["position"]);
            softCompare(match.position(), reply["position"]);
            if (!match.result())
                match.play(ai::advise(match.view(match.actor()), {.iterations = 20}, 1).move);
            playOn(match, 20);
            return true;
        });
    }

    void positionsWithAbilities() {
        const std::array sets{generatedSet(kGames[0], chance), generatedSet(kGames[1], chance)};
        Corpus positions;
        for (int seed = 0; seed < 24; ++seed) {
            const CardSetPtr& set = sets[seed % 2];
            Record record;
            record.game = set->game();
            record.decks = {randomDeck(*set, chance), randomDeck(*set, chance)};
            Match match = Match::start(set, record);
            playOn(match, 2 * seed);
            positions.push_back(jsonLine(match.position()));
        }
        fuzz(positions, 400, [&](const std::string& input) {
            const Record record = recordFromPosition(input);
            Match match = Match::start(sets[static_cast<int>(record.game)], record);
            softCompare(load(match.position(), match.cardSet()).position(), match.position());
            if (!match.result())
                match.play(ai::advise(match.view(match.actor()), {.iterations = 20}, 1).move);
            playOn(match, 20);
            return true;
        });
    }

    void moves() {
        const std::vector<Match> matches = matchesUnderWay();
        Corpus moves;
        for (const Match& match : matches)
            std::ranges::copy(match.moves(), std::back_inserter(moves));
        fuzz(moves, 500, [&](const std::string& input) {
            return std::ranges::any_of(matches, [&](Match match) {
                const std::vector<std::string> legal = match.moves();
                if (refusal([&] { match.play(input); }) != "(accepted)")
                    return false;
                softVerify(includes(legal, match.record().moves.back()),
                           "an unlisted move was played");
                return true;
            });
        });
    }

    void records() {
        Corpus files{fixture("records/ring-format-1.json"),
                     fixture("records/affinage-format-1.json")};
        for (const Match& match : matchesUnderWay())
            files.push_back(recordText(match.record()));
        fuzz(files, 600, [&](const std::string& input) {
            const RecordFile file = readRecordFile(input);
            const CardSetPtr set = file.cards ? file.cards : CardSet::builtIn(file.record.game);
            const Match match = Match::replay(set, file.record);
            softCompare(
                Match::replay(set, readRecordFile(recordText(match.record())).record).position(),
                match.position());
            return true;
        });
    }

    void cardSets() {
        Corpus files;
        for (const CardSetPtr& set : builtIn)
            files.insert(files.end(), {sets::setFileText(*set, {}), sets::cardsCsv(*set)});
        for (const GameId game : kGames)
            files.push_back(sets::setFileText(*generatedSet(game, chance), {}));
        fuzz(files, 120, [&](const std::string& input) {
            const sets::SetReading reading = sets::readSetFile(input, builtIn);
            softCompare(reading.set == nullptr, !reading.problems.empty());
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

    void netFiles() {
        // A changed file fails its checksum, so weights that no training would give are tried
        // apart.
        const auto judgeWithWildWeights = [&](const ai::Net& net) {
            ai::Weights<std::int16_t> weights = net.weights();
            const int oneIn = 1 << chance.below(8);
            ai::forEachRow(
                [&](bool, auto& row) {
                    if (chance.below(oneIn) == 0)
                        row.fill(chance.below(2) == 0 ? INT16_MAX : INT16_MIN);
                },
                weights);
            const auto wild = std::make_shared<const ai::Net>(
                ai::Net::read(ai::Net(net.label(), weights).write()));
            const Match match = deal(net.label().game, 1);
            const double winChance =
                ai::advise(match.view(0), {.iterations = 20, .net = wild}, 1).winChance;
            QVERIFY(winChance >= 0 && winChance <= 1);
        };
        const std::string ring = ai::Net::shipped(GameId::Ring)->write();
        constexpr std::size_t kHeaderBytes = 22;
        fuzz({ring.substr(0, kHeaderBytes)}, 200, [&](const std::string& header) {
            if (chance.below(20) == 0)
                judgeWithWildWeights(*ai::Net::shipped(kGames[chance.below(2)]));
            return ai::Net::read(header + ring.substr(kHeaderBytes)).write() == ring;
        });
    }
};
RR_TEST_CLASS(Fuzzing);

} // namespace
} // namespace rr::test

#include "fuzz_test.moc"
