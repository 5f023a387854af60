#include "app/base/glossary.h"

namespace rr::app {

GlossaryTerm Glossary::entry(const QString& word) {
    if (word == "chief")
        return {"crown", tr("Chief"),
                tr("End your turn with no chief on the board and you lose. Enemies can aim at "
                   "a chief only when its lane holds nothing but chiefs.")};
    if (word == "troop")
        return {"troop", tr("Troop"),
                tr("Ages by one period each turn, and is gone after period 5. Its hit ages the "
                   "target by attack minus defence.")};
    if (word == "bonus")
        return {"bonus", tr("Bonus"),
                tr("Takes effect at once. A change to a troop lasts while it stays on the board.")};
    if (word == "spell")
        return {"spell", tr("Spell"),
                tr("Takes effect at once. It cannot reach into a lane that the enemy has sealed.")};
    if (word == "attack")
        return {"attack", tr("Attack"),
                tr("A punch that you lead on your turn. The other boxer takes it, dodges or "
                   "ripostes.")};
    if (word == "dodge")
        return {"dodge", tr("Dodge"),
                tr("An answer. It cancels a punch of a family that it stops.")};
    if (word == "riposte")
        return {"riposte", tr("Riposte"),
                tr("An answer that cancels a punch of a family that it stops, and punches "
                   "back. You may also lead it.")};
    if (word == "recovery")
        return {
            "recovery", tr("Recovery"),
            tr("One a turn, on your own turn. After you have led a punch, it ends the combat.")};
    if (word == "ageless")
        return {"ageless", tr("Ageless"),
                tr("Does not advance when time flows. Hits, pushes and cards still move it.")};
    if (word == "any-line")
        return {"any-line", tr("Any line"),
                tr("May aim at a troop on any line, not just its own.")};
    if (word == "any-troop")
        return {"any-troop", tr("Any troop"),
                tr("May aim at a chief even when other troops guard it.")};
    if (word == "splash")
        return {"splash", tr("Splash"),
                tr("After its hit, also hits the troop one period younger in that lane, even a "
                   "chief.")};
    if (word == "sweep")
        return {"sweep", tr("Sweep"),
                tr("Instead of aiming, may hit every enemy troop on the oldest period that "
                   "they hold, chiefs too.")};
    if (word == "joins-up")
        return {"join", tr("Joins up"),
                tr("With another of its kind exactly one period younger on its line, the two "
                   "make one hit with their attacks added.")};
    if (word == "steps")
        return {
            "step", tr("Steps"),
            tr("Instead of changing line, may step to a free neighbouring period of its lane.")};
    if (word == "mine")
        return {"cheese", tr("Mine"),
                tr("Yields cheese as time flows, unless it is ageless or blocked. Being hit or "
                   "pushed yields nothing.")};
    if (word == "seal")
        return {"sealed", tr("Sealed"),
                tr("The enemy cannot aim at, hit or play cards on this lane until its owner’s "
                   "next turn.")};
    if (word == "doubled")
        return {"doubled", tr("Doubled"),
                tr("The mine yields twice over. Its count drops by 1 each time that time flows.")};
    if (word == "blocked")
        return {"blocked", tr("Blocked"),
                tr("The mine yields nothing. Its count drops by 1 each time that time flows.")};
    if (word == "only-card")
        return {"only-card", tr("Only card"),
                tr("Play no other card this turn, before or after. You may still spit.")};
    if (word == "remise")
        return {"remise", tr("Trade blows"),
                tr("May answer any punch. That punch still lands, and the puncher is hurt at "
                   "the same moment.")};
    return {};
}

} // namespace rr::app
