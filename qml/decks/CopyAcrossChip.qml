import QtQuick
import RindRing

// Offers to copy a deck of another set to the one in use, which it names.
Chip {
    readonly property gameSets sets: Array.from(CardSets.games).find(each => each.game === Settings.game)

    objectName: "copyAcross"
    iconName: "copy"
    text: sets.key === "2" ? qsTr("Copy to the second edition")
        : sets.key === "" ? qsTr("Copy to the first edition") : qsTr("Copy to the cards in use")
    role: Accessible.Button
}
