pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A troop in play. It hops to its new cell whenever its spot changes.
Item {
    id: piece

    required property string cardId
    required property int spot
    required property int attack
    required property int defence
    required property int attackChange
    required property int defenceChange
    required property bool chief
    required property var traits
    required property int cheese
    required property int doubled
    required property int blocked
    required property bool lastTurn
    required property bool endangered
    required property bool lifted
    required property MatchController match

    readonly property bool onLeft: Cellar.sideOf(spot) === 0
    readonly property var emblems: [...(chief ? ["crown"] : []), ...traits]
    property real hop: 0
    property real lunge: 0
    property real rise: lifted ? 10 : 0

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
        doubled: piece.doubled > 0
        blocked: piece.blocked > 0
    }
    Figure {
        x: -3
        value: piece.attack
        change: piece.attackChange
    }
    Figure {
        x: 75
        defence: true
        value: piece.defence
        change: piece.defenceChange
    }
    Repeater {
        model: piece.emblems

        Emblem {
            required property int index
            required property string modelData

            x: piece.onLeft ? -4 : 81
            y: 4 + index * Math.min(26, 68 / Math.max(1, piece.emblems.length - 1))
            icon: modelData
            color: modelData === "crown" ? Theme.cheese : "#1B7570"
            tint: modelData === "crown" ? Theme.ink : Theme.white
        }
    }
    OnDemand {
        x: piece.onLeft ? 106 - width : -2
        active: piece.cheese > 0
        sourceComponent: Tag {
            readonly property bool idle: piece.blocked > 0 || piece.emblems.includes("ageless")

            width: implicitWidth - 8
            iconName: piece.blocked > 0 ? "blocked" : "cheese"
            text: idle ? "0" : "+" + piece.cheese
            color: Theme.night
            textColor: idle ? Theme.coral : Theme.cheese
            border.color: textColor
            Accessible.ignored: true
        }
    }
    Emblem {
        objectName: piece.endangered ? "danger" : "lastTurn"
        x: piece.onLeft ? 80 : -3
        y: piece.cheese > 0 ? 28 : 6
        visible: piece.lastTurn || piece.endangered
        icon: piece.lastTurn ? "last-turn" : "warning"
        color: piece.endangered ? Theme.coral : Theme.paper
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
            if (event.to === piece.spot && (event.type === "placed" || (event.type === "changed" && event.cause === "card"))) {
                landing.restart();
            } else if ((event.type === "hit" || event.type === "joined") && (event.from === piece.spot || event.to === piece.spot)) {
                lunging.reach = event.from === piece.spot ? 30 : -12;
                lunging.restart();
            }
        }
    }
}
