#include "engine/run/run_record.h"

#include "engine/core/json.h"
#include "engine/core/random.h"

#include <fmt/format.h>

// docs/runs.md describes both formats, which are kept for good.

namespace rr::run {
namespace {

/// Crockford's, as in deck codes.
constexpr std::string_view kRunSymbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::string_view kCodeStart = "RUN-";
constexpr std::size_t kCodeLength = 18;
constexpr std::size_t kMostPastedBytes = 2000;
constexpr int kSeedSymbols = 6;
constexpr int kCheckSymbols = 3;
constexpr std::size_t kMostChoices = 10'000;
constexpr std::array<std::string_view, 6> kChoiceVerbs{"take", "pass", "win",
                                                       "lose", "draw", "give-up"};

std::string symbolsOf(std::uint64_t number, int count) {
    std::string symbols;
    while (count-- > 0)
        symbols += kRunSymbols[(number >> (5 * count)) & 31];
    return symbols;
}

std::string withCheck(const std::string& body) {
    std::uint64_t sum = 0;
    for (const unsigned char symbol : body)
        sum = scramble(sum + symbol);
    return body + '-' + symbolsOf(sum, kCheckSymbols);
}

/// In capitals, with the letters that pass for digits made into them.
std::string asTyped(std::string_view text) {
    std::string typed;
    for (char letter : text.substr(0, kMostPastedBytes)) {
        if (letter >= 'a' && letter <= 'z')
            letter = static_cast<char>(letter - 'a' + 'A');
        typed += letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
    }
    return typed;
}

} // namespace

Deal dailyDeal(GameId game, std::int64_t julianDay, int book) {
    return {game, book, Book::of(game, book)->dailyTier, static_cast<std::uint64_t>(julianDay),
            true};
}

std::string codeOf(const Deal& deal) {
    return withCheck(fmt::format("{}{}{}{}-{}", kCodeStart, deal.game == GameId::Ring ? 'R' : 'A',
                                 deal.daily ? 'D' : kRunSymbols[deal.tier], kRunSymbols[deal.book],
                                 symbolsOf(deal.seed, kSeedSymbols)));
}

Deal readCode(std::string_view text) {
    const std::string typed = asTyped(text);
    const std::size_t start = typed.rfind(kCodeStart);
    if (start == std::string::npos)
        throw InputError(phrase("run.no-code"));
    const std::string code = typed.substr(start, kCodeLength);
    if (code.size() < kCodeLength ||
        withCheck(code.substr(0, kCodeLength - kCheckSymbols - 1)) != code)
        throw InputError(phrase("run.wrong-code"));

    const std::string_view body = std::string_view(code).substr(kCodeStart.size());
    const auto valueAt = [&](int place) {
        return static_cast<int>(kRunSymbols.find(body[place]) & 31);
    };
    Deal deal{body[0] == 'R' ? GameId::Ring : GameId::Affinage, valueAt(2), valueAt(1), 0,
              body[1] == 'D'};
    for (int place = 4; place < 4 + kSeedSymbols; ++place)
        deal.seed = deal.seed << 5 | static_cast<std::uint64_t>(valueAt(place));
    // The stores take day 0 for a run of six fights, whose win opens a tier.
    if (deal.daily && deal.seed == 0)
        throw InputError(phrase("run.wrong-code"));
    const BookPtr book = Book::of(deal.game, deal.book);
    if (deal.daily)
        deal.tier = book->dailyTier;
    if (deal.tier < 1 || deal.tier > kTiers || codeOf(deal) != code)
        throw InputError(phrase("run.newer"));
    return deal;
}

RunRecord readRunRecord(const Json& json) {
    Fields fields(json, "run");
    const int format = fields.integer("format", 1, INT32_MAX);
    const int rules = fields.integer("rules", 1, INT32_MAX);
    if (format > kRunFormat || rules > kRunRules)
        throw InputError(phrase("run.newer"));
    RunRecord record{{gameNamed(fields.string("game")), fields.integer("book", 1, INT32_MAX),
                      fields.integer("tier", 1, kTiers),
                      static_cast<std::uint64_t>(fields.integer("seed", 0, kMaxRunSeed)),
                      fields.flag("daily")},
                     fields.string("leader"),
                     fields.string("set"),
                     rules};
    for (Fields& choice : fields.objects("choices", kMostChoices))
        record.choices.push_back({static_cast<Choice::Verb>(choice.choice("do", kChoiceVerbs)),
                                  choice.integer("option", 0, INT32_MAX, 0),
                                  choice.strings("out", kMaxDeckSize),
                                  choice.strings("in", kMaxDeckSize)});
    return record;
}

Json writeRunRecord(const RunRecord& record) {
    Json choices = Json::array();
    for (const Choice& choice : record.choices) {
        Json json{{"do", kChoiceVerbs[static_cast<int>(choice.verb)]}};
        if (choice.option != 0)
            json["option"] = choice.option;
        if (!choice.out.empty())
            json["out"] = choice.out;
        if (!choice.in.empty())
            json["in"] = choice.in;
        choices.push_back(std::move(json));
    }
    const Deal& deal = record.deal;
    return {{"format", kRunFormat}, {"game", nameOf(deal.game)}, {"rules", record.rules},
            {"book", deal.book},    {"set", record.setHash},     {"tier", deal.tier},
            {"seed", deal.seed},    {"daily", deal.daily},       {"leader", record.leader},
            {"choices", choices}};
}

} // namespace rr::run
