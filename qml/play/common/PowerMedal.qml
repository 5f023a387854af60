pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A power beside its player. It flashes when it acts; one that is played is picked or dragged from here.
Item {
    id: medal

    required property tablePower row
    required property MatchController match
    required property Inspector inspector

    readonly property string cardId: row.cardId
    readonly property cardData card: match.table.card(cardId).inLanguage(Settings.language)
    readonly property bool isPlayed: row.own && row.cost !== ""
    property real flash: 0

    function press() {
        if (isPlayed && match.table.deciding)
            match.table.pick(row.key);
        else
            peek.showNow();
    }

    objectName: !visible ? "" : (isPlayed ? "card:" : "power:") + cardId
    z: flash > 0 || mouse.dragging ? 1 : 0
    activeFocusOnTab: true
    Accessible.role: isPlayed ? Accessible.Button : Accessible.Graphic
    Accessible.name: (row.own ? qsTr("Your power: %1") : qsTr("Their power: %1")).arg(card.spoken)
    Accessible.description: row.playable ? qsTr("Playable") : row.spent ? qsTr("Used this turn") : ""
    Accessible.onPressAction: {
        if (!Navigation.isBehindSheet(medal))
            press();
    }
    Keys.onReturnPressed: press()
    Keys.onEnterPressed: press()
    onActiveFocusChanged: if (!activeFocus) inspector.hide(peek)

    Box {
        id: disc
        x: mouse.dragging ? mouse.mouseX - width / 2 : 0
        y: mouse.dragging ? mouse.mouseY - height / 2 : 0
        width: medal.width
        height: medal.height
        scale: 1 + 0.35 * medal.flash + (medal.row.selected ? 0.1 : 0)
        radius: width / 2
        color: Qt.lighter(Theme.kindTint(medal.card.kind === "power" ? "power" : "chief"), 1 + 0.3 * medal.flash)
        border.color: medal.row.selected || medal.flash > 0 ? Theme.white : medal.row.playable ? Theme.lime : Theme.ink
        border.width: medal.width > 40 ? 4 : 2
        Drag.active: mouse.dragging
        Drag.hotSpot.x: width / 2
        Drag.hotSpot.y: height / 2

        Art {
            anchors.centerIn: parent
            width: disc.width * 1.08
            height: disc.height * 0.9
            name: medal.card.art ? "cards/" + medal.card.art : ""
            mirror: medal.row.side === 1
        }
        Box {
            anchors.fill: parent
            visible: medal.row.spent && medal.flash === 0
            radius: disc.radius
            color: Qt.alpha(Theme.night, 0.6)

            Icon {
                anchors.centerIn: parent
                name: "check"
                size: disc.width * 0.6
            }
        }
        CostBadge {
            x: -7
            y: disc.height - height + 2
            visible: medal.row.cost !== ""
            game: medal.match.game
            text: medal.row.cost
            size: Math.min(24, 0.6 * medal.width)
        }
    }
    Tag {
        objectName: "acting"
        x: medal.row.side === 0 ? 0 : medal.width - width
        y: medal.height + 10
        visible: flashing.running
        text: medal.card.name
        size: 17
        color: Theme.cheese
        textColor: Theme.ink
        Accessible.ignored: true
    }
    HintBadge {
        x: medal.width - 18
        y: medal.height - 18
        visible: medal.row.hinted
    }
    FocusRing {
        visible: medal.activeFocus && Navigation.byKeyboard
        anchors.margins: -3
        radius: width / 2
    }
    Peek {
        id: peek
        inspector: medal.inspector
        pointed: mouse.containsMouse && !mouse.pressed && !medal.match.table.halfChosen && !Navigation.byKeyboard
        focused: medal.activeFocus
        details: medal.isPlayed && medal.inspector.source === peek ? medal.match.table.closeUpInHand(medal.row.key)
            : medal.match.table.closeUp(medal.cardId)
    }
    MouseArea {
        id: mouse

        property bool dragging
        readonly property bool repeats: medal.row.selected

        anchors.fill: parent
        hoverEnabled: true
        preventStealing: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: medal.row.playable ? Qt.PointingHandCursor : Qt.ArrowCursor
        onExited: medal.inspector.hide(peek)
        onPositionChanged: event => {
            if (pressedButtons & Qt.LeftButton && medal.row.playable && !contains(Qt.point(event.x, event.y))) {
                medal.match.table.select(medal.row.key);
                dragging = true;
            }
        }
        onReleased: event => {
            if (dragging)
                disc.Drag.target ? disc.Drag.drop() : medal.match.table.cancel();
            else
                event.button === Qt.LeftButton ? medal.press() : peek.showNow();
            dragging = false;
        }
        onCanceled: dragging = false
    }
    SequentialAnimation {
        id: flashing

        NumberAnimation { target: medal; property: "flash"; to: 1; duration: Theme.ms(140) }
        PauseAnimation { duration: 320 / Theme.speed }
        NumberAnimation { target: medal; property: "flash"; to: 0; duration: Theme.ms(300) }
    }
    Connections {
        target: medal.match

        function onHappened(event: cue) {
            const acts = event.type === MatchEvent.AbilityActed || event.type === MatchEvent.Played;
            if (acts && event.side === medal.row.side && event.cardId === medal.cardId)
                flashing.restart();
        }
    }
}
