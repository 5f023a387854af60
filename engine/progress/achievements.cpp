#include "engine/progress/achievements.h"

#include "engine/core/phrases.h"

#include <fmt/format.h>

#include <algorithm>

namespace rr::progress {
namespace {

constexpr std::array<std::string_view, 3> kLookKindNames{"avatar", "gloves", "back"};

constexpr auto kFreeLooks = std::to_array<Look>({{LookKind::Avatar, ""},
                                                 {LookKind::Avatar, "bow"},
                                                 {LookKind::Avatar, "specs"},
                                                 {LookKind::Avatar, "bandana"},
                                                 {LookKind::Gloves, ""},
                                                 {LookKind::Back, ""}});

constexpr auto kAchievements = std::to_array<Achievement>({
    {"first-win", {LookKind::Avatar, "beret"}},
    {"push", {LookKind::Back, "mould"}, 1, GameId::Affinage},
    {"combination", {LookKind::Gloves, "flame"}, 1, GameId::Ring},
    {"own-deck", {LookKind::Back, "blueprint"}},
    {"run", {LookKind::Back, "night"}},
    {"draft", {LookKind::Gloves, "cheese"}},
    {"both-games", {LookKind::Back, "harlequin"}, 2},
    {"landslide", {LookKind::Back, "holes"}, 1, GameId::Affinage},
    {"mines", {LookKind::Avatar, "miner"}, 1, GameId::Affinage},
    {"lone-chief", {LookKind::Avatar, "thimble"}, 1, GameId::Affinage},
    {"untouchable", {LookKind::Gloves, "star"}, 1, GameId::Ring},
    {"last-word", {LookKind::Gloves, "lightning"}, 1, GameId::Ring},
    {"shutout", {LookKind::Gloves, "green"}, 1, GameId::Ring},
    {"leaders", {LookKind::Gloves, "stripes"}, 4},
    {"first-edition", {LookKind::Avatar, "top-hat"}},
    {"friend", {LookKind::Avatar, "sailor"}},
    {"puzzles", {LookKind::Avatar, "wizard"}, 10},
    {"dailies", {LookKind::Back, "gingham"}, 5},
    {"rivals", {LookKind::Back, "laurel"}, 5},
    {"high-tier", {LookKind::Avatar, "crown"}},
    {"champion", {LookKind::Gloves, "gold"}},
});

} // namespace

Text Look::name() const {
    return phrase(fmt::format("look.{}.{}", kLookKindNames[static_cast<int>(kind)],
                              id.empty() ? "plain" : id));
}

Text Achievement::title() const {
    return phrase(fmt::format("achievement.{}", id));
}

Text Achievement::task() const {
    return phrase(fmt::format("achievement.{}.task", id));
}

std::span<const Achievement> achievements() {
    return kAchievements;
}

const Achievement* findAchievement(std::string_view id) {
    const auto* found = std::ranges::find(kAchievements, id, &Achievement::id);
    return found == kAchievements.end() ? nullptr : found;
}

const Achievement* earnerOf(const Look& look) {
    const auto* found = std::ranges::find(kAchievements, look, &Achievement::reward);
    return found == kAchievements.end() ? nullptr : found;
}

std::vector<Look> looksOf(LookKind kind) {
    std::vector<Look> looks(kFreeLooks.begin(), kFreeLooks.end());
    std::ranges::transform(kAchievements, std::back_inserter(looks), &Achievement::reward);
    std::erase_if(looks, [kind](const Look& look) { return look.kind != kind; });
    return looks;
}

Look lookNamed(LookKind kind, std::string_view id) {
    const std::vector<Look> looks = looksOf(kind);
    const auto found = std::ranges::find(looks, id, &Look::id);
    return found == looks.end() ? looks.front() : *found;
}

} // namespace rr::progress
