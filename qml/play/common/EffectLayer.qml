pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Holds passing effects, and has the ones that both games use.
Item {
    id: stage

    required property MatchController match

    function spawn(effect: Component, properties: var) {
        effect.createObject(stage, properties);
    }

    function floatUp(at: point, text: string, icon: string, tint: color) {
        spawn(rising, {start: at, end: Qt.point(at.x, at.y - 44), text: text, icon: icon, tint: tint, millis: 900 / Theme.speed});
    }

    function burstAt(at: point, text: string, size: real) {
        spawn(burst, {start: at, text: text, size: size, millis: 520 / Theme.speed});
    }

    // With no id, the card is face down.
    function sendCard(cardId: string, from: point, to: point, millis: int) {
        if (!Theme.reducedMotion)
            spawn(flyingCard, {cardId: cardId, start: from, end: to, millis: millis});
    }

    // Face down, with the back that the user has chosen.
    function sendOwnCard(from: point, to: point, millis: int) {
        if (!Theme.reducedMotion)
            spawn(flyingCard, {own: true, start: from, end: to, millis: millis});
    }

    Connections {
        target: stage.match

        function onJumped() {
            for (const effect of Array.from(stage.children))
                effect.visible = false;
        }
    }
    Component {
        id: rising

        Effect {
            id: note

            property string text
            property string icon
            property color tint

            stillAt: 0.5
            travel: 1 - Math.pow(1 - motion, 3)

            Tag {
                anchors.centerIn: parent
                text: note.text
                iconName: note.icon
                size: 20
                color: note.tint
                textColor: Theme.ink
                Accessible.ignored: true
            }
        }
    }
    Component {
        id: burst

        Effect {
            id: star

            property string text
            property real size

            stillAt: 0.5
            scale: motion < 0.2 ? 0.4 + motion * 4 : Math.max(1, 1.4 - motion)
            rotation: motion * 14 - 7

            Art {
                anchors.centerIn: parent
                width: star.size
                height: star.size
                name: "parts/burst"
            }
            CardText {
                anchors.centerIn: parent
                text: star.text
                size: star.size * 0.34
                weight: Font.ExtraBold
            }
        }
    }
    Component {
        id: flyingCard

        Effect {
            id: flight

            property string cardId
            property bool own

            arc: 50
            travel: 1 - Math.pow(1 - motion, 2)
            rotation: 30 * travel - 15
            scale: own ? 0.6 + 0.4 * travel : 1 - 0.5 * travel

            OnDemand {
                anchors.centerIn: parent
                active: flight.cardId !== ""
                sourceComponent: CardFace {
                    implicitWidth: 84
                    asynchronous: true
                    card: stage.match.table.card(flight.cardId)
                    own: flight.own
                    Accessible.ignored: true
                }
            }
            CardBack {
                anchors.centerIn: parent
                width: flight.own ? 96 : 60
                art: flight.own ? Locker.cardBack : ""
                visible: flight.cardId === ""
                game: stage.match.game
            }
        }
    }
}
