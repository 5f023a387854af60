<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>rr::app::Glossary</name>
    <message>
        <source>%1, %2, cost %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End your turn with no chief on the board and you lose. Enemies can aim at a chief only when its lane holds nothing but chiefs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ages by one period each turn, and is gone after period 5. Its hit ages the target by attack minus defence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes effect at once. A change to a troop lasts while it stays on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes effect at once. It cannot reach into a lane that the enemy has sealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A punch that you lead on your turn. The other boxer takes it, dodges or ripostes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer. It cancels a punch of a family that it stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer that cancels a punch of a family that it stops, and punches back. You may also lead it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One a turn, on your own turn. After you have led a punch, it ends the combat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ageless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not advance when time flows. Hits, pushes and cards still move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May aim at a troop on any line, not just its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any troop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May aim at a chief even when other troops guard it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After its hit, also hits the troop one period younger in that lane, even a chief.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of aiming, may hit every enemy troop on the oldest period that they hold, chiefs too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With another of its kind exactly one period younger on its line, the two make one hit with their attacks added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of changing line, may step to a free neighbouring period of its lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yields cheese as time flows, unless it is ageless or blocked. Being hit or pushed yields nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy cannot aim at, hit or play cards on this lane until its owner’s next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mine yields twice over. This wears off as time flows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mine yields nothing. This wears off as time flows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play no other card this turn, before or after. You may still spit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade blows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May answer any punch. That punch still lands, and the puncher is hurt at the same moment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rr::app::Services</name>
    <message>
        <source>You can still play, but nothing will be kept after you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affinage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Novice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amateur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Champion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uppercut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file comes from a newer version of the game, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file does not belong to this game, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file is read-only, so changes cannot be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full, so changes cannot be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is holding the data file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your data could not be read or saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
