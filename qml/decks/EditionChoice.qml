import QtQuick
import RindRing

// Puts either edition of a game in use. Neither is lit while a set of the user's is.
Choice {
    id: choice

    property int game: Settings.game

    objectName: "edition"
    label: qsTr("Edition")
    options: [{value: "2", name: "second", text: qsTr("Second edition")},
              {value: "", name: "first", text: qsTr("First: the designers’ own cards")}]
    value: Array.from(CardSets.games).find(sets => sets.game === choice.game)?.key
    onChosen: key => CardSets.choose(choice.game, key)
}
