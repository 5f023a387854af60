#include "engine/draft/themes.h"

#include <algorithm>

namespace rr::draft {
namespace {

bool holdsAny(const std::vector<std::string>& words,
              std::initializer_list<std::string_view> wanted) {
    return std::ranges::find_first_of(words, wanted) != words.end();
}

bool fights(const CardInfo& card) {
    return card.attack.has_value() && card.yield == 0;
}

constexpr std::array kAffinageThemes{
    Theme{"recruits", true, [](const CardInfo& card) { return fights(card) && card.cost <= 1; }},
    Theme{"hitters", true,
          [](const CardInfo& card) { return fights(card) && card.attack > 0 && card.cost >= 2; }},
    Theme{"wall", true,
          [](const CardInfo& card) {
              return (fights(card) && card.defence > 0) ||
                     (card.kind == "bonus" && holdsAny(card.effects, {"add-defence", "seal"}));
          }},
    Theme{"cheese", true,
          [](const CardInfo& card) {
              return card.yield > 0 ||
                     holdsAny(card.effects, {"gain-cheese", "steal-cheese", "set-doubled"});
          },
          true},
    Theme{"weapons", false,
          [](const CardInfo& card) {
              return holdsAny(card.effects, {"add-attack", "hit"}) ||
                     holdsAny(card.keywords,
                              {"splash", "sweep", "any-line", "any-troop", "fixed-aim"});
          }},
    Theme{"tricks", false,
          [](const CardInfo& card) {
              return card.kind == "spell" ||
                     holdsAny(card.effects, {"steal-card", "steal-cheese", "swap", "set-attack"});
          }},
    Theme{"time", false,
          [](const CardInfo& card) {
              return holdsAny(card.effects,
                              {"advance", "rewind", "go-back", "time-flows", "skip-turn"}) ||
                     holdsAny(card.keywords, {"ageless"}) || holdsAny(card.triggers, {"ages"});
          }},
    Theme{"supplies", false,
          [](const CardInfo& card) {
              return card.kind == "chief" ||
                     holdsAny(card.effects, {"draw", "return", "steal-card", "summon"});
          }},
};

constexpr std::array kRingThemes{
    Theme{"flurry", true,
          [](const CardInfo& card) { return card.kind == "attack" && card.cost <= 1; }},
    Theme{"heavy", true,
          [](const CardInfo& card) { return card.kind == "attack" && card.cost >= 2; }},
    Theme{"openers", true,
          [](const CardInfo& card) {
              return holdsAny(card.effects,
                              {"discard", "lose-energy", "lose-life", "next-punch"}) ||
                     card.family == "none" || card.family == "uppercut";
          }},
    Theme{"guard", false, [](const CardInfo& card) { return card.kind == "dodge"; }},
    Theme{"counters", false, [](const CardInfo& card) { return card.kind == "riposte"; }},
    Theme{"corner", false,
          [](const CardInfo& card) { return card.kind == "recovery" || card.kind == "stance"; }},
    Theme{"rhythm", false, [](const CardInfo& card) { return holdsAny(card.effects, {"draw"}); }},
};

} // namespace

Text Theme::title() const {
    return phrase("draft.theme." + std::string(id));
}

Text Theme::blurb() const {
    return phrase("draft.theme." + std::string(id) + ".blurb");
}

const Theme& schoolTheme() {
    static constexpr Theme kSchool{"school", false,
                                   [](const CardInfo& card) { return !card.school.empty(); }};
    return kSchool;
}

const Theme& mixedTheme() {
    static constexpr Theme kMixed{"mixed", false, [](const CardInfo&) { return true; }};
    return kMixed;
}

std::span<const Theme> themesOf(GameId game) {
    if (game == GameId::Affinage)
        return kAffinageThemes;
    return kRingThemes;
}

const Theme& themeNamed(GameId game, std::string_view id) {
    const std::span<const Theme> themes = themesOf(game);
    if (const auto found = std::ranges::find(themes, id, &Theme::id); found != themes.end())
        return *found;
    return id == schoolTheme().id ? schoolTheme() : mixedTheme();
}

} // namespace rr::draft
