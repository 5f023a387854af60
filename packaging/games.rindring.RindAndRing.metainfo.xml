<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.rindring.RindAndRing</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Rind &amp; Ring</name>
  <developer>
    <name>The Rind &amp; Ring contributors</name>
    <name xml:lang="fr">Les contributeurs de Rind &amp; Ring</name>
  </developer>
  <!-- Debian 12's AppStream knows only this older tag. -->
  <developer_name>The Rind &amp; Ring contributors</developer_name>
  <summary>Two card games, against an AI or a friend</summary>
  <summary xml:lang="fr">Deux jeux de cartes, contre une IA ou un ami</summary>
  <description>
    <p>In Affinage, troops age along three lines, and damage makes them older. Ring is a boxing duel of punches, dodges and ripostes.</p>
    <p xml:lang="fr">Dans Affinage, les troupes vieillissent sur trois lignes, et les coups leur donnent de l’âge. Ring est un duel de boxe fait de coups, d’esquives et de ripostes.</p>
    <p>Learn each in a few lessons, build and test decks, play an AI that never sees your hand, review your matches, and make cards of your own.</p>
    <p xml:lang="fr">Apprenez-les en quelques leçons, construisez et testez vos decks, affrontez une IA qui ne voit jamais votre main, analysez vos parties et créez vos propres cartes.</p>
  </description>
  <launchable type="desktop-id">rindring.desktop</launchable>
  <provides>
    <binary>rindring</binary>
    <binary>rindring-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
