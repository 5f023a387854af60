pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RindRing

// The leaders side by side, each with its school. A click selects one, and Enter accepts it.
KeyList {
    id: picker

    property list<cardData> leaders

    signal accepted

    orientation: ListView.Horizontal
    spacing: Theme.gap
    clip: count > 4
    interactive: count > 4
    keyNavigationEnabled: true
    model: leaders.length
    Accessible.name: qsTr("Leaders")
    T.ScrollBar.horizontal: PosterScrollBar {}
    delegate: Pressable {
        id: option

        required property int index
        readonly property cardData leader: (picker.leaders[index] ?? Services.card(Game.Ring, "")).inLanguage(Settings.language)

        objectName: "leader:" + leader.cardId
        width: Math.floor((picker.width + picker.spacing) / (picker.count > 4 ? 4.4 : 4)) - picker.spacing
        height: picker.height
        focusPolicy: Qt.NoFocus
        text: `${leader.school.name}. ${leader.school.flavour} ${leader.spoken}`
        role: Accessible.ListItem
        isOn: picker.currentIndex === index
        Keys.onReturnPressed: picker.accepted()
        Keys.onEnterPressed: picker.accepted()
        onClicked: {
            picker.forceActiveFocus();
            picker.currentIndex = index;
        }

        background: ChoicePanel {
            chosen: option.isOn
            hovered: option.hovered
            focused: option.isOn && picker.showsFocus
        }
        CardFace {
            id: face
            x: (parent.width - width) / 2
            y: Math.max(18, (option.height - height - words.height - 10) / 2)
            width: Math.min(230, option.width - 60, (option.height - words.height - 40) / 1.4)
            card: option.leader
            own: true
            Accessible.ignored: true
        }
        Column {
            id: words
            x: 10
            y: face.y + face.height + 10
            width: parent.width - 20

            Heading {
                width: parent.width
                text: option.leader.school.name
                size: 22
                color: option.isOn ? Theme.ink : option.leader.school.color
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
                Accessible.ignored: true
            }
            PlainLabel {
                width: parent.width
                height: Theme.fontSize(16) * 2.3
                text: option.leader.school.flavour
                size: 16
                color: option.isOn ? Theme.soft : Theme.mute
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignTop
                wrapMode: Text.Wrap
                Accessible.ignored: true
            }
        }
    }
}
