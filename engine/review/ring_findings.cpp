#include "engine/review/bout_damage.h"
#include "engine/review/bout_endings.h"
#include "engine/review/bout_means.h"
#include "engine/review/bout_powers.h"

namespace rr::review {

std::vector<Finding<ring::Game>> findingsOf(const PlayerView& view,
                                            const Trials<ring::Game>& trials) {
    const bout::Lines lines(view, trials);
    bout::Findings found;
    for (const int horizon : {kSoon, kLater}) {
        bout::findWin(lines, found, horizon);
        bout::findLoss(lines, found, horizon);
        bout::findDamageDealt(lines, found, horizon);
        bout::findDamageTaken(lines, found, horizon);
    }
    bout::findEnergy(lines, found);
    bout::findTheirMeans(lines, found);
    bout::findCardsKept(lines, found);
    bout::findCardsDrawn(lines, found);
    bout::findRecoverySpat(lines, found);
    bout::findLastingGains(lines, found);
    bout::findTheirAbility(lines, found);
    return found;
}

} // namespace rr::review
