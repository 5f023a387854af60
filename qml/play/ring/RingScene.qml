pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The hall, and the two boxers, who act out the events.
Item {
    id: scene

    required property MatchController match
    property real shake: 1
    property real force: 0

    function headOf(side: int): point {
        return Qt.point(side === 0 ? 330 : 630, 240);
    }

    function jolt(strength: real) {
        force = strength;
        shaking.restart();
    }

    function act(event: cue) {
        const head = headOf(event.side);
        const outwards = event.side === 0 ? -1 : 1;
        const over = Qt.point(head.x + 130 * outwards, 200);
        const signed = (event.amount < 0 ? "−" : "+") + Math.abs(event.amount);
        switch (event.type) {
        case MatchEvent.Damaged:
            jolt(2 + 2 * Math.min(5, event.amount));
            // Above the blow, so that the glove is seen to land.
            return effects.burstAt(Qt.point(head.x - 30 * outwards, 178), event.amount > 0 ? "−" + event.amount : "0", 90 + 14 * Math.min(5, event.amount));
        case MatchEvent.Stopped:
            return effects.floatUp(Qt.point(480, 220), qsTr("Stopped!"), "shield", Theme.paper);
        case MatchEvent.Softened:
            return effects.floatUp(over, qsTr("%1 less").arg(event.amount), "shield", Theme.paper);
        case MatchEvent.NextPunchChanged:
            return event.amount > 0 ? effects.floatUp(over, signed, "glove", Theme.lime) : undefined;
        case MatchEvent.PointsAdded:
            return effects.floatUp(over, signed, "star", Theme.cream);
        case MatchEvent.Healed:
            return effects.floatUp(over, signed, "heart", Theme.lime);
        case MatchEvent.Spat:
            if (event.mine)
                effects.sendOwnCard(Qt.point(420, 500), Qt.point(90 - ring.x, 540), 320 / Theme.speed);
            return effects.floatUp(over, qsTr("+%n energy", "", event.amount), "bolt", Theme.cheese);
        case MatchEvent.EnergyChanged:
            return event.amount === 0 ? undefined : effects.floatUp(over, signed, "bolt", event.amount < 0 ? Theme.coral : Theme.cheese);
        case MatchEvent.Drew:
            return event.mine ? effects.sendOwnCard(Qt.point(head.x, 40), Qt.point(480, 520), 420 / Theme.speed)
                              : effects.sendCard("", Qt.point(head.x + 200, 150), head, 300 / Theme.speed);
        case MatchEvent.MatchEnded:
            if (!match.ring.knockedOut)
                return;
            jolt(16);
            return knockout.play(event.side, event.millis);
        }
    }

    clip: true

    NumberAnimation { id: shaking; target: scene; property: "shake"; from: 0; to: 1; duration: Theme.ms(300) }
    Item {
        width: scene.width
        height: scene.height
        transform: [
            Scale {
                origin.x: scene.width / 2 + 300 * knockout.towards
                origin.y: scene.height
                xScale: 1 + 0.16 * knockout.closeness
                yScale: xScale
            },
            Translate { x: scene.force * Math.sin(scene.shake * 5 * Math.PI) * (1 - scene.shake) }
        ]

        RingBackdrop {
            // Wide enough to be shaken.
            x: -16
            width: parent.width + 32
            height: parent.height
            cheer: knockout.cheer
        }
        Item {
            id: ring
            x: Math.round((parent.width - width) / 2)
            y: parent.height - height + 2
            width: 960
            height: 520

            Repeater {
                model: scene.match.ring.sides

                BoxerFigure { match: scene.match }
            }
            EffectLayer {
                id: effects
                z: 2
                match: scene.match
            }
        }
    }
    Knockout {
        id: knockout
        anchors.fill: parent
    }
    Connections {
        target: scene.match

        function onHappened(event: cue) {
            scene.act(event);
        }
        function onJumped() {
            knockout.stop();
        }
    }
}
