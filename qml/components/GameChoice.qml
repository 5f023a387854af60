import QtQuick
import RindRing

Choice {
    id: choice
    objectName: "game"
    label: qsTr("Game")
    options: [{value: "affinage", text: qsTr("Affinage")}, {value: "ring", text: qsTr("Ring")}]

    Shortcut {
        sequences: ["Ctrl+G"]
        onActivated: choice.cycle()
    }
}
