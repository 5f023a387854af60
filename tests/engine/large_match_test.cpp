#include "engine/ai/self_play.h"
#include "engine/ai/series.h"
#include "engine/match/games.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

/// The game's own cards, then copies of one of them up to the most that a set holds.
CardSetPtr fullSet(GameId game) {
    const CardSet& usual = *CardSet::builtIn(game);
    Json json = usual.json();
    json["rules"]["maxDeck"] = kMaxDeckSize;
    Json card = *std::ranges::find_if(json["cards"], [](const Json& each) {
        return each["id"] == "jab" || each["id"] == "veteran";
    });
    for (int copy = 0; json["cards"].size() < kMaxCardsInSet; ++copy) {
        card["id"] = card["name"] = "c" + std::to_string(copy);
        card["number"] = 1000 + copy;
        card["deck"] = 0;
        json["cards"].push_back(card);
    }
    return CardSet::parse(json);
}

CardIds copiesFrom(int first, int count) {
    CardIds ids;
    for (int copy = first; copy < first + count; ++copy)
        ids.push_back("c" + std::to_string(copy));
    return ids;
}

class LargeMatch : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void theLargestDecksMeetWithNoCardInCommon() {
        ai::Series series;
        series.set = fullSet(currentGame());
        series.players = {ai::Player{ai::Level::Greedy}, ai::Player{ai::Level::Random}};
        series.decks = {copiesFrom(0, kMaxDeckSize), copiesFrom(200, kMaxDeckSize)};
        series.games = 2;
        series.onRecord = [&](int, const Record& record) {
            const Match match = Match::replay(series.set, record);
            QCOMPARE(match.result(), record.result);
            QCOMPARE(load(match.position(), series.set).position(), match.position());
        };
        QCOMPARE(ai::playSeries(series).games, 2);
    }
};
RR_TEST_CLASS(LargeMatch);

class LargeHand : public QObject {
    Q_OBJECT

private slots:
    void isPlayedByTheComputer() {
        const Json position{{"game", "ring"}, {"players", {{{"hand", copiesFrom(0, 250)}}}}};
        const Match match = load(position, fullSet(GameId::Ring));
        QCOMPARE(match.moves().size(), 501);
        QVERIFY(includes(match.moves(), ai::advise(match.view(0), {ai::Level::Greedy}, 1).move));
    }
};
RR_TEST_CLASS(LargeHand);

class SelfPlayInAHurry : public QObject {
    Q_OBJECT

private slots:
    void givesUpWithinAMatchAndLearnsNothingFromIt() {
        const CardSetPtr& set = CardSet::builtIn(GameId::Ring);
        const std::array decks{set->standardDeck(), set->standardDeck()};
        const auto rules = std::get<Rules<ring::Game>>(rulesFor(set, decks));
        ai::SelfPlay<ring::Game> play(*rules.game, *ai::Net::shipped(GameId::Ring),
                                      {0.8F, 0, false, 1, 0});
        Random chance(1);
        ai::Samples samples;
        int moves = 0;
        QVERIFY(!play.play(stacksOf(rules.game->roster(), decks), {}, chance, samples,
                           [&] { return moves++ == 3; }));
        QCOMPARE_GE(samples.all().size(), 6U); // Both seats, and any draw.
        for (const ai::Samples::Sample& sample : samples.all())
            QCOMPARE_LT(sample.target, 0);
    }
};
RR_TEST_CLASS(SelfPlayInAHurry);

} // namespace
} // namespace rr::test

#include "large_match_test.moc"
