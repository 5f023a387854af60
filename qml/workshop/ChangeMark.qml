import QtQuick
import RindRing

// Marks a card that is new, or that plays otherwise than in the set that this one came from.
Box {
    id: mark

    // A CardMark.CardChange.
    property int change

    implicitWidth: 22
    implicitHeight: 22
    visible: change !== CardMark.Same
    radius: 11
    color: change === CardMark.New ? Theme.lime : Theme.cheese
    border.color: Theme.ink
    border.width: 1.5
    Accessible.role: Accessible.Graphic
    Accessible.name: change === CardMark.New ? qsTr("New card") : qsTr("Changed card")

    Icon {
        anchors.centerIn: parent
        name: mark.change === CardMark.Same ? "" : mark.change === CardMark.New ? "plus" : "edit"
        size: 16
        color: Theme.ink
    }
}
