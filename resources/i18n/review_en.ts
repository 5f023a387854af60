<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>HistoryScreen</name>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlesScreen</name>
    <message numerus="yes">
        <source>%n position(s) where you can do better.</source>
        <translation>
            <numerusform>%n position where you can do better.</numerusform>
            <numerusform>%n positions where you can do better.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>%Ln match(es) up to %1</source>
        <translation>
            <numerusform>%Ln match up to %1</numerusform>
            <numerusform>%Ln matches up to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinsAndLosses</name>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loss(es)</source>
        <translation>
            <numerusform>%Ln loss</numerusform>
            <numerusform>%Ln losses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln draw</numerusform>
            <numerusform>%Ln draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::MatchHistory</name>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n won</numerusform>
            <numerusform>%n won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drawn</source>
        <translation>
            <numerusform>%n drawn</numerusform>
            <numerusform>%n drawn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <translation>
            <numerusform>%n lost</numerusform>
            <numerusform>%n lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n between two players</source>
        <translation>
            <numerusform>%n between two players</numerusform>
            <numerusform>%n between two players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n between computers</source>
        <translation>
            <numerusform>%n between computers</numerusform>
            <numerusform>%n between computers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished</source>
        <translation>
            <numerusform>%n unfinished</numerusform>
            <numerusform>%n unfinished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(%n of them assisted)</source>
        <translation>
            <numerusform>(%n of them assisted)</numerusform>
            <numerusform>(%n of them assisted)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with friends</source>
        <translation>
            <numerusform>%n with friends</numerusform>
            <numerusform>%n with friends</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::MatchLine</name>
    <message numerus="yes">
        <source>%n move(s) so far</source>
        <translation>
            <numerusform>%n move so far</numerusform>
            <numerusform>%n moves so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::MatchStatistics</name>
    <message numerus="yes">
        <source>Reading %n more match(es)…</source>
        <translation>
            <numerusform>Reading %n more match…</numerusform>
            <numerusform>Reading %n more matches…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::PuzzleAttempt</name>
    <message numerus="yes">
        <source>Deal %n damage this turn, whatever the answers.</source>
        <translation>
            <numerusform>Deal %n damage this turn, whatever the answers.</numerusform>
            <numerusform>Deal %n damage this turn, whatever the answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n enemy troop(s) fall before the enemy can act. Those that fall as their time flows count too.</source>
        <translation>
            <numerusform>Make %n enemy troop fall before the enemy can act. Those that fall as their time flows count too.</numerusform>
            <numerusform>Make %n enemy troops fall before the enemy can act. Those that fall as their time flows count too.</numerusform>
        </translation>
    </message>
</context>
</TS>
