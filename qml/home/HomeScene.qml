pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The picture of the home screen: the cellar's door, or the gym, with whoever is about to fight.
Box {
    id: scene

    property int game
    // The width, on the right, that nothing covers.
    property real room
    // Who stands there is not known before this.
    property bool ready
    // Of a run or a draft; otherwise the Elder stands there, or the user's own boxer.
    property cardData leader
    // Of the next fight.
    property int number

    readonly property bool isRing: game === Game.Ring
    readonly property real floorY: height - 56
    readonly property real unit: Math.min(room / 506, height / 506)
    readonly property string boxer: (leader.valid ? leader.cardId : Locker.face.split("/")[1] ?? "mouse") + "+" + Locker.gloves

    // The middle of its foot is `across` from the middle of the room, and `up` from the floor.
    component Piece: Art {
        property real across
        property real up
        property real span
        property real tall

        x: scene.width - scene.room / 2 + across * scene.unit - width / 2
        y: scene.floorY - up * scene.unit - height
        width: span * scene.unit
        height: tall * scene.unit
    }

    radius: Theme.radius
    color: isRing ? "#24466F" : "#4E2A50"

    Rays {}
    Box {
        y: scene.floorY
        width: parent.width
        height: scene.height - y
        radius: Theme.radius
        color: scene.isRing ? Theme.red : "#754835"
    }
    Repeater {
        model: scene.isRing ? [Theme.red, Theme.paper, Theme.blue] : []

        Rectangle {
            required property int index
            required property color modelData

            y: scene.floorY - (190 - 56 * index) * scene.unit
            width: scene.width
            height: 12
            color: modelData
            border.color: Theme.ink
            border.width: 3
        }
    }
    Rectangle {
        y: scene.floorY - (scene.isRing ? 30 : 0)
        width: parent.width
        height: scene.isRing ? 54 : 26
        color: scene.isRing ? "#E3CB9B" : "#A0623A"
        border.color: Theme.ink
        border.width: 3
    }
    Piece { name: scene.isRing ? "" : "home/lantern"; across: -140; span: 110; tall: 165; y: 2 }
    Piece { name: scene.isRing ? "home/belt" : "home/shelf"; across: scene.isRing ? -90 : 146; up: scene.isRing ? 300 : 250; span: 200; tall: 110 }
    // The rope is as long as the room is high.
    Rectangle {
        x: bag.x + (bag.width - width) / 2
        y: 1
        width: 10
        height: bag.y + 12
        visible: scene.isRing
        color: "#D9B77E"
        border.color: Theme.ink
        border.width: 3
    }
    Piece { id: bag; name: scene.isRing ? "home/cheese-bag" : ""; across: 108; up: 96; span: 117; tall: 252 }
    Piece {
        name: scene.isRing ? "home/round-board" : "run/door-closed"
        across: scene.isRing ? 196 : 148
        up: scene.isRing ? -16 : -3
        span: scene.isRing ? 94 : 185
        tall: scene.isRing ? 152 : 227

        CardText {
            y: parent.height * (scene.isRing ? 0.372 : 0.465) - height / 2
            width: parent.width
            height: 70 * scene.unit
            text: scene.ready ? scene.number : ""
            size: (scene.isRing ? 44 : 54) * scene.unit
            weight: Font.ExtraBold
        }
    }
    Piece {
        name: !scene.ready ? "" : scene.isRing ? `boxers/${scene.boxer}/straight` : "cards/" + (scene.leader.art || "elder")
        across: scene.isRing ? -92 : -72
        up: scene.isRing ? -20 : -24
        span: scene.isRing ? 420 : 372
        tall: scene.isRing ? 330 : 310
    }
    Tag {
        x: scene.width - scene.room / 2 - 72 * scene.unit - width / 2
        y: scene.height - height - 5
        visible: scene.leader.valid
        text: qsTr("%1, your leader").arg(scene.leader.inLanguage(Settings.language).name)
        color: Theme.night
    }
}
