#include "app/print/printed_rules.h"

#include "engine/cards/set_variants.h"
#include "engine/core/ability_text.h"
#include "engine/core/json.h"
#include "engine/core/phrases.h"

namespace rr::paper {
namespace {

constexpr qreal kHeadHeight = 112;
constexpr qreal kGutter = 28;
constexpr int kParagraphFlags = int{Qt::AlignTop} | Qt::TextWordWrap;

struct RuleSection {
    QString title;
    QStringList paragraphs;
};

/// Words the rules' phrases, whose {0} and so on are house numbers.
class RuleWriter {
public:
    explicit RuleWriter(const Press& press) : press_(press), set_(*press.job().set) {}

    void begin(const std::string& key) { sections.push_back({press_.say("title." + key), {}}); }
    void add(const std::string& key, std::initializer_list<const char*> rules = {}) {
        std::array<Text, 4> numbers;
        std::ranges::transform(rules, numbers.begin(), [&](const char* rule) {
            return verbatim(std::to_string(set_.rule(rule)));
        });
        sections.back().paragraphs << press_.worded(
            phrase("print.rule." + key, {numbers[0], numbers[1], numbers[2], numbers[3]}));
    }
    void addAll(std::initializer_list<const char*> keys) {
        for (const char* key : keys)
            add(key);
    }
    [[nodiscard]] std::string variant(std::string_view key) const {
        return sets::variantOf(set_, key);
    }
    void addIf(bool condition, const std::string& key) {
        if (condition)
            add(key);
    }
    [[nodiscard]] bool hasKind(std::string_view kind) const {
        return std::ranges::count(set_.cards(), kind, &CardInfo::kind) > 0;
    }
    /// Whether some card has that word among its keywords, or its effects.
    [[nodiscard]] bool uses(std::string_view word) const {
        return std::ranges::any_of(set_.cards(), [&](const CardInfo& card) {
            return std::ranges::count(card.keywords, word) +
                       std::ranges::count(card.effects, word) >
                   0;
        });
    }
    [[nodiscard]] bool hasAbilities() const {
        const Json& cards = set_.json().at("cards");
        return std::any_of(cards.begin(), cards.end(),
                           [](const Json& card) { return card.contains("abilities"); });
    }
    /// A card's face has no room to say that it keeps the bonus.
    void addNextPunch() {
        add("next-punch");
        std::vector<Text> keepers;
        for (const Json& card : set_.json().at("cards")) {
            if (card.value("keepsNextPunch", Json()) == true)
                keepers.push_back(set_.find(card.at("id").get<std::string>())->name);
        }
        if (!keepers.empty())
            sections.back().paragraphs.back() +=
                ' ' + press_.worded(phrase("print.rule.keeps-next-punch", {listed(keepers)}));
    }
    /// What both games add to the set-up.
    void addDecks() {
        add("decks", {"minDeck", "maxDeck"});
        addIf(hasKind("leader"), "leader");
        addIf(hasKind("power") && press_.job().cards == Cards::OneOfEach, "power");
        addIf(variant("redraw") == "on", "redraw");
    }

    std::vector<RuleSection> sections;

private:
    const Press& press_;
    const CardSet& set_;
};

void writeAffinage(RuleWriter& rules) {
    rules.begin("set-up");
    rules.add("board");
    rules.add("deal", {"openingHand", "firstCheese", "secondCheese"});
    rules.addDecks();
    rules.begin("turn");
    rules.add("start", {"income"});
    rules.add("time");
    rules.add(rules.variant("emptyDeck") == "nothing" ? "draw.stall" : "draw",
              {"draws", "fatigueStep"});
    rules.add("play");
    rules.add("move." + rules.variant("chiefMoves"));
    rules.add("attack");
    rules.add("end." + rules.variant("defeat"));
    rules.begin("advancing");
    rules.add("advance");
    rules.begin("attacking");
    rules.add("order");
    rules.add("guard." + rules.variant("guards"));
    rules.add("seal." + rules.variant("seal"));
    rules.addAll({"hit", "join"});
    rules.begin("traits");
    rules.addAll({"ageless", "any-line", "any-troop", "splash", "sweep"});
    rules.addIf(rules.uses("fixed-aim"), "fixed-aim");
    rules.begin("cards");
    rules.add("chiefs", {"secondChiefCost", "laterChiefCost"});
    rules.add("targets");
    rules.addIf(rules.variant("theft") == "each-turn", "theft");
    rules.addIf(rules.hasAbilities(), "abilities");
    rules.addIf(rules.hasAbilities(), "ages");
    rules.addIf(rules.uses("aura"), "aura");
    rules.addIf(rules.uses("go-back"), "go-back");
    rules.addIf(rules.hasKind("token"), "token");
    rules.addIf(rules.hasKind("leader"), "leader-play");
}

void writeRing(RuleWriter& rules) {
    rules.begin("set-up");
    rules.add("corner", {"openingHand", "life", "openingEnergy", "maxEnergy"});
    rules.addIf(rules.variant("secondEnergy") == "one-more", "second-energy");
    rules.addDecks();
    rules.add(rules.variant("winded") == "free-answer" ? "winded.free" : "winded");
    rules.add("pay");
    rules.begin("turn");
    rules.addAll({"draw-one", "act"});
    rules.add("finish", {"handLimit"});
    rules.begin("combat");
    rules.addAll({"lead", "take", "dodge", "riposte", "remise", "again"});
    rules.addIf(rules.hasAbilities(), "abilities");
    if (rules.uses("next-punch"))
        rules.addNextPunch();
    rules.addIf(rules.hasKind("stance"), "stance");
    rules.begin("winning");
    rules.add("knockout");
    if (rules.variant("victory") == "knockout")
        return rules.add("no-rounds");
    rules.add(rules.variant("opener") == "first" ? "rounds.strict" : "rounds",
              {"rounds", "turnsPerRound"});
    rules.add("bell", {"bellEnergy", "bellHand"});
    rules.add("points");
}

/// Flows the sections down two columns, and tells whether they fit. It draws only if asked.
bool flow(Press& press, const std::vector<RuleSection>& sections, int size, bool draws) {
    const Lettering body{.size = size, .weight = QFont::Normal, .flags = kParagraphFlags};
    const Lettering head{size * 3 / 2, QFont::ExtraBold, kRed, true, false, Qt::AlignVCenter};
    const qreal headHeight = size * 2.2;
    QRectF room(kGutter / 2, kHeadHeight, kGrid.width() / 2 - kGutter,
                kGrid.height() - kHeadHeight - 8);
    const QRectF secondColumn = room.translated(room.width() + kGutter, 0);
    for (const RuleSection& section : sections) {
        bool first = true;
        for (const QString& paragraph : section.paragraphs) {
            const qreal height = Press::heightOf(paragraph, room.width(), body);
            if (height + (first ? headHeight : 0) > room.height()) {
                if (room.x() == secondColumn.x())
                    return false;
                room = secondColumn;
            }
            if (std::exchange(first, false)) {
                if (draws)
                    press.write({room.topLeft(), QSizeF(room.width(), headHeight)}, section.title,
                                head);
                room.adjust(0, headHeight, 0, 0);
            }
            if (draws)
                press.write({room.topLeft(), QSizeF(room.width(), height + 1)}, paragraph, body);
            room.adjust(0, height + size * 0.55, 0, 0);
        }
    }
    return true;
}

} // namespace

void drawRulesSheet(Press& press) {
    const CardSet& set = *press.job().set;
    const bool isRing = set.game() == GameId::Ring;
    const char* aim = !isRing                                         ? "aim.affinage"
                      : sets::variantOf(set, "victory") == "knockout" ? "aim.knockout"
                                                                      : "aim.ring";
    press.box({1, 1, kGrid.width() - 2, kHeadHeight - 14}, 16, kPaper, 2.5);
    press.picture({8, 6, 106, 88}, isRing ? "cards/cross" : "cards/elder");
    press.write({124, 8, 610, 44}, QString::fromStdString(set.name()),
                {36, QFont::ExtraBold, kInk, true, false, Qt::AlignVCenter});
    press.write({124, 52, 610, 40}, press.say(aim),
                {.size = 16, .flags = int{Qt::AlignVCenter} | Qt::TextWordWrap});

    RuleWriter rules(press);
    if (isRing)
        writeRing(rules);
    else
        writeAffinage(rules);
    rules.begin("credit");
    rules.add("credit." + std::string(nameOf(set.game())));
    int size = 18;
    while (size > 6 && !flow(press, rules.sections, size, false))
        --size;
    flow(press, rules.sections, size, true);
}

} // namespace rr::paper
