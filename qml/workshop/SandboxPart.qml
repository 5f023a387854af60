pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    id: part

    required property Sandbox sandbox
    readonly property SetEditor editor: sandbox.editor
    property int active: 0
    property string opponent: Settings.value("sandbox/opponent", "pro")

    anchors.fill: parent
    spacing: Theme.gap

    Panel {
        Layout.preferredWidth: 244
        Layout.fillHeight: true

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 8
            anchors.rightMargin: 3

            PlainLabel {
                Layout.fillWidth: true
                Layout.margins: 4
                text: qsTr("Choose a card, then where it goes.")
                size: 15
                color: Theme.mute
                wrapMode: Text.Wrap
            }
            SetCardFinder {
                Layout.fillWidth: true
                Layout.fillHeight: true
                editor: part.editor
                focus: true
            }
            CardFace {
                Layout.alignment: Qt.AlignHCenter
                Layout.margins: 6
                Layout.preferredWidth: 160
                Layout.preferredHeight: 224
                card: part.editor.card
            }
        }
    }
    ColumnLayout {
        spacing: 10

        RowLayout {
            spacing: Theme.gap

            FixedRepeater {
                model: 2

                SandboxSide {
                    required property int index

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    sandbox: part.sandbox
                    seat: index
                    onWantsTroop: cell => troop.show(seat, cell)
                }
            }
        }
        PlainLabel {
            objectName: "sandboxWarning"
            Layout.fillWidth: true
            visible: text !== ""
            text: part.sandbox.warning
            color: Theme.coral
            wrapMode: Text.Wrap
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: 8

            IconButton {
                objectName: "resetSandbox"
                iconName: "rematch"
                text: qsTr("Clear the sandbox")
                tipAbove: true
                onClicked: part.sandbox.reset()
            }
            Choice {
                objectName: "active"
                label: qsTr("Whose turn it is")
                options: [{value: 0, text: qsTr("Your turn")}, {value: 1, text: qsTr("Their turn")}]
                value: part.active
                onChosen: seat => part.active = seat
            }
            Picker {
                objectName: "opponent"
                Layout.fillWidth: true
                label: qsTr("Opponent")
                options: Array.from([part.sandbox.byHand, "novice", "amateur", "pro", "champion"], player => ({
                    value: player,
                    text: player === part.sandbox.byHand ? qsTr("Both sides by hand")
                                             : qsTr("Against the computer: %1").arg(Names.levelName(player))
                }))
                value: part.opponent
                onChosen: player => {
                    part.opponent = player;
                    Settings.setValue("sandbox/opponent", player);
                }
            }
            PosterButton {
                objectName: "playSandbox"
                enabled: part.sandbox.playable
                iconName: "play"
                text: qsTr("Play from here")
                tone: "main"
                onClicked: Navigation.open("table", {request: part.sandbox.request(part.active, part.opponent)})
            }
        }
    }

    Item {
        visible: false

        TroopSheet {
            id: troop
            sandbox: part.sandbox
        }
    }
}
