pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The cards of the editor's set. The current row is the editor's card, and a letter jumps to a name.
KeyList {
    id: list

    required property SetEditor editor
    readonly property int place: editor.place

    function cardAt(index: int): cardData {
        return editor.cards.at(index).card;
    }

    function goTo(row: int) {
        if (count > 0)
            editor.cardId = cardAt(Math.max(0, Math.min(count - 1, row))).cardId;
    }

    function goToLetter(letter: string) {
        for (let step = 1; step <= count; ++step) {
            if (cardAt((place + step) % count).name.toLowerCase().startsWith(letter))
                return goTo((place + step) % count);
        }
    }

    function showPlace() {
        positionViewAtIndex(place, ListView.Contain);
    }

    objectName: "setCards"
    model: editor.cards
    keyNavigationEnabled: false
    currentIndex: -1
    Accessible.name: qsTr("Cards")
    Accessible.description: editor.card.spoken
    onPlaceChanged: showPlace()
    onHeightChanged: showPlace()
    Keys.onPressed: event => {
        const jumps = {[Qt.Key_Up]: -1, [Qt.Key_Down]: 1, [Qt.Key_PageUp]: -10, [Qt.Key_PageDown]: 10,
                       [Qt.Key_Home]: -count, [Qt.Key_End]: count};
        const letter = event.text.toLowerCase();
        const typed = letter !== letter.toUpperCase() && !(event.modifiers & Qt.ControlModifier);
        event.accepted = typed || event.key in jumps;
        if (typed)
            goToLetter(letter);
        else if (event.accepted)
            goTo(place + jumps[event.key]);
    }

    delegate: Pressable {
        id: entry

        required property int index
        required property setCardRow row
        readonly property bool selected: index === list.place

        objectName: "card:" + row.key
        width: list.width - 12
        height: Theme.fontSize(17) + 19
        focusPolicy: Qt.NoFocus
        text: row.card.inLanguage(Settings.language).name
        role: Accessible.ListItem
        isOn: selected
        onClicked: {
            list.forceActiveFocus();
            list.goTo(index);
        }

        background: Box {
            radius: 10
            color: entry.selected ? Theme.cream : entry.hovered ? Theme.stone : "transparent"

            FocusRing {
                anchors.margins: 0
                visible: list.showsFocus && entry.selected
                radius: 10
            }
        }
        KindBadge {
            x: 6
            anchors.verticalCenter: parent.verticalCenter
            kind: entry.row.card.kind
            size: 26
        }
        PlainLabel {
            anchors.fill: parent
            anchors.leftMargin: 40
            anchors.rightMargin: marks.width + 8
            text: entry.text
            weight: entry.selected ? Font.Bold : Font.Medium
            color: entry.selected ? Theme.ink : Theme.paper
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 14
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Row {
            id: marks
            x: parent.width - width - 6
            anchors.verticalCenter: parent.verticalCenter
            spacing: 2

            Icon {
                visible: name !== ""
                name: entry.row.flagged ? "warning" : entry.row.paper ? "log" : ""
                size: 22
                color: entry.selected ? Theme.redText : entry.row.flagged ? Theme.coral : Theme.mute
            }
            ChangeMark { change: entry.row.change }
        }
    }
}
