#include "tests/engine/remote/meeting.h"

namespace rr::test {
namespace {

using namespace remote;

class RemoteGuards : public QObject {
    Q_OBJECT

    static const CardSetPtr& ringSet() { return CardSet::builtIn(GameId::Ring); }
    static std::string codeOf(const Json& reply) { return reply.value("code", "none"); }

    static std::string guestsVerdict(const std::function<void(Json&)>& tamper) {
        Meeting meeting = Meeting::dealt(ringSet(), 1);
        meeting.tamper = tamper;
        meeting.play(6);
        meeting.dial(kGuest);
        meeting.settle();
        meeting.host().concede();
        meeting.settle();
        softCompare(meeting.sides[kGuest].history.empty(), meeting.sides[kGuest].fault.has_value());
        return faultOf(meeting.sides[kGuest]);
    }

private slots:
    void anInvitationIsFoundInAChatAndRefusedWhenDamaged() {
        const Invitation sent{{"2001:db8::7", 4000}, std::string(40, 'a'), newSecret()};
        std::string wrapped = sent.text();
        wrapped.insert(50, "\r\n ");
        QVERIFY(Invitation::parse("Play? <" + wrapped + ">. See you") == sent);
        const auto why = [](const std::string& text) {
            return refusal([&] { Invitation::parse(text); });
        };
        QVERIFY(contains(why(sent.text().substr(0, 90)), "cut short"));
        QVERIFY(contains(why(sent.text(Invitation::Kind::Server)), "a server’s address"));
        QVERIFY(contains(why("hello"), "not an invitation"));
        for (const char* address : {"a:99999", "a:0", "a:", ":1", "[::1:1", "a<b>:1", "a:1x"})
            QVERIFY(contains(why("rindring://" + std::string(address) + '/' + std::string(72, 'a')),
                             "not an address"));
    }

    void theDealIsAsTheProtocolsPageSays() {
        // Worked out with Python's hashlib.
        QCOMPARE(commitmentTo("ab", {"jab", "cross"}),
                 "b042cea5bdf115be5ac225c6027b2449ba0dc84441893062ca554700463fac4a");
        QCOMPARE(dealFrom("ab", "cd").seed, 6400206681118457ULL);
        QCOMPARE(dealFrom("ab", "cd").coin, 0);
    }

    void aSeatOnceTakenNeedsItsOwnKey() {
        Meeting meeting(ringSet(), 1);
        const LinkId rival = meeting.newLink();
        QCOMPARE(meeting.ask(rival, meeting.hello()).value("type", ""), "offer");
        meeting.guest().sit({"human", "Bob", ""}, ringSet()->standardDeck(), 0);
        meeting.settle();
        Json sit = writeEntry(meeting.guest().ticket().entry());
        sit["type"] = "sit";
        QCOMPARE(codeOf(meeting.ask(rival, sit)), "taken");
        QCOMPARE(codeOf(meeting.ask(meeting.newLink(), meeting.hello())), "taken");

        Json guess = meeting.hello(meeting.guest().ticket().key);
        guess["secret"] = newSecret();
        QCOMPARE(codeOf(meeting.ask(meeting.newLink(), guess)), "unknown");
        guess["pass"] = newSecret();
        QCOMPARE(codeOf(meeting.ask(meeting.newLink(), guess)), "unknown");
        QCOMPARE(codeOf(meeting.ask(meeting.newLink(), {{"type", "concede"}, {"match", 1}})),
                 "bad-message");
        QCOMPARE(faultOf(meeting.sides[kGuest]), "none");

        const Json back =
            meeting.ask(meeting.newLink(), meeting.hello(meeting.guest().ticket().key));
        QCOMPARE(back.value("type", ""), "position");
        QCOMPARE(faultOf(meeting.sides[kGuest]), "replaced");
        QVERIFY(lacks(meeting.disk.begin()->second.state, meeting.guest().ticket().key));
    }

    void aMismatchSaysWhichSideMustUpdate() {
        Meeting meeting(ringSet(), 1);
        for (const char* field : {"protocol", "rules"}) {
            for (const int change : {-1, 1}) {
                Json hello = meeting.hello();
                hello[field] = hello[field].get<int>() + change;
                QCOMPARE(codeOf(meeting.ask(meeting.newLink(), hello)),
                         change < 0 ? "old-seat" : "old-referee");
            }
        }
    }

    void aMoveIsMadeOnceAndOnlyInTurn() {
        Meeting meeting = Meeting::dealt(ringSet(), 1, First::Host);
        const auto answerTo = [&](Role role, int at, const char* move) {
            meeting.referee.receive(meeting.sides[role].link,
                                    jsonLine({{"type", "move"}, {"at", at}, {"move", move}}),
                                    meeting.now);
            return parseJson(meeting.referee.takeWork().letters.front().line);
        };
        // The refusal is the same whether or not the other player holds the card.
        for (const char* move : {"spit jab", "spit overhand", "end"})
            QCOMPARE(answerTo(kGuest, 1, move).value("detail", ""),
                     phrase("refusal.not-your-decision").in("en"));
        QCOMPARE(codeOf(answerTo(kHost, 1, "take")), "illegal");
        QCOMPARE(answerTo(kHost, 1, "end").value("at", 0), 2);
        QCOMPARE(codeOf(answerTo(kHost, 1, "end")), "stale");
    }

    void limitsAreKept() {
        Meeting meeting(ringSet(), 1);
        const LinkId talker = meeting.newLink();
        meeting.ask(talker, meeting.hello());
        for (int count = 1; count < kMessageBurst; ++count)
            QCOMPARE(meeting.ask(talker, {{"type", "ping"}}).value("type", ""), "pong");
        QCOMPARE(codeOf(meeting.ask(talker, {{"type", "ping"}})), "too-fast");
        QVERIFY(meeting.toOthers[talker].back().isLast);

        Json hello = meeting.hello();
        hello["padding"] = std::string(kMaxSeatLine, 'x');
        QCOMPARE(codeOf(meeting.ask(meeting.newLink(), hello)), "too-long");

        hello = meeting.hello();
        hello.update({{"secret", newSecret()}, {"pass", Meeting::kPass}});
        const auto openAnother = [&] {
            const LinkId link = meeting.newLink();
            meeting.ask(link, hello);
            return codeOf(meeting.ask(link, parseJson(meeting.sides[kHost].said.at(1))));
        };
        meeting.cut(kHost);
        meeting.now += kIdleMatchLife - std::chrono::hours(1);
        QCOMPARE(openAnother(), "full");
        meeting.now += std::chrono::hours(2);
        QCOMPARE(openAnother(), "none");
        QCOMPARE(meeting.disk.size(), 1U);
        meeting.dial(kHost);
        meeting.settle();
        QCOMPARE(faultOf(meeting.sides[kHost]), "unknown");
    }

    void emotesAreFixedAndSpacedAndNamesAreTidied() {
        Meeting meeting(ringSet(), 1);
        meeting.guest().sit({"human", "\x1b[2J\n" + std::string(99, 'b'), ""},
                            ringSet()->standardDeck(), 0);
        meeting.settle();
        QVERIFY(fitsPattern(meeting.host().ticket().friendName, R"(^[ -~]{40}$)"));
        std::vector<News>& news = meeting.sides[kHost].news;
        news.clear();
        meeting.guest().emote(Emote::Oops);
        meeting.guest().emote(Emote::Hello);
        meeting.settle();
        QVERIFY(news.size() == 1 && std::get<Emote>(news[0]) == Emote::Oops);
        meeting.sides[kGuest].sending.emplace_back(R"({"type":"emote","emote":"free text"})");
        meeting.settle();
        QCOMPARE(faultOf(meeting.sides[kGuest]), "bad-message");
    }

    void aCustomSetTravelsOnlyWhenAskedFor() {
        Json cards = ringSet()->json();
        cards["rules"]["life"] = 7;
        Meeting meeting(CardSet::parse(cards), 1);
        QVERIFY(meeting.guest().offer() && !meeting.guest().ticket().set);
        QCOMPARE(meeting.sides[kGuest].heard.size(), 1U);
        meeting.guest().fetchCards();
        meeting.settle();
        QCOMPARE(meeting.guest().ticket().set->rule("life"), 7);
    }

    void anIllegalDeckOrAnotherShareIsRefused() {
        Meeting meeting(ringSet(), 1);
        const auto sitWith = [&](const CardIds& deck) {
            const LinkId link = meeting.newLink();
            meeting.ask(link, meeting.hello());
            Json sit = writeEntry({{}, deck, commitmentTo(digestOf("one"), deck)});
            sit["type"] = "sit";
            return std::pair(link, codeOf(meeting.ask(link, sit)));
        };
        QCOMPARE(sitWith(CardIds(30, "overhand")).second, "bad-message");
        const LinkId link = sitWith(ringSet()->standardDeck()).first;
        const Json reply =
            meeting.ask(link, {{"type", "share"}, {"match", 1}, {"share", digestOf("two")}});
        QVERIFY(contains(reply.value("detail", ""), "committed"));
        QVERIFY(!meeting.host().position());
    }

    void aRefereeThatCheatsIsFoundOut() {
        const auto atTheEnd = [](const char* path, const Json& value) {
            return guestsVerdict([&](Json& message) {
                if (message.contains("end"))
                    message["end"][Json::json_pointer(path)] = value;
            });
        };
        QCOMPARE(atTheEnd("/note", "harmless"), "none");
        QCOMPARE(atTheEnd("/shares/0", digestOf("other")), "unfair");
        QCOMPARE(atTheEnd("/shares/1", digestOf("other")), "unfair");
        QCOMPARE(atTheEnd("/record/seed", 1), "unfair");
        QCOMPARE(atTheEnd("/record/moves", Json::array()), "unfair");
        QCOMPARE(guestsVerdict([](Json& message) {
                     if (message["type"] == "table")
                         message["players"][0]["commitment"] = digestOf("other");
                 }),
                 "unfair");
        // Other cards than the seed gives, told with a straight face from start to end.
        QCOMPARE(guestsVerdict([](Json& message) {
                     if (message["type"] != "position")
                         return;
                     for (Json& event : message["events"]) {
                         if (event["type"] == "drew" && event.contains("card"))
                             event["card"] = "jab";
                     }
                 }),
                 "unfair");
        QCOMPARE(guestsVerdict([](Json& message) {
                     if (!message.contains("end"))
                         return;
                     const int loser = message["player"];
                     message["view"]["result"]["winner"] = loser;
                     message["end"]["record"]["result"]["winner"] = loser;
                 }),
                 "unfair");
    }
};
RR_TEST_CLASS(RemoteGuards);

} // namespace
} // namespace rr::test

#include "remote_guards_test.moc"
