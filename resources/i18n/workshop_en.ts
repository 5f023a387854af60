<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>PrintPart</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::SetExchange</name>
    <message numerus="yes">
        <source>The standard deck was fitted to a legal size, %n card(s).</source>
        <translation>
            <numerusform>The standard deck was fitted to a legal size, %n card.</numerusform>
            <numerusform>The standard deck was fitted to a legal size, %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::SetVersions</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
</TS>
