<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AdviceSheet</name>
    <message numerus="yes">
        <source>In all, about %n more win(s) in 100 matches. Pick the swaps that you like: Keep locks a card, and the lab builds around it.</source>
        <translation>
            <numerusform>In all, about %n more win in 100 matches. Pick the swaps that you like: Keep locks a card, and the lab builds around it.</numerusform>
            <numerusform>In all, about %n more wins in 100 matches. Pick the swaps that you like: Keep locks a card, and the lab builds around it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message numerus="yes">
        <source>In %n deck(s)</source>
        <translation>
            <numerusform>In %n deck</numerusform>
            <numerusform>In %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardsTab</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChosenBar</name>
    <message numerus="yes">
        <source>In the lab, it wins about %n match(es) in 10.</source>
        <translation>
            <numerusform>In the lab, it wins about %n match in 10.</numerusform>
            <numerusform>In the lab, it wins about %n matches in 10.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected deck(s)</source>
        <translation>
            <numerusform>%n selected deck</numerusform>
            <numerusform>%n selected decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message numerus="yes">
        <source>All %n deck(s)</source>
        <translation>
            <numerusform>All %n deck</numerusform>
            <numerusform>All %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckMenu</name>
    <message numerus="yes">
        <source>%n selected deck(s)</source>
        <translation>
            <numerusform>%n selected deck</numerusform>
            <numerusform>%n selected decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckSummary</name>
    <message numerus="yes">
        <source>Cost %1: %n card(s)</source>
        <translation>
            <numerusform>Cost %1: %n card</numerusform>
            <numerusform>Cost %1: %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckTile</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GalleryScreen</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabTab</name>
    <message numerus="yes">
        <source>See the %n swap(s)</source>
        <translation>
            <numerusform>See the %n swap</numerusform>
            <numerusform>See the %n swaps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TagsSheet</name>
    <message numerus="yes">
        <source>Tags of %n deck(s)</source>
        <translation>
            <numerusform>Tags of %n deck</numerusform>
            <numerusform>Tags of %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VersionsSheet</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::ChosenDecks</name>
    <message numerus="yes">
        <source>%n deck(s) were deleted.</source>
        <translation>
            <numerusform>%n deck was deleted.</numerusform>
            <numerusform>%n decks were deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck code(s) copied.</source>
        <translation>
            <numerusform>%n deck code copied.</numerusform>
            <numerusform>%n deck codes copied.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::DeckEditor</name>
    <message numerus="yes">
        <source>%n card(s) of another school went to the maybeboard.</source>
        <translation>
            <numerusform>%n card of another school went to the maybeboard.</numerusform>
            <numerusform>%n cards of another school went to the maybeboard.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::DeckExport</name>
    <message numerus="yes">
        <source>Its name and its %n card(s)</source>
        <translation>
            <numerusform>Its name and its %n card</numerusform>
            <numerusform>Its name and its %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::DeckFacts</name>
    <message numerus="yes">
        <source>Legal: %n card(s) (%1 to %2)</source>
        <translation>
            <numerusform>Legal: %n card (%1 to %2)</numerusform>
            <numerusform>Legal: %n cards (%1 to %2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not legal: %n card(s) (%1 to %2)</source>
        <translation>
            <numerusform>Not legal: %n card (%1 to %2)</numerusform>
            <numerusform>Not legal: %n cards (%1 to %2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add at least %n more card(s).</source>
        <translation>
            <numerusform>Add at least %n more card.</numerusform>
            <numerusform>Add at least %n more cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove at least %n card(s).</source>
        <translation>
            <numerusform>Remove at least %n card.</numerusform>
            <numerusform>Remove at least %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) too many</source>
        <translation>
            <numerusform>%n card too many</numerusform>
            <numerusform>%n cards too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n won</numerusform>
            <numerusform>%n won</numerusform>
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
        <source>%n drawn</source>
        <translation>
            <numerusform>%n drawn</numerusform>
            <numerusform>%n drawn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more card(s)</source>
        <translation>
            <numerusform>Needs %n more card</numerusform>
            <numerusform>Needs %n more cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::LabConditions</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
</context>
</TS>
