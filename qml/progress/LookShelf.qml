pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The looks of one kind. It is one tab stop, where the arrows put on the next that is owned.
Item {
    id: shelf

    property string title
    property list<lookRow> looks
    readonly property int current: Array.from(looks).findIndex(look => look.worn)
    readonly property int across: 8
    readonly property real cell: width / across

    function step(by: int) {
        for (let index = current + by; index >= 0 && index < looks.length; index += by) {
            if (looks[index].owned)
                return Locker.wear(looks[index]);
        }
    }

    implicitHeight: grid.y + cell * Math.ceil(looks.length / across)
    activeFocusOnTab: true
    Accessible.role: Accessible.ComboBox
    Accessible.name: title
    Accessible.description: worn.text
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Caption {
        x: 3
        height: 22
        text: shelf.title
        Accessible.ignored: true
    }
    PlainLabel {
        id: worn
        x: shelf.width - width - 3
        height: 22
        text: shelf.looks[shelf.current]?.name ?? ""
        size: 15
        Accessible.ignored: true
    }
    Grid {
        id: grid
        y: 24
        columns: shelf.across

        Repeater {
            model: shelf.looks.length

            Pressable {
                id: option

                required property int index
                readonly property lookRow look: shelf.looks[index]

                objectName: `${shelf.objectName}:${look.key || "plain"}`
                width: shelf.cell
                height: shelf.cell
                focusPolicy: Qt.NoFocus
                text: look.owned ? look.name : qsTr("%1: yet to be earned").arg(look.name)
                role: Accessible.RadioButton
                isOn: look.worn
                onClicked: {
                    shelf.forceActiveFocus();
                    look.owned ? Locker.wear(look) : Navigation.notify(look.howToEarn);
                }

                LookPicture {
                    anchors.fill: parent
                    anchors.margins: 3
                    look: option.look
                }
                Box {
                    anchors.fill: parent
                    visible: option.look.worn || option.hovered
                    radius: 13
                    color: "transparent"
                    border.color: option.look.worn ? Theme.lime : Theme.mute
                    border.width: 3
                }
                Icon {
                    x: parent.width - 20
                    y: parent.height - 21
                    name: option.look.owned ? "" : "lock"
                    size: 16
                }
            }
        }
    }
    FocusRing { visible: shelf.activeFocus && Navigation.byKeyboard }
}
