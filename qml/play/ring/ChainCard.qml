pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A card of the exchange, with who played it and what came of it.
Item {
    id: link

    required property int index
    required property ringLink row
    readonly property string cardId: row.cardId
    readonly property int side: row.side
    required property MatchController match
    required property Inspector inspector
    property bool latest
    // Its labels would run into the next card's.
    property bool crowded

    readonly property RingModel table: match.ring
    readonly property ringPunch punch: table.punch
    property real size: latest ? 160 : 72
    property real arrival: 0
    // While its ability acts.
    property real flash: 0

    objectName: "link:" + cardId
    width: size
    height: size * 1.4
    opacity: arrival
    scale: 1 + (latest ? 0.1 : 0.35) * flash
    z: flash > 0 ? 1 : 0
    transform: Translate { x: (link.arrival - 1) * (link.side === 0 ? 420 : 200) }
    Accessible.role: Accessible.ListItem
    Accessible.name: `${row.label}. ${row.spent ? face.shown.name : face.shown.spoken} ${row.outcome}`
    Component.onCompleted: arrival = 1

    Behavior on arrival { NumberAnimation { duration: Theme.ms(240); easing.type: Easing.OutCubic } }
    Behavior on size { NumberAnimation { duration: Theme.ms(240); easing.type: Easing.OutCubic } }
    Behavior on x {
        enabled: link.arrival > 0
        NumberAnimation { duration: Theme.ms(240); easing.type: Easing.OutCubic }
    }
    Behavior on y {
        enabled: link.arrival > 0
        NumberAnimation { duration: Theme.ms(240); easing.type: Easing.OutCubic }
    }

    CardFace {
        id: face
        width: 160
        scale: link.size / width
        transformOrigin: Item.TopLeft
        asynchronous: !link.table.atRest
        card: link.table.card(link.cardId)
        damage: link.row.damage >= 0 ? link.row.damage : card.damage
        dimmed: link.row.spent
        own: link.side === 0
        rim: link.flash > 0 ? Theme.white : link.latest && link.punch.coming && link.punch.side === link.side ? Theme.coral : "transparent"
        Accessible.ignored: true

        // Over the rules, which a card that is spat does not follow.
        Box {
            x: 9
            y: 150
            width: 142
            height: 66
            visible: link.row.spat
            radius: 8
            color: Theme.cheese
            border.color: Theme.ink
            border.width: 2

            Icon {
                x: 4
                anchors.verticalCenter: parent.verticalCenter
                name: "bolt"
                size: 30
                color: Theme.ink
            }
            CardText {
                objectName: "spatFor"
                x: 32
                width: parent.width - x - 6
                height: parent.height
                text: link.row.outcome
                size: 22
                weight: Font.ExtraBold
                wrapMode: Text.WordWrap
            }
        }
    }
    Tag {
        anchors.horizontalCenter: parent.horizontalCenter
        y: link.latest ? -16 : -20
        scale: Math.min(1, (link.latest ? 150 : 108) / width)
        visible: !link.crowded
        text: link.row.label
        color: link.side === 0 ? Theme.red : Theme.blue
        textColor: Theme.white
        Accessible.ignored: true
    }
    Tag {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - (link.latest ? 8 : 12)
        scale: Math.min(1, (link.latest ? 150 : 100) / width)
        visible: link.row.outcome !== "" && !link.row.spat && !link.crowded
        text: link.row.outcome
        iconName: link.row.landed ? "heart" : "close"
        color: link.row.landed ? Theme.coral : Theme.night
        textColor: link.row.landed ? Theme.ink : Theme.mute
        Accessible.ignored: true
    }
    Icon {
        x: -33
        anchors.verticalCenter: parent.verticalCenter
        visible: link.index > 0 && !link.latest && link.table.chain.count === 3
        name: "next"
        size: 22
        color: Theme.mute
    }
    OnDemand {
        anchors.fill: parent
        z: 10
        active: link.activeFocus && Navigation.byKeyboard
        sourceComponent: FocusRing {}
    }
    Peek {
        id: peek
        inspector: link.inspector
        pointed: hover.hovered && !Navigation.byKeyboard
        focused: link.activeFocus
        details: link.table.closeUp(link.cardId)
    }
    SequentialAnimation {
        id: flashing

        NumberAnimation { target: link; property: "flash"; to: 1; duration: Theme.ms(140) }
        PauseAnimation { duration: 320 / Theme.speed }
        NumberAnimation { target: link; property: "flash"; to: 0; duration: Theme.ms(300) }
    }
    Connections {
        target: link.match

        function onHappened(event: cue) {
            if (event.type === MatchEvent.AbilityActed && event.side === link.side && event.cardId === link.cardId)
                flashing.restart();
        }
    }
    HoverHandler { id: hover }
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onPressed: peek.held = true
        onReleased: peek.held = false
        onCanceled: peek.held = false
    }
}
