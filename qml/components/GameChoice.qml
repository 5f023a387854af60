import QtQuick
import RindRing

Choice {
    id: choice
    objectName: "game"
    label: qsTr("Game")
    options: [{value: Game.Affinage, name: Names.gameKey(Game.Affinage), text: qsTr("Affinage")}, {value: Game.Ring, name: Names.gameKey(Game.Ring), text: qsTr("Ring")}]

    Shortcut {
        sequences: ["Ctrl+G"]
        onActivated: choice.cycle()
    }
}
