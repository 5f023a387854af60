pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The ring and its two boxers, who act out the events.
Art {
    id: scene

    required property MatchController match
    property real shake: 0

    function headOf(side: int): point {
        return Qt.point(side === 0 ? 330 : 630, 240);
    }

    function act(event: cue) {
        const head = headOf(event.side);
        const over = Qt.point(head.x + (event.side === 0 ? -130 : 130), 200);
        const signed = (event.amount < 0 ? "−" : "+") + Math.abs(event.amount);
        switch (event.type) {
        case MatchEvent.Damaged:
            shaking.restart();
            return effects.burstAt(head, "−" + event.amount, 110 + 10 * Math.min(5, event.amount));
        case MatchEvent.Stopped:
            return effects.floatUp(Qt.point(480, 220), qsTr("Stopped!"), "shield", Theme.paper);
        case MatchEvent.Healed:
            return effects.floatUp(over, signed, "heart", Theme.lime);
        case MatchEvent.Spat:
            if (event.mine)
                effects.sendCard("", Qt.point(420, 500), Qt.point(90, 540), 320 / Theme.speed);
            return effects.floatUp(over, signed, "bolt", Theme.cheese);
        case MatchEvent.EnergyChanged:
            return event.amount === 0 ? undefined : effects.floatUp(over, signed, "bolt", event.amount < 0 ? Theme.coral : Theme.cheese);
        case MatchEvent.Drew:
            return event.mine ? undefined : effects.sendCard("", Qt.point(head.x + 200, 150), head, 300 / Theme.speed);
        case MatchEvent.MatchEnded:
            return match.ring.knockedOut ? effects.spawn(knockout, {start: Qt.point(480, 210), millis: event.millis}) : undefined;
        }
    }

    width: 960
    height: 520
    name: "parts/ring-scene"
    transform: Translate { x: 5 * Math.sin(scene.shake * 5 * Math.PI) * (1 - scene.shake) }

    NumberAnimation { id: shaking; target: scene; property: "shake"; from: 0; to: 1; duration: Theme.ms(260) }
    Repeater {
        model: scene.match.ring.sides

        BoxerFigure { match: scene.match }
    }
    EffectLayer {
        id: effects
        z: 2
        match: scene.match
    }
    Connections {
        target: scene.match

        function onHappened(event: cue) {
            scene.act(event);
        }
    }
    Component {
        id: knockout

        Effect {
            stillAt: 0.5
            scale: Math.max(1, 2.2 - motion * 8)
            rotation: -6

            Art {
                anchors.centerIn: parent
                width: 240
                height: 240
                name: "parts/burst"
            }
            CardText {
                anchors.centerIn: parent
                text: qsTr("K.O.")
                size: 58
                weight: Font.ExtraBold
                color: Theme.redText
            }
        }
    }
}
