#include "engine/core/vocabulary.h"

#include <algorithm>

namespace rr {

const Term* Vocabulary::usualTarget(const Term& effect, Context context) const {
    const auto found = std::ranges::find_if(targets, [&](const Term& target) {
        return target.usual && effect.canActOn(target, context) &&
               (target.sense == Sense::Neutral || target.sense == effect.sense);
    });
    return found == targets.end() ? nullptr : &*found;
}

bool Vocabulary::offers(const Term& effect, Context context) const {
    return effect.fits(context) &&
           (effect.takes == 0 || std::ranges::any_of(targets, [&](const Term& target) {
                return effect.canActOn(target, context);
            }));
}

} // namespace rr
