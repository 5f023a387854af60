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
    property real lunge: 0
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

        y: 98
        size: 32

        Box {
            x: badge.defence ? -15 : 23
            y: -3
            width: 24
            height: 18
            radius: 9
            visible: badge.change !== 0
            color: badge.change > 0 ? Theme.lime : Theme.coral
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

    objectName: "troop:" + cardId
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
        x: piece.lunge * Cellar.facing(piece.spot)
        y: -piece.rise - 26 * Math.sin(Math.PI * piece.hop)
        transformOrigin: Item.Bottom
        rotation: x / 3
        card: piece.match.table.card(piece.cardId)
        spot: piece.spot
        doubled: piece.row.doubled
        blocked: piece.row.blocked
    }
    Figure {
        x: -3
        value: piece.row.attack
        change: piece.row.attackChange
    }
    Figure {
        x: 75
        defence: true
        value: piece.row.defence
        change: piece.row.defenceChange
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

        property real reach

        NumberAnimation { target: piece; property: "lunge"; to: lunging.reach; duration: Theme.ms(90) }
        NumberAnimation { target: piece; property: "lunge"; to: 0; duration: Theme.ms(220); easing.type: Easing.OutCubic }
    }
    Connections {
        target: piece.match

        function onHappened(event: cue) {
            if (event.to === piece.spot && (event.type === MatchEvent.Placed || (event.type === MatchEvent.Changed && event.cause === MatchEvent.ByCard))) {
                landing.restart();
            } else if ((event.type === MatchEvent.Hit || event.type === MatchEvent.Joined) && (event.from === piece.spot || event.to === piece.spot)) {
                lunging.reach = event.from === piece.spot ? 30 : -12;
                lunging.restart();
            }
        }
    }
}
