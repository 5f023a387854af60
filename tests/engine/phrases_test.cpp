#include "engine/core/embedded.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

class Sentences : public QObject {
    Q_OBJECT

private slots:
    void beginWithACapitalEvenWhenItHasAnAccent() {
        QCOMPARE(sentence(verbatim("à votre tour")).in("fr"), "À votre tour.");
        QCOMPARE(sentence(verbatim("on your turn")).in("en"), "On your turn.");
        QCOMPARE(sentence(verbatim("2 fall")).in("en"), "2 fall.");
    }
};
RR_TEST_CLASS(Sentences);

class Phrases : public QObject {
    Q_OBJECT

private slots:
    void eachHasEnglishAndFrenchThatCanBeFilledIn() {
        for (const EmbeddedFile& file : embeddedFiles()) {
            if (!file.path.starts_with("phrases/"))
                continue;
            const Json book = parseJson(file.bytes);
            for (const auto& entry : book.items()) {
                const Text text = phrase(entry.key(), {0, 1, 2, 3, 4, 5, 6, 7});
                const FailureNote note(entry.key());
                QCOMPARE(text.byLanguage.count("en") + text.byLanguage.count("fr"), 2U);
            }
        }
    }
};
RR_TEST_CLASS(Phrases);

/// The refusal for scripts, then for a French player.
std::pair<std::string, std::string> bothWordings(const std::function<void()>& refused) {
    try {
        refused();
    } catch (const InputError& error) {
        return {error.what(), error.problem().worded().in("fr")};
    }
    return {};
}

class ProblemWords : public QObject {
    Q_OBJECT

private slots:
    void aPositionsFaultIsToldInBothLanguages() {
        const auto [english, french] =
            bothWordings([] { load(R"({"game":"ring","phase":"answer"})"); });
        QCOMPARE(english, "position.punch: the answer phase needs a punch");
        QCOMPARE(french,
                 "Champ «\u00a0position.punch\u00a0»\u00a0: la phase de réponse demande un coup.");
    }

    void aRecordsIllegalMoveIsToldInBothLanguages() {
        const Match match =
            load(R"({"game":"ring","players":[{"hand":["cross"]},{"hand":["jab"]}]})");
        Record record = match.record();
        record.moves = {"play jab"};
        const auto [english, french] =
            bothWordings([&] { Match::replay(match.cardSet(), record); });
        QCOMPARE(english, "move 1: illegal move 'play jab': the card is not in hand");
        QCOMPARE(french, "Au coup\u00a01, «\u00a0play jab\u00a0» n’est pas permis\u00a0: la carte "
                         "n’est pas en main.");
    }

    void brokenJsonIsPlacedInBothLanguages() {
        const auto [english, french] = bothWordings([] { parseJson("{\n  \"a\": ?}"); });
        QVERIFY(contains(english, "not JSON: parse error at line 2, column 8"));
        QCOMPARE(french, "Le JSON est abîmé à la ligne\u00a02, colonne\u00a08.");
    }
};
RR_TEST_CLASS(ProblemWords);

} // namespace
} // namespace rr::test

#include "phrases_test.moc"
