<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>DeckShape</name>
    <message numerus="yes">
        <source>Cost %1: %n card(s)</source>
        <translation>
            <numerusform>Cost %1: %n card</numerusform>
            <numerusform>Cost %1: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) among the troops</source>
        <translation>
            <numerusform>%n mine among the troops</numerusform>
            <numerusform>%n mines among the troops</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DraftRivalTile</name>
    <message numerus="yes">
        <source>%n card(s) in common with you</source>
        <translation>
            <numerusform>%n card in common with you</numerusform>
            <numerusform>%n cards in common with you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DraftStart</name>
    <message numerus="yes">
        <source>Build a deck in %n pick(s), one bundle of cards at a time. Your rivals draft from the same offers.</source>
        <translation>
            <numerusform>Build a deck in %n pick, one bundle of cards at a time. Your rivals draft from the same offers.</numerusform>
            <numerusform>Build a deck in %n picks, one bundle of cards at a time. Your rivals draft from the same offers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DraftVerdict</name>
    <message numerus="yes">
        <source>From %Ln match(es), with both sides at the %1 level.</source>
        <translation>
            <numerusform>From %Ln match, with both sides at the %1 level.</numerusform>
            <numerusform>From %Ln matches, with both sides at the %1 level.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Greeting</name>
    <message numerus="yes">
        <source>%n achievement(s) of %1</source>
        <translation>
            <numerusform>%n achievement of %1</numerusform>
            <numerusform>%n achievements of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeLadder</name>
    <message numerus="yes">
        <source>%n of %1 beaten</source>
        <translation>
            <numerusform>%n of %1 beaten</numerusform>
            <numerusform>%n of %1 beaten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeRunTrack</name>
    <message numerus="yes">
        <source>%n lives left</source>
        <translation>
            <numerusform>%n life left</numerusform>
            <numerusform>%n lives left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LockerScreen</name>
    <message numerus="yes">
        <source>%n card(s) of your winning runs in a gold frame</source>
        <translation>
            <numerusform>%n card of your winning runs has a gold frame.</numerusform>
            <numerusform>%n cards of your winning runs have a gold frame.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunCardsPage</name>
    <message numerus="yes">
        <source>%n card(s) would leave your deck</source>
        <translation>
            <numerusform>%n card would leave your deck</numerusform>
            <numerusform>%n cards would leave your deck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your deck keeps its %n card(s).</source>
        <translation>
            <numerusform>Your deck keeps its %n card.</numerusform>
            <numerusform>Your deck keeps its %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunStartPage</name>
    <message numerus="yes">
        <source>%n card(s), a few from your leader’s school.</source>
        <translation>
            <numerusform>%n card, a few from your leader’s school.</numerusform>
            <numerusform>%n cards, a few from your leader’s school.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message numerus="yes">
        <source>%n win(s) out of %1</source>
        <translation>
            <numerusform>%n win out of %1</numerusform>
            <numerusform>%n wins out of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayPanel</name>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnlockPanel</name>
    <message numerus="yes">
        <source>%n achievements earned</source>
        <translation>
            <numerusform>%n achievement earned</numerusform>
            <numerusform>%n achievements earned</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::HomeOutlook</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n loss</numerusform>
            <numerusform>%n losses</numerusform>
        </translation>
    </message>
</context>
</TS>
