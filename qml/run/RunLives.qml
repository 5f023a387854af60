pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Row {
    id: lives

    required property int game
    required property runView view
    property real size: 54

    objectName: "lives"
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Lives: %1 of %2").arg(view.lives).arg(view.mostLives)

    Repeater {
        model: lives.view.mostLives

        Art {
            required property int index

            width: lives.size * 0.75
            height: lives.size
            name: `run/life-${lives.game === Game.Ring ? "glove" : "candle"}${index < lives.view.lives ? "" : "-out"}`
        }
    }
}
