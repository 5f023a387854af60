pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A boxer. The pose follows the position, and for a moment the latest event.
Item {
    id: boxer

    required property ringBoxer row
    required property MatchController match
    readonly property int side: row.player.side
    // Apart, so that a change to the rest of the row does not redraw the poses.
    readonly property string look: row.look
    readonly property int wear: row.wear
    readonly property bool out: row.life === 0
    readonly property bool winded: row.energy === 0 && !out && !row.won

    readonly property ringPunch punch: match.ring.punch
    readonly property bool punching: punch.coming && punch.side === side
    readonly property int facing: side === 0 ? 1 : -1
    readonly property list<string> poses: ["guard", "winded", "straight", "hook", "uppercut", "dodge", "hit", out ? "down" : "win"]
    property string lastPunch: "straight"
    // What the latest event has the boxer do, and how far forward of their place.
    property string reaction
    property real reach: 0
    readonly property string pose: punching ? lastPunch : reaction || (out ? "down" : row.won ? "win" : winded ? "winded" : "guard")
    property real lean: punching ? 24 : reaction ? reach : out ? -70 : punch.coming ? (winded ? -44 : -12) : 0
    property real bob: 0

    function react(pose: string, forward: real, millis: real) {
        reach = forward;
        reaction = pose;
        recovery.interval = millis;
        recovery.restart();
    }

    // The boxers stand 368 apart, so a glove meets a chin after a lunge of 124.
    function settlePunch(event: cue) {
        const atMe = event.side === side;
        if (event.type === MatchEvent.Stopped)
            react(atMe ? "dodge" : lastPunch, atMe ? -56 : 96, event.millis * 0.8);
        else if (atMe)
            react("hit", -4 * Math.min(5, event.amount), event.millis + 40);
        else if (event.cause === MatchEvent.ByPunch || event.cause === MatchEvent.ByRemise)
            react(event.cause === MatchEvent.ByRemise ? "straight" : lastPunch, 124 + 4 * Math.min(5, event.amount), event.millis * 0.7);
    }

    objectName: "boxer:" + pose
    x: (side === 0 ? 296 : 664) + facing * lean
    y: 458
    z: punching || reach > 0 && reaction ? 1 : 0
    onPunchChanged: if (punch.coming && punch.side === side) lastPunch = punch.family === "none" ? "hook" : punch.family
    onWindedChanged: if (winded && !Theme.reducedMotion) panting.restart()

    Behavior on lean { NumberAnimation { duration: Theme.ms(boxer.reaction ? 80 : 200); easing.type: Easing.OutCubic } }

    Box {
        x: -8
        y: -8
        width: 16
        height: 16
        radius: 8
        detail: 8
        color: Qt.alpha(Theme.ink, 0.25)
        transform: Scale { origin.x: 8; origin.y: 8; xScale: boxer.pose === "down" ? 20 : 11; yScale: 1.5 }
    }
    // The trail of the punch.
    Item {
        visible: boxer.pose === boxer.lastPunch
        transform: Scale { xScale: boxer.facing }

        Art {
            x: ({hook: 50, uppercut: 70})[boxer.lastPunch] ?? 40
            y: ({hook: -262, uppercut: -150})[boxer.lastPunch] ?? -186
            width: 130
            height: 110
            rotation: ({hook: 100, uppercut: 0})[boxer.lastPunch] ?? 42
            name: "parts/swoosh"
        }
    }
    // Drawing a pose takes longer than a frame, so each is drawn ahead, in the background.
    Repeater {
        model: boxer.poses.length

        Art {
            required property int index
            readonly property string pose: boxer.poses[index]

            x: boxer.side === 0 ? -175 : -245
            y: -319
            width: 420
            height: 330
            visible: pose === boxer.pose
            asynchronous: !visible
            name: `boxers/${boxer.look}/${pose}/${boxer.wear}`
            mirror: boxer.side === 1
            transform: Scale { origin.y: 319; yScale: 1 + boxer.bob / 200 }
        }
    }
    Tag {
        x: -boxer.facing * 120 - width / 2
        y: -170
        visible: boxer.winded
        iconName: "winded"
        text: qsTr("Winded")
        size: 16
        color: Theme.coral
        textColor: Theme.ink
    }

    // Both come to rest, so that a table left alone draws nothing.
    SequentialAnimation {
        id: bobbing
        loops: 2

        NumberAnimation { target: boxer; property: "bob"; to: 3; duration: 420; easing.type: Easing.InOutSine }
        NumberAnimation { target: boxer; property: "bob"; to: 0; duration: 420; easing.type: Easing.InOutSine }
    }
    SequentialAnimation {
        id: panting
        loops: 6

        NumberAnimation { target: boxer; property: "bob"; to: 7; duration: 200; easing.type: Easing.OutSine }
        NumberAnimation { target: boxer; property: "bob"; to: 0; duration: 280; easing.type: Easing.InSine }
    }
    Timer {
        id: recovery
        onTriggered: boxer.reaction = ""
    }
    Connections {
        target: boxer.match

        function onHappened(event: cue) {
            if (event.type === MatchEvent.TurnBegan && event.side === boxer.side && !Theme.reducedMotion)
                (boxer.winded ? panting : bobbing).restart();
            else if (event.type === MatchEvent.Damaged || event.type === MatchEvent.Stopped)
                boxer.settlePunch(event);
        }
        function onJumped() {
            boxer.reaction = "";
        }
    }
}
