#include "engine/core/embedded.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

TEST(Sentences, BeginWithACapitalEvenWhenItHasAnAccent) {
    EXPECT_EQ(sentence(verbatim("à votre tour")).in("fr"), "À votre tour.");
    EXPECT_EQ(sentence(verbatim("on your turn")).in("en"), "On your turn.");
    EXPECT_EQ(sentence(verbatim("2 fall")).in("en"), "2 fall.");
}

TEST(Phrases, EachHasEnglishAndFrenchThatCanBeFilledIn) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!file.path.starts_with("phrases/"))
            continue;
        const Json book = parseJson(file.bytes);
        for (const auto& entry : book.items()) {
            const Text text = phrase(entry.key(), {0, 1, 2, 3, 4, 5, 6, 7});
            EXPECT_EQ(text.byLanguage.count("en") + text.byLanguage.count("fr"), 2U) << entry.key();
        }
    }
}

/// The refusal for scripts, then for a French player.
std::pair<std::string, std::string> bothWordings(const std::function<void()>& refused) {
    try {
        refused();
    } catch (const InputError& error) {
        return {error.what(), error.problem().worded().in("fr")};
    }
    return {};
}

TEST(Problems, APositionsFaultIsToldInBothLanguages) {
    const auto [english, french] =
        bothWordings([] { load(R"({"game":"ring","phase":"answer"})"); });
    EXPECT_EQ(english, "position.punch: the answer phase needs a punch");
    EXPECT_EQ(french,
              "Champ «\u00a0position.punch\u00a0»\u00a0: la phase de réponse demande un coup.");
}

TEST(Problems, ARecordsIllegalMoveIsToldInBothLanguages) {
    const Match match = load(R"({"game":"ring","players":[{"hand":["cross"]},{"hand":["jab"]}]})");
    Record record = match.record();
    record.moves = {"play jab"};
    const auto [english, french] = bothWordings([&] { Match::replay(match.cardSet(), record); });
    EXPECT_EQ(english, "move 1: illegal move 'play jab': the card is not in hand");
    EXPECT_EQ(french, "Au coup\u00a01, «\u00a0play jab\u00a0» n’est pas permis\u00a0: la carte "
                      "n’est pas en main.");
}

TEST(Problems, BrokenJsonIsPlacedInBothLanguages) {
    const auto [english, french] = bothWordings([] { parseJson("{\n  \"a\": ?}"); });
    EXPECT_THAT(english, testing::HasSubstr("not JSON: parse error at line 2, column 8"));
    EXPECT_EQ(french, "Le JSON est abîmé à la ligne\u00a02, colonne\u00a08.");
}

} // namespace
} // namespace rr::test
