#include "engine/match/seats.h"

#include <utility>

namespace rr {

std::vector<Option> PersonSeat::options(const PlayerView& view) const {
    std::vector<Option> offered = view.options();
    std::erase_if(offered, [&](const Option& option) {
        return allowed_ && std::ranges::count(*allowed_, option.notation) == 0;
    });
    return offered;
}

std::optional<Move> PersonSeat::takeMove(const PlayerView& /*view*/) {
    return std::exchange(chosen_, {});
}

std::optional<Move> ScriptSeat::takeMove(const PlayerView& view) {
    if (moves_.empty())
        return std::nullopt;
    const std::string next = std::move(moves_.front());
    moves_.pop_front();
    return view.moveNamed(next);
}

} // namespace rr
