pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The cards that can go into the deck, one on each line. Long rules make a line taller, never smaller.
KeyList {
    id: list

    required property CardGallery gallery
    required property DeckEditor editor
    required property CardPeek peek
    required property CardDrag carrier
    // A click then leaves the keyboard in the search box.
    property bool searching: false

    model: visible ? gallery : null
    Accessible.name: qsTr("Cards")
    onMovementStarted: peek.owner = null
    delegate: PoolEntry {
        id: line

        width: list.width - 14
        height: Math.max(Theme.fontSize(16) + 12, rules.height + 6)
        editor: list.editor
        peek: list.peek
        carrier: list.carrier
        onClicked: {
            list.currentIndex = index;
            if (!list.searching)
                list.forceActiveFocus();
        }

        Box {
            anchors.fill: parent
            radius: 7
            color: line.hovered ? Theme.stone : line.index % 2 === 0 ? Theme.cellar : "transparent"
        }
        CostBadge {
            x: 4
            anchors.verticalCenter: parent.verticalCenter
            game: line.card.game
            text: line.card.costText
            size: 26
        }
        KindBadge {
            x: 34
            anchors.verticalCenter: parent.verticalCenter
            kind: line.card.kind
            size: 24
        }
        PlainLabel {
            id: name
            x: 66
            width: 180 * Theme.textScale
            height: parent.height
            text: line.shown.name
            weight: Font.Bold
            color: line.held > 0 ? Theme.cheese : Theme.paper
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 13
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        PlainLabel {
            id: rules
            x: name.x + name.width + 6
            width: stepper.x - x - 8
            anchors.verticalCenter: parent.verticalCenter
            text: line.shown.text
            size: 15
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }
        PoolStepper {
            id: stepper
            x: parent.width - width - 2
            anchors.verticalCenter: parent.verticalCenter
            height: Theme.fontSize(16) + 10
            entry: line
        }
        FocusRing {
            anchors.margins: -1
            visible: list.showsFocus && list.currentIndex === line.index
            radius: 9
        }
    }

    Connections {
        target: list.gallery

        function onSearched() {
            list.forceLayout();
            list.currentIndex = list.count > 0 ? 0 : -1;
            list.positionViewAtBeginning();
        }
    }
}
