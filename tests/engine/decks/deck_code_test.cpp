#include "engine/decks/deck_code.h"

#include "engine/core/json.h"
#include "tests/engine/decks/reading.h"

namespace rr::test {
namespace {

// Codes that people have shared must read the same for good.
const std::string kRingCode = "RR1-RING-0210100101010011001000777CD";
const std::string kAffinageCode = "RR1-AFFINAGE-0M66141520100002100000010030X016HF";
const std::string kOddCode = "RR1-RING-0Y0WJ1YH11YGQ32Z4Q6Z6Y6N64SRTJFK";

const CardCounts kOddCards{{"jab", 300}, {"sponge", 1}, {"card-900", 2}, {"gone", 4}};

const CardSet& ringCards() {
    return *CardSet::builtIn(GameId::Ring);
}

class DeckCode : public QObject {
    Q_OBJECT

private slots:
    void isKeptForGood() {
        for (const auto& [set, code] :
             {std::pair{bothSets()[0], kAffinageCode}, std::pair{bothSets()[1], kRingCode}}) {
            const CardCounts standard = countCards(set->standardDeck());
            QCOMPARE(deckCode(*set, standard), code);
            QCOMPARE(readList(code).deck, (Deck{set->game(), "", standard}));
        }
        QCOMPARE(deckCode(ringCards(), kOddCards), kOddCode);
        QCOMPARE(readList(kOddCode).deck.cards, kOddCards);
    }

    void anEmptyDeckHasOneCode() {
        const std::string code = deckCode(ringCards(), {});
        QCOMPARE(deckCode(ringCards(), {{"jab", 0}}), code);
        QCOMPARE(readList(code).deck, (Deck{GameId::Ring, "", {}}));
        QCOMPARE(readList(code).problems.size(), 0);
    }

    void isFoundInChat() {
        std::string lower = kRingCode;
        std::ranges::transform(lower, lower.begin(), [](char byte) { return std::tolower(byte); });
        const std::string twice = kRingCode + "\n" + lower;
        for (const std::string& text :
             {lower, "Try this one: `" + kRingCode + "`, it wins!\nsee you at 8",
              "deck: " + kRingCode + ".", "# " + kRingCode, "my-deck-" + kRingCode + "-v2", twice,
              kRingCode.substr(0, 20) + "\u200B" + kRingCode.substr(20)}) {
            const DeckReading reading = readList(text);
            const FailureNote note(text);
            QCOMPARE(reading.deck, readList(kRingCode).deck);
            QCOMPARE(sentences(reading.problems), Strings{});
        }
        QCOMPARE(readList("Name: Rush\n" + kRingCode).deck.name, "Rush");
    }

    void aSecondDeckIsNotDroppedSilently() {
        QVERIFY(
            eachContains(sentences(readList(kRingCode + "\n" + kOddCode).problems), {"line 2"}));
        QVERIFY(
            eachContains(sentences(readList("3 Jab\n" + kRingCode).problems), {"another deck"}));
        QCOMPARE(readList("3 Jab\nCode: " + deckCode(ringCards(), {{"jab", 3}})).problems.size(),
                 0);
    }

    void noOneCharacterTypoReadsAsAnotherDeck() {
        const auto sets = bothSets();
        for (const std::string& code : {kRingCode, kAffinageCode, kOddCode}) {
            const Deck deck = readDeckCode(code, sets).deck;
            const auto check = [&](const std::string& typo) {
                for (const std::string_view found : findDeckCodes(typo)) {
                    const CodeReading reading = readDeckCode(found, sets);
                    if (reading.status == CodeReading::Status::Read) {
                        const FailureNote note(typo);
                        QCOMPARE(found, code);
                    }
                }
            };
            for (std::size_t at = 0; at < code.size(); ++at) {
                check(std::string(code).erase(at, 1));
                std::string swapped = code;
                std::swap(swapped[at], swapped[(at + 1) % code.size()]);
                check(swapped);
                for (const char byte :
                     std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ- _")) {
                    check(std::string(code).replace(at, 1, 1, byte));
                    check(std::string(code).insert(at, 1, byte));
                }
            }
        }
    }

    void eachFaultHasItsOwnMessage() {
        for (const std::string& code :
             {kRingCode.substr(0, 14), kRingCode + "7", "RT" + kRingCode.substr(2),
              "RR1-RIMG" + kRingCode.substr(8)})
            QVERIFY2(eachContains(sentences(readList(code).problems), {"damaged"}), about(code));
        QVERIFY(eachContains(sentences(readList("RR2" + kRingCode.substr(3)).problems),
                             {"newer version"}));
        QVERIFY(eachContains(sentences(readList(kRingCode, GameId::Affinage).problems),
                             {"other game, ring"}));
    }

    void namesItsSetButOutlivesNewFigures() {
        Json json = ringCards().json();
        json["cards"][0]["damage"] = 2;
        QCOMPARE(deckCode(*CardSet::parse(json), kOddCards), kOddCode);
        json["name"] = "House rules";
        const DeckReading reading = readList(deckCode(*CardSet::parse(json), kOddCards));
        QCOMPARE(reading.deck.cards, kOddCards);
        QVERIFY(eachContains(sentences(reading.notes), {"another card set"}));
    }
};
RR_TEST_CLASS(DeckCode);

} // namespace
} // namespace rr::test

#include "deck_code_test.moc"
