import QtQuick
import RindRing

// Marks a card that is new, or that plays otherwise than in the set that this one came from.
Box {
    id: mark

    property string change

    implicitWidth: 22
    implicitHeight: 22
    visible: change !== ""
    radius: 11
    color: change === "new" ? Theme.lime : Theme.cheese
    border.color: Theme.ink
    border.width: 1.5
    Accessible.role: Accessible.Graphic
    Accessible.name: change === "new" ? qsTr("New card") : qsTr("Changed card")

    Icon {
        anchors.centerIn: parent
        name: !mark.change ? "" : mark.change === "new" ? "plus" : "edit"
        size: 16
        color: Theme.ink
    }
}
