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
</TS>
