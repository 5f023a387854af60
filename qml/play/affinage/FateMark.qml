pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One troop's forecast: an arrow to where it ends up, and which troops hit it. What the enemy
// may do next turn is in their blue.
Item {
    id: mark

    required property cellarMark row
    readonly property int from: row.from
    readonly property int to: row.to
    readonly property string text: row.text
    required property AffinageModel table
    // Whether a troop stands where the arrow begins. A label over it would seem to be its own.
    property bool crowded

    readonly property bool moves: to !== from
    readonly property point origin: Cellar.centreOf(from)
    readonly property point goal: row.falls ? Qt.point(Cellar.pitX, origin.y + 10) : Cellar.centreOf(to)
    readonly property int heading: Math.sign(goal.x - origin.x)
    readonly property real distance: Math.hypot(goal.x - origin.x, goal.y - origin.y)
    readonly property color tint: row.falls ? Theme.coral : row.threat ? "#9CCDF0" : Theme.paper

    function along(share: real): point {
        const bow = Math.min(40, distance / 5) * 4 * share * (1 - share);
        return Qt.point(origin.x + (goal.x - origin.x) * share + (heading === 0 ? bow : 0),
                        origin.y + 26 + (goal.y - origin.y) * share - (heading === 0 ? 0 : bow));
    }

    function angleAt(share: real): real {
        const here = along(share);
        const ahead = along(share + 0.01);
        return Math.atan2(ahead.y - here.y, ahead.x - here.x) * 180 / Math.PI;
    }

    objectName: row.threat ? "threat" : "fate"
    NumberAnimation on opacity { from: 0; to: 1; duration: Theme.fade(140) }

    OnDemand {
        x: mark.goal.x - Cellar.cellWidth / 2
        y: mark.goal.y - Cellar.cellHeight / 2
        active: mark.row.leavesGhost
        opacity: 0.3
        sourceComponent: Niche {
            color: "transparent"
            rim: Theme.paper

            TroopFigure {
                card: mark.table.card(mark.row.cardId)
                spot: mark.to
            }
        }
    }
    Repeater {
        model: mark.moves ? Math.floor((mark.distance - 44) / 15) : 0

        Rectangle {
            required property int index
            readonly property real share: (28 + index * 15) / mark.distance

            x: mark.along(share).x - width / 2
            y: mark.along(share).y - height / 2
            width: 13
            height: 7
            rotation: mark.angleAt(share)
            antialiasing: true
            color: mark.tint
            border.color: Theme.ink
            border.width: 1.5
        }
    }
    Art {
        readonly property real share: 1 - 14 / Math.max(15, mark.distance)

        x: mark.along(share).x - width / 2
        y: mark.along(share).y - height / 2
        width: 30
        height: 30
        visible: mark.moves
        rotation: mark.angleAt(share)
        name: "parts/arrowhead@" + mark.tint.toString().slice(1)
    }
    Tag {
        id: label
        x: mark.origin.x + (mark.crowded ? 0 : mark.heading) * Math.min(mark.distance / 2 + 22, 92) - width / 2
        y: mark.origin.y - (mark.moves && !mark.crowded ? 32 : -8)
        scale: Math.min(1, 112 / width)
        text: mark.text
        iconName: mark.row.falls ? "skull" : ""
        color: mark.tint
        textColor: Theme.ink

        Tag {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 4 - height
            width: implicitWidth - 8
            height: implicitHeight - 3
            visible: mark.row.hitBy !== ""
            text: mark.row.hitBy
            iconName: "attack"
            size: 12
            color: Cellar.sideOf(mark.from) === 1 ? Theme.red : Theme.blue
            textColor: Theme.white
        }
    }
}
