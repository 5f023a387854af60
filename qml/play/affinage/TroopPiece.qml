pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A troop in play. It hops to its new cell whenever its spot changes.
Item {
    id: piece

    required property cellarTroop row
    readonly property string cardId: row.cardId
    readonly property int spot: row.spot
    required property MatchController match

    readonly property bool onLeft: Cellar.sideOf(spot) === 0
    property real hop: 0
    // How far it has gone, from 0 to 1, towards `reach` and back.
    property real lunge: 0
    property point reach
    property real rise: row.lifted ? 10 : 0

    component Emblem: Box {
        property alias icon: glyph.name
        property alias tint: glyph.color

        width: 27
        height: 27
        radius: 13.5
        border.color: Theme.ink
        border.width: 2

        Icon {
            id: glyph
            anchors.centerIn: parent
            size: 19
        }
    }
    component Figure: StatBadge {
        id: badge

        property int change
        property bool fromAura

        y: 98
        size: 32

        Box {
            objectName: "aura"
            anchors.fill: parent
            anchors.margins: -4
            z: -1
            visible: badge.fromAura
            radius: 20
            color: "#CDB0EC"
            border.color: Theme.white
            border.width: 2
        }
        Box {
            x: badge.defence ? -15 : 23
            y: -3
            width: 24
            height: 18
            radius: 9
            visible: badge.change !== 0
            color: badge.fromAura ? "#CDB0EC" : badge.change > 0 ? Theme.lime : Theme.coral
            border.color: Theme.ink
            border.width: 2

            CardText {
                anchors.fill: parent
                text: (badge.change < 0 ? "−" : "+") + Math.abs(badge.change)
                size: 13
                weight: Font.ExtraBold
            }
        }
    }

    // Acts out a hit that it gives or takes. The blow lands 45% of the way through the step.
    function fight(event: cue) {
        const gives = event.from === spot;
        const charges = gives && event.type === MatchEvent.Hit
            && (event.blow === MatchEvent.Poke || event.blow === MatchEvent.Bash || event.blow === MatchEvent.Slash);
        const facing = Cellar.facing(spot);
        reach = charges ? Qt.point(Cellar.xOf(event.to) - Cellar.xOf(spot) - 72 * facing, Cellar.yOf(event.to) - Cellar.yOf(spot))
            : Qt.point(facing * (gives ? 24 : -6 - 8 * Math.min(event.amount, 4)), 0);
        lunging.wait = gives ? 0.1 : 0.42;
        lunging.out = gives ? 0.35 : 0.08;
        lunging.millis = event.millis;
        lunging.restart();
    }

    objectName: "troop:" + cardId
    z: lunging.running && lunging.wait < 0.2 ? 2 : 0
    x: Cellar.xOf(spot)
    y: Cellar.yOf(spot)
    width: Cellar.cellWidth
    height: Cellar.cellHeight
    onSpotChanged: if (!Theme.reducedMotion) hopping.restart()

    Behavior on x { NumberAnimation { duration: Theme.ms(260); easing.type: Easing.OutCubic } }
    Behavior on y { NumberAnimation { duration: Theme.ms(260); easing.type: Easing.OutCubic } }
    Behavior on rise { NumberAnimation { duration: Theme.ms(120) } }

    TroopFigure {
        id: figure
        x: piece.lunge * piece.reach.x
        y: piece.lunge * piece.reach.y - piece.rise - 26 * Math.sin(Math.PI * piece.hop)
            - Math.min(50, Math.abs(piece.reach.x) / 5) * Math.sin(Math.PI * Math.max(0, piece.lunge))
        transformOrigin: Item.Bottom
        rotation: 14 * piece.lunge * Math.sign(piece.reach.x)
        standing: !lunging.running || Math.abs(piece.reach.x) < 40
        card: piece.match.table.card(piece.cardId)
        spot: piece.spot
        doubled: piece.row.doubled
        blocked: piece.row.blocked
    }
    Figure {
        x: -3
        value: piece.row.attack
        change: piece.row.attackChange
        fromAura: piece.row.attackFromAura
    }
    Figure {
        x: 75
        defence: true
        value: piece.row.defence
        change: piece.row.defenceChange
        fromAura: piece.row.defenceFromAura
    }
    Repeater {
        model: piece.row.emblems.length

        Emblem {
            required property int index
            readonly property string word: piece.row.emblems[index] ?? ""

            x: piece.onLeft ? -4 : 81
            y: 4 + index * Math.min(26, 68 / Math.max(1, piece.row.emblems.length - 1))
            icon: word
            color: word === "crown" ? Theme.cheese : "#1B7570"
            tint: word === "crown" ? Theme.ink : Theme.white
        }
    }
    OnDemand {
        x: piece.onLeft ? 106 - width : -2
        active: piece.row.cheese > 0
        sourceComponent: Tag {
            width: implicitWidth - 8
            iconName: piece.row.blocked ? "blocked" : "cheese"
            text: piece.row.idle ? "0" : "+" + piece.row.cheese
            color: Theme.night
            textColor: piece.row.idle ? Theme.coral : Theme.cheese
            border.color: textColor
            Accessible.ignored: true
        }
    }
    Emblem {
        objectName: piece.row.endangered ? "danger" : "lastTurn"
        x: piece.onLeft ? 80 : -3
        y: piece.row.cheese > 0 ? 28 : 6
        visible: piece.row.lastTurn || piece.row.endangered
        icon: piece.row.lastTurn ? "last-turn" : "warning"
        color: piece.row.endangered ? Theme.coral : Theme.paper
        tint: Theme.ink
    }
    Emblem {
        objectName: "threatens"
        x: piece.onLeft ? 80 : -3
        y: 60
        visible: piece.row.threatens
        icon: "target"
        color: "#9CCDF0"
        tint: Theme.ink
    }
    Emblem {
        objectName: "trace:" + piece.row.trace
        x: 38
        y: 102
        visible: piece.row.trace !== ""
        icon: piece.row.trace
        color: piece.match.viewerSide === 0 ? Theme.blue : Theme.red
        tint: Theme.white
        border.color: Theme.white
    }

    NumberAnimation { id: hopping; target: piece; property: "hop"; from: 0; to: 1; duration: Theme.ms(240) }
    NumberAnimation {
        id: landing
        target: figure
        property: "scale"
        from: 1.45
        to: 1
        duration: Theme.ms(240)
        easing.type: Easing.OutBack
    }
    SequentialAnimation {
        id: lunging

        property int millis
        // Shares of that time.
        property real wait
        property real out

        PauseAnimation { duration: lunging.millis * lunging.wait }
        NumberAnimation { target: piece; property: "lunge"; to: 1; duration: lunging.millis * lunging.out; easing.type: Easing.InBack }
        PauseAnimation { duration: lunging.millis * 0.12 }
        NumberAnimation { target: piece; property: "lunge"; to: 0; duration: lunging.millis * 0.36; easing.type: Easing.OutCubic }
    }
    Connections {
        target: piece.match

        function onHappened(event: cue) {
            if (event.to === piece.spot && (event.type === MatchEvent.Placed || event.type === MatchEvent.Appeared
                    || (event.type === MatchEvent.Changed && event.cause === MatchEvent.ByCard))) {
                landing.restart();
            } else if ((event.type === MatchEvent.Hit || event.type === MatchEvent.Joined)
                    && ((event.from === piece.spot && event.cardId === piece.cardId) || event.to === piece.spot)) {
                if (!Theme.reducedMotion)
                    piece.fight(event);
            }
        }
        function onJumped() {
            lunging.stop();
            piece.lunge = 0;
        }
    }
}
