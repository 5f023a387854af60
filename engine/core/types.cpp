#include "engine/core/types.h"

#include "engine/core/names.h"

namespace rr {
namespace {

constexpr std::array<std::string_view, 2> kGameNames{"affinage", "ring"};
constexpr std::array<std::string_view, 5> kEndingNames{"no-chief", "knockout", "points", "concede",
                                                       "limit"};

} // namespace

std::string_view nameOf(GameId game) {
    return kGameNames[static_cast<int>(game)];
}

std::string_view nameOf(Ending ending) {
    return kEndingNames[static_cast<int>(ending)];
}

GameId gameNamed(std::string_view name) {
    return static_cast<GameId>(indexOfName(kGameNames, name, "unknown.game"));
}

Ending endingNamed(std::string_view name) {
    return static_cast<Ending>(indexOfName(kEndingNames, name, "unknown.ending"));
}

} // namespace rr
