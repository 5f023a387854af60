<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AffinageWords</name>
    <message numerus="yes">
        <source>%n chief(s) in danger</source>
        <translation>
            <numerusform>%n chief in danger</numerusform>
            <numerusform>%n chiefs in danger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy troop(s) age</source>
        <translation>
            <numerusform>%n enemy troop ages</numerusform>
            <numerusform>%n enemy troops age</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next turn: +%n cheese</source>
        <translation>
            <numerusform>Next turn: +%n cheese</numerusform>
            <numerusform>Next turn: +%n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n younger</source>
        <translation>
            <numerusform>%n younger</numerusform>
            <numerusform>%n younger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Doubled for %n more turn(s)</source>
        <translation>
            <numerusform>Doubled for %n more turn</numerusform>
            <numerusform>Doubled for %n more turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Blocked for %n more turn(s)</source>
        <translation>
            <numerusform>Blocked for %n more turn</numerusform>
            <numerusform>Blocked for %n more turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your troops die(s) of old age next turn</source>
        <translation>
            <numerusform>%n of your troops dies of old age next turn</numerusform>
            <numerusform>%n of your troops die of old age next turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n of your troops may die of old age</source>
        <translation>
            <numerusform>Then %n of your troops may die of old age</numerusform>
            <numerusform>Then %n of your troops may die of old age</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next turn: +%1 to %n cheese</source>
        <translation>
            <numerusform>Next turn: +%1 to %n cheese</numerusform>
            <numerusform>Next turn: +%1 to %n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can take %n of your troops</source>
        <translation>
            <numerusform>They can take %n of your troops</numerusform>
            <numerusform>They can take %n of your troops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can age %n of your troops</source>
        <translation>
            <numerusform>They can age %n of your troops</numerusform>
            <numerusform>They can age %n of your troops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>May age by %n</source>
        <translation>
            <numerusform>May age by %n</numerusform>
            <numerusform>May age by %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ages by %n</source>
        <translation>
            <numerusform>Ages by %n</numerusform>
            <numerusform>Ages by %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chief(s) in hand.</source>
        <translation>
            <numerusform>%n chief in hand.</numerusform>
            <numerusform>%n chiefs in hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chief(s) in the deck, or drawn and not shown.</source>
        <translation>
            <numerusform>%n chief in the deck, or drawn and not shown.</numerusform>
            <numerusform>%n chiefs in the deck, or drawn and not shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your troops fall(s)</source>
        <translation>
            <numerusform>%n of your troops falls</numerusform>
            <numerusform>%n of your troops fall</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy troop(s) fall</source>
        <translation>
            <numerusform>%n enemy troop falls</numerusform>
            <numerusform>%n enemy troops fall</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellarEffects</name>
    <message numerus="yes">
        <source>Ages by %n</source>
        <translation>
            <numerusform>Ages by %n</numerusform>
            <numerusform>Ages by %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellarPlate</name>
    <message numerus="yes">
        <source>%n chief(s)</source>
        <translation>
            <numerusform>%n chief</numerusform>
            <numerusform>%n chiefs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cheese</source>
        <translation>
            <numerusform>%n cheese</numerusform>
            <numerusform>%n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in reserve</source>
        <translation>
            <numerusform>%n in reserve</numerusform>
            <numerusform>%n in reserve</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>You draw %n card(s)</source>
        <translation>
            <numerusform>You draw %n card</numerusform>
            <numerusform>You draw %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s)</source>
        <translation>
            <numerusform>%1 draws %n card</numerusform>
            <numerusform>%1 draws %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 yields %n cheese</source>
        <translation>
            <numerusform>%1 yields %n cheese</numerusform>
            <numerusform>%1 yields %n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain %n cheese</source>
        <translation>
            <numerusform>You gain %n cheese</numerusform>
            <numerusform>You gain %n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n cheese</source>
        <translation>
            <numerusform>%1 gains %n cheese</numerusform>
            <numerusform>%1 gains %n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You steal %n cheese</source>
        <translation>
            <numerusform>You steal %n cheese</numerusform>
            <numerusform>You steal %n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steals %n cheese</source>
        <translation>
            <numerusform>%1 steals %n cheese</numerusform>
            <numerusform>%1 steals %n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 lands: you lose %n life</source>
        <translation>
            <numerusform>%2 lands: you lose %n life</numerusform>
            <numerusform>%2 lands: you lose %n life</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 lands: %1 loses %n life</source>
        <translation>
            <numerusform>%2 lands: %1 loses %n life</numerusform>
            <numerusform>%2 lands: %1 loses %n life</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You regain %n life</source>
        <translation>
            <numerusform>You regain %n life</numerusform>
            <numerusform>You regain %n life</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n life</source>
        <translation>
            <numerusform>%1 regains %n life</numerusform>
            <numerusform>%1 regains %n life</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain %n energy</source>
        <translation>
            <numerusform>You gain %n energy</numerusform>
            <numerusform>You gain %n energy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n energy</source>
        <translation>
            <numerusform>%1 gains %n energy</numerusform>
            <numerusform>%1 gains %n energy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n energy</source>
        <translation>
            <numerusform>You lose %n energy</numerusform>
            <numerusform>You lose %n energy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n energy</source>
        <translation>
            <numerusform>%1 loses %n energy</numerusform>
            <numerusform>%1 loses %n energy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hits %2, who ages by %n</source>
        <translation>
            <numerusform>%1 hits %2, who ages by %n</numerusform>
            <numerusform>%1 hits %2, who ages by %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n life</source>
        <translation>
            <numerusform>You lose %n life</numerusform>
            <numerusform>You lose %n life</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n life</source>
        <translation>
            <numerusform>%1 loses %n life</numerusform>
            <numerusform>%1 loses %n life</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You redraw %n card(s)</source>
        <translation>
            <numerusform>You redraw %n card</numerusform>
            <numerusform>You redraw %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 redraws %n card(s)</source>
        <translation>
            <numerusform>%1 redraws %n card</numerusform>
            <numerusform>%1 redraws %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 acts on %n troop(s)</source>
        <translation>
            <numerusform>%1 acts on %n troop</numerusform>
            <numerusform>%1 acts on %n troops</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingPanel</name>
    <message numerus="yes">
        <source>%n of %1 beaten</source>
        <translation>
            <numerusform>%n of %1 beaten</numerusform>
            <numerusform>%n of %1 beaten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RedrawChoice</name>
    <message numerus="yes">
        <source>Redraw %n card(s)</source>
        <translation>
            <numerusform>Redraw %n card</numerusform>
            <numerusform>Redraw %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message numerus="yes">
        <source>Needs %n cheese</source>
        <translation>
            <numerusform>Needs %n cheese</numerusform>
            <numerusform>Needs %n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n energy</source>
        <translation>
            <numerusform>Needs %n energy</numerusform>
            <numerusform>Needs %n energy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 goes on period %n only</source>
        <translation>
            <numerusform>%1 goes on period %n only</numerusform>
            <numerusform>%1 goes on period %n only</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs period %n or older</source>
        <translation>
            <numerusform>%1 needs period %n or older</numerusform>
            <numerusform>%1 needs period %n or older</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 costs %n cheese</source>
        <translation>
            <numerusform>%1 costs %n cheese</numerusform>
            <numerusform>%1 costs %n cheese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 costs %n energy</source>
        <translation>
            <numerusform>%1 costs %n energy</numerusform>
            <numerusform>%1 costs %n energy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RingExchange</name>
    <message numerus="yes">
        <source>+%n energy</source>
        <translation>
            <numerusform>+%n energy</numerusform>
            <numerusform>+%n energy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RingScene</name>
    <message numerus="yes">
        <source>+%n energy</source>
        <translation>
            <numerusform>+%n energy</numerusform>
            <numerusform>+%n energy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RingTurnOrder</name>
    <message numerus="yes">
        <source>Both boxers gain %1 energy and draw up to %n card(s).</source>
        <translation>
            <numerusform>Both boxers gain %1 energy and draw up to %n card.</numerusform>
            <numerusform>Both boxers gain %1 energy and draw up to %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RingWords</name>
    <message numerus="yes">
        <source>Lose %n card(s) at random</source>
        <translation>
            <numerusform>Lose %n card at random</numerusform>
            <numerusform>Lose %n cards at random</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>Draw %n card</numerusform>
            <numerusform>Draw %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Answer with a lit card, or take it and lose %1 energy and %n card(s).</source>
        <translation>
            <numerusform>Answer with a lit card, or take it and lose %1 energy and %n card.</numerusform>
            <numerusform>Answer with a lit card, or take it and lose %1 energy and %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Answer with a lit card, or take it and lose %n energy.</source>
        <translation>
            <numerusform>Answer with a lit card, or take it and lose %n energy.</numerusform>
            <numerusform>Answer with a lit card, or take it and lose %n energy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Answer with a lit card, or take it and lose %n card(s).</source>
        <translation>
            <numerusform>Answer with a lit card, or take it and lose %n card.</numerusform>
            <numerusform>Answer with a lit card, or take it and lose %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If it lands, +%n energy</source>
        <translation>
            <numerusform>If it lands, +%n energy</numerusform>
            <numerusform>If it lands, +%n energy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They lose %n card(s)</source>
        <translation>
            <numerusform>They lose %n card</numerusform>
            <numerusform>They lose %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %n of their cards</source>
        <translation>
            <numerusform>See %n of their cards</numerusform>
            <numerusform>See %n of their cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If it lands, draw %n card(s)</source>
        <translation>
            <numerusform>If it lands, draw %n card</numerusform>
            <numerusform>If it lands, draw %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::MatchDigest</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::MatchEnding</name>
    <message numerus="yes">
        <source>On points, %n round(s) to %1</source>
        <translation>
            <numerusform>On points, %n round to %1</numerusform>
            <numerusform>On points, %n rounds to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::RingModel</name>
    <message numerus="yes">
        <source>Take it (−%n life)</source>
        <translation>
            <numerusform>Take it (−%n life)</numerusform>
            <numerusform>Take it (−%n life)</numerusform>
        </translation>
    </message>
</context>
</TS>
