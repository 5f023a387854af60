import QtQuick
import RindRing

// One hit, from the attacker at `start` to the troop at `end`: what flies, and what it does on landing.
Effect {
    id: blow

    // A MatchEvent.Blow.
    property int style
    property int amount

    readonly property real impact: 0.45
    readonly property bool arrived: progress >= impact
    // From 0 to 1, once it has landed.
    readonly property real after: Theme.reducedMotion ? 0.4 : Math.max(0, progress - impact) / (1 - impact)
    readonly property int heading: end.x > start.x ? 1 : -1
    readonly property string missile: style === MatchEvent.Throw ? "cheese" : style === MatchEvent.Shot ? "bolt"
        : style === MatchEvent.Splash ? "fondue" : ""

    signal landed

    objectName: "blow"
    stillAt: 1
    travel: Math.min(1, motion / impact)
    arc: style === MatchEvent.Shot ? 12 : 70
    onArrivedChanged: if (visible) landed()

    Art {
        anchors.centerIn: parent
        width: blow.style === MatchEvent.Shot ? 76 : 46
        height: 46
        visible: !blow.arrived && !Theme.reducedMotion
        rotation: blow.style === MatchEvent.Shot ? 0 : blow.heading * blow.travel * 420
        name: blow.missile ? "parts/" + blow.missile : ""
        mirror: blow.heading < 0
    }
    Item {
        visible: blow.arrived
        opacity: 1 - blow.after * blow.after

        Art {
            anchors.centerIn: parent
            width: 56 + 22 * Math.min(blow.amount, 4)
            height: width
            visible: blow.amount > 0
            scale: 0.7 + 0.5 * Math.min(1, blow.after * 4)
            rotation: 20 * blow.after
            name: blow.style === MatchEvent.Splash ? "parts/fondue" : "parts/burst"
        }
        Box {
            anchors.centerIn: parent
            width: 130
            height: 130
            visible: blow.style === MatchEvent.Bash || blow.amount === 0
            scale: 0.4 + 0.8 * blow.after
            radius: 65
            color: "transparent"
            border.color: "#C5D3DC"
            border.width: 9
        }
        Art {
            anchors.centerIn: parent
            width: 170
            height: 150
            scale: 0.9 + 0.3 * blow.after
            name: blow.style === MatchEvent.Slash ? "parts/slash" : ""
            mirror: blow.heading < 0
        }
        Rectangle {
            anchors.centerIn: parent
            width: 8
            height: 150
            visible: blow.style === MatchEvent.Wire
            color: Theme.white
            border.color: Theme.ink
            border.width: 2
        }
    }
}
