#include "engine/decks/deck_code.h"

#include "engine/core/json.h"
#include "tests/engine/decks/reading.h"

namespace rr::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Codes that people have shared must read the same for good.
const std::string kRingCode = "RR1-RING-0210100101010011001000777CD";
const std::string kAffinageCode = "RR1-AFFINAGE-0M66141520100002100000010030X016HF";
const std::string kOddCode = "RR1-RING-0Y0WJ1YH11YGQ32Z4Q6Z6Y6N64SRTJFK";

const CardCounts kOddCards{{"jab", 300}, {"sponge", 1}, {"card-900", 2}, {"gone", 4}};

const CardSet& ringCards() {
    return *CardSet::builtIn(GameId::Ring);
}

TEST(DeckCode, IsKeptForGood) {
    for (const auto& [set, code] :
         {std::pair{bothSets()[0], kAffinageCode}, std::pair{bothSets()[1], kRingCode}}) {
        const CardCounts standard = countCards(set->standardDeck());
        EXPECT_EQ(deckCode(*set, standard), code);
        EXPECT_EQ(readList(code).deck, (Deck{set->game(), "", standard}));
    }
    EXPECT_EQ(deckCode(ringCards(), kOddCards), kOddCode);
    EXPECT_EQ(readList(kOddCode).deck.cards, kOddCards);
}

TEST(DeckCode, AnEmptyDeckHasOneCode) {
    const std::string code = deckCode(ringCards(), {});
    EXPECT_EQ(deckCode(ringCards(), {{"jab", 0}}), code);
    EXPECT_EQ(readList(code).deck, (Deck{GameId::Ring, "", {}}));
    EXPECT_THAT(readList(code).problems, IsEmpty());
}

TEST(DeckCode, IsFoundInChat) {
    std::string lower = kRingCode;
    std::ranges::transform(lower, lower.begin(), [](char byte) { return std::tolower(byte); });
    const std::string twice = kRingCode + "\n" + lower;
    for (const std::string& text :
         {lower, "Try this one: `" + kRingCode + "`, it wins!\nsee you at 8",
          "deck: " + kRingCode + ".", "# " + kRingCode, "my-deck-" + kRingCode + "-v2", twice,
          kRingCode.substr(0, 20) + "\u200B" + kRingCode.substr(20)}) {
        const DeckReading reading = readList(text);
        EXPECT_EQ(reading.deck, readList(kRingCode).deck) << text;
        EXPECT_THAT(sentences(reading.problems), IsEmpty()) << text;
    }
    EXPECT_EQ(readList("Name: Rush\n" + kRingCode).deck.name, "Rush");
}

TEST(DeckCode, ASecondDeckIsNotDroppedSilently) {
    EXPECT_THAT(sentences(readList(kRingCode + "\n" + kOddCode).problems),
                ElementsAre(HasSubstr("line 2")));
    EXPECT_THAT(sentences(readList("3 Jab\n" + kRingCode).problems),
                ElementsAre(HasSubstr("another deck")));
    EXPECT_THAT(readList("3 Jab\nCode: " + deckCode(ringCards(), {{"jab", 3}})).problems,
                IsEmpty());
}

TEST(DeckCode, NoOneCharacterTypoReadsAsAnotherDeck) {
    const auto sets = bothSets();
    for (const std::string& code : {kRingCode, kAffinageCode, kOddCode}) {
        const Deck deck = readDeckCode(code, sets).deck;
        const auto check = [&](const std::string& typo) {
            for (const std::string_view found : findDeckCodes(typo)) {
                const CodeReading reading = readDeckCode(found, sets);
                if (reading.status == CodeReading::Status::Read) {
                    EXPECT_EQ(found, code) << typo;
                }
            }
        };
        for (std::size_t at = 0; at < code.size(); ++at) {
            check(std::string(code).erase(at, 1));
            std::string swapped = code;
            std::swap(swapped[at], swapped[(at + 1) % code.size()]);
            check(swapped);
            for (const char byte : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ- _")) {
                check(std::string(code).replace(at, 1, 1, byte));
                check(std::string(code).insert(at, 1, byte));
            }
        }
    }
}

TEST(DeckCode, EachFaultHasItsOwnMessage) {
    for (const std::string& code : {kRingCode.substr(0, 14), kRingCode + "7",
                                    "RT" + kRingCode.substr(2), "RR1-RIMG" + kRingCode.substr(8)})
        EXPECT_THAT(sentences(readList(code).problems), ElementsAre(HasSubstr("damaged"))) << code;
    EXPECT_THAT(sentences(readList("RR2" + kRingCode.substr(3)).problems),
                ElementsAre(HasSubstr("newer version")));
    EXPECT_THAT(sentences(readList(kRingCode, GameId::Affinage).problems),
                ElementsAre(HasSubstr("other game, ring")));
}

TEST(DeckCode, NamesItsSetButOutlivesNewFigures) {
    Json json = ringCards().json();
    json["cards"][0]["damage"] = 2;
    EXPECT_EQ(deckCode(*CardSet::parse(json), kOddCards), kOddCode);
    json["name"] = "House rules";
    const DeckReading reading = readList(deckCode(*CardSet::parse(json), kOddCards));
    EXPECT_EQ(reading.deck.cards, kOddCards);
    EXPECT_THAT(sentences(reading.notes), ElementsAre(HasSubstr("another card set")));
}

} // namespace
} // namespace rr::test
