pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A boxer. The pose follows the position, and for a moment the latest event.
Item {
    id: boxer

    required property ringBoxer row
    readonly property int side: row.player.side
    readonly property int life: row.life
    readonly property bool won: row.won
    required property MatchController match

    readonly property ringPunch punch: match.ring.punch
    readonly property bool punching: punch.coming && punch.side === side
    readonly property int facing: side === 0 ? 1 : -1
    readonly property list<string> poses: ["guard", "straight", "hook", "uppercut", "dodge", "hit", life === 0 ? "down" : "win"]
    property string reaction
    property string lastPunch: "straight"
    readonly property string pose: life === 0 && reaction === "" ? "down" : won ? "win"
        : punching ? lastPunch : reaction || "guard"
    property real lean: punching ? 30 : punch.coming ? -12 : reaction === "hit" ? -26 : reaction === "dodge" ? -16 : 0
    property real bob: 0

    objectName: "boxer:" + pose
    x: (side === 0 ? 296 : 664) + facing * lean
    y: 458
    z: punching ? 1 : 0
    onPunchChanged: if (punch.coming && punch.side === side) lastPunch = punch.family === "none" ? "hook" : punch.family

    Behavior on lean { NumberAnimation { duration: Theme.ms(140); easing.type: Easing.OutBack } }

    Box {
        x: -8
        y: -8
        width: 16
        height: 16
        radius: 8
        detail: 8
        color: Qt.alpha(Theme.ink, 0.25)
        transform: Scale { origin.x: 8; origin.y: 8; xScale: 11; yScale: 1.5 }
    }
    // The trail of the punch, and its spark.
    Item {
        visible: opacity > 0
        opacity: boxer.punching ? 1 : 0
        transform: Scale { xScale: boxer.facing }

        Behavior on opacity { NumberAnimation { duration: Theme.fade(140) } }

        Art {
            x: ({hook: 20, uppercut: 70})[boxer.lastPunch] ?? 40
            y: ({hook: -250, uppercut: -150})[boxer.lastPunch] ?? -196
            width: 130
            height: 110
            rotation: ({hook: 100, uppercut: 0})[boxer.lastPunch] ?? 42
            name: "parts/swoosh"
        }
        Art {
            x: ({hook: 130, uppercut: 140})[boxer.lastPunch] ?? 165
            y: ({hook: -236, uppercut: -270})[boxer.lastPunch] ?? -218
            width: 100
            height: 100
            name: "parts/burst"
        }
    }
    // Drawing a pose takes longer than a frame, so each is drawn ahead, in the background.
    Repeater {
        model: boxer.poses.length

        Art {
            required property int index
            readonly property string pose: boxer.poses[index]

            x: boxer.side === 0 ? -175 : -245
            y: -319 - boxer.bob
            width: 420
            height: 330
            visible: pose === boxer.pose
            asynchronous: pose !== "guard"
            name: `parts/${boxer.side === 0 ? "mouse" : "rat"}-${pose}`
            mirror: boxer.side === 1
        }
    }
    Tag {
        x: -boxer.facing * 130 - width / 2
        y: -250
        visible: boxer.row.energy === 0 && boxer.life > 0 && !boxer.won
        iconName: "winded"
        text: qsTr("Winded")
        size: 16
        color: Theme.coral
        textColor: Theme.ink
    }

    // It comes to rest, so that a table left alone draws nothing.
    SequentialAnimation {
        id: bobbing
        loops: 2

        NumberAnimation { target: boxer; property: "bob"; to: 4; duration: 420; easing.type: Easing.InOutSine }
        NumberAnimation { target: boxer; property: "bob"; to: 0; duration: 420; easing.type: Easing.InOutSine }
    }
    Timer {
        id: recovery
        onTriggered: boxer.reaction = ""
    }
    Connections {
        target: boxer.match

        function onHappened(event: cue) {
            if (event.type === MatchEvent.TurnBegan && event.side === boxer.side && !Theme.reducedMotion)
                bobbing.restart();
            if (event.type !== MatchEvent.Damaged && event.type !== MatchEvent.Stopped)
                return;
            // The punch is settled by now, but its thrower still has an arm out.
            boxer.reaction = event.side !== boxer.side ? boxer.lastPunch : event.type === MatchEvent.Damaged ? "hit" : "dodge";
            recovery.interval = event.millis * (event.side === boxer.side ? 1 : 0.6);
            recovery.restart();
        }
        function onJumped() {
            boxer.reaction = "";
        }
    }
}
