#include "engine/draft/trial.h"

#include <mutex>

namespace rr::draft {

Trial tryAgainstRandom(const Dealer& dealer, const Ratings& ratings, const lab::Setup& setup,
                       int games, const std::function<void(double)>& onProgress) {
    Trial trial;
    std::mutex counting;
    const auto boutAt = [&](int index) {
        // Apart from the streams that the ratings were learnt on.
        Random chance(deriveSeed(~setup.seed, index));
        const Places& start = dealer.starts()[index / 2 % dealer.starts().size()];
        const std::uint64_t offers = chance.next();
        const Chooser drafter = ratings.drafter(chance.next());
        const Chooser counted = [&](const Offer& offer, const Places& held) {
            const int taken = drafter(offer, held);
            const std::scoped_lock lock(counting);
            for (const Bundle& bundle : offer)
                ++trial.themes[bundle.theme->id].offered;
            ++trial.themes[offer[taken].theme->id].taken;
            return taken;
        };
        lab::Bout bout{.decks = {}, .seed = chance.next() & kMaxSeed};
        bout.decks[index % 2] = dealer.draft(offers, start, counted);
        bout.decks[other(index % 2)] = dealer.draft(offers, start, atRandom(chance));
        return bout;
    };
    double points = 0;
    const auto take = [&](int index, const lab::Bout&, const lab::Outcome& outcome) {
        points += outcome.seats[index % 2].score;
    };
    trial.games = lab::playBouts(setup, {{games}, boutAt, take, onProgress});
    trial.score = points / std::max(trial.games, 1);
    return trial;
}

} // namespace rr::draft
