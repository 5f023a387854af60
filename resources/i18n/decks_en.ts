<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
</context>
<context>
    <name>rr::app::LabReport</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
</context>
</TS>
