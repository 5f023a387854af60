import QtQuick
import RindRing

Choice {
    objectName: "game"
    label: qsTr("Game")
    options: [{value: "affinage", text: qsTr("Affinage")}, {value: "ring", text: qsTr("Ring")}]
}
