pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// The leaders that the deck could have, each with its school.
Sheet {
    id: sheet

    required property DeckEditor editor
    readonly property list<cardData> leaders: editor.leaders

    function pick(card: string) {
        close();
        editor.setLeader(card);
    }

    function pickCurrent() {
        pick(leaders[list.currentIndex].cardId);
    }

    title: qsTr("Choose a leader")
    sheetWidth: 980
    firstFocus: list
    onAboutToShow: list.currentIndex = Math.max(0, Array.from(leaders).findIndex(leader => leader.cardId === editor.leader.cardId))
    buttons: PosterButton {
        objectName: "noLeader"
        text: qsTr("No leader")
        onClicked: sheet.pick("")
    }

    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("Your leader lies face up all match, and lets the deck hold the cards of its school.")
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    KeyList {
        id: list

        readonly property real cardWidth: Math.min(200, (sheet.bodyRoom - 150 * Theme.textScale) / 1.4)

        Layout.fillWidth: true
        implicitHeight: cardWidth * 1.4 + 30 + 76 * Theme.textScale
        orientation: ListView.Horizontal
        model: sheet.leaders.length
        Accessible.name: sheet.title
        T.ScrollBar.horizontal: PosterScrollBar {}
        Keys.onReturnPressed: sheet.pickCurrent()
        Keys.onEnterPressed: sheet.pickCurrent()
        delegate: Pressable {
            id: option

            required property int index
            readonly property cardData leader: sheet.leaders[index] ?? Services.card(sheet.editor.game, "")

            objectName: "leader:" + leader.cardId
            width: Math.floor(list.width / Math.min(list.count, list.count > 4 ? 4.4 : 4))
            height: list.height
            focusPolicy: Qt.NoFocus
            text: `${leader.school.name}. ${leader.school.flavour} ${leader.spoken}`
            role: Accessible.ListItem
            isOn: leader.cardId === sheet.editor.leader.cardId
            onClicked: sheet.pick(leader.cardId)

            CardFace {
                id: face
                x: (parent.width - width) / 2
                y: 10
                width: Math.min(list.cardWidth, parent.width - 24)
                card: option.leader
                own: true
                rim: option.hovered ? Theme.lime : option.isOn ? Theme.cheese : "transparent"
                Accessible.ignored: true

                FocusRing {
                    anchors.margins: -9
                    visible: option.showsFocus
                    radius: 22
                }
            }
            Heading {
                id: school
                y: face.y + face.height + 12
                width: parent.width
                text: option.leader.school.name
                size: 21
                color: option.leader.school.color
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
                Accessible.ignored: true
            }
            PlainLabel {
                x: 8
                y: school.y + school.height
                width: parent.width - 16
                text: option.leader.school.flavour
                size: 16
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
                Accessible.ignored: true
            }
        }
    }
}
