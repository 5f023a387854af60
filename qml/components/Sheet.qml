import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// A modal dialog. A popup escapes the stage's scale, so this one fills the window and scales itself.
T.Popup {
    id: sheet

    property string title
    property real sheetWidth: 560
    // Whether Escape, the cross and a click outside close it.
    property bool dismissible: true
    // Takes the focus on opening; by default the last button does.
    property Item firstFocus
    default property alias body: column.data
    property alias buttons: buttonRow.data
    // The height that the body may take.
    readonly property real bodyRoom: stage.height - 2 * Theme.margin - 64 - head.height
        - (buttonRow.visible ? buttonRow.height + Theme.margin : 0)

    property Item opener

    parent: T.Overlay.overlay
    width: parent ? parent.width : 0
    height: parent ? parent.height : 0
    modal: true
    dim: false
    focus: true
    closePolicy: dismissible ? T.Popup.CloseOnEscape : T.Popup.NoAutoClose

    onAboutToShow: opener = parent.Window.activeFocusItem
    onOpened: {
        fade.restart();
        const offered = Array.from(buttonRow.children).filter(each => each.visible && each.enabled);
        (firstFocus ?? offered.pop() ?? cross).forceActiveFocus();
    }
    onClosed: if (opener && opener.visible && opener.enabled) opener.forceActiveFocus()

    // Not an `enter` transition: at its end, the sheet would take the focus from whatever was opened
    // or typed into meanwhile.
    readonly property NumberAnimation fade: NumberAnimation {
        target: sheet
        property: "opacity"
        from: 0
        to: 1
        duration: Theme.ms(120)
    }

    background: Rectangle {
        color: Qt.alpha(Theme.night, 0.8)

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onClicked: if (sheet.dismissible) sheet.close()
        }
    }

    contentItem: scene

    readonly property Item scene: Item {
        Item {
            id: stage
            width: sheet.width / Theme.zoom
            height: sheet.height / Theme.zoom
            scale: Theme.zoom
            transformOrigin: Item.TopLeft

            Panel {
                anchors.centerIn: parent
                width: Math.min(sheet.sheetWidth * Theme.textScale, stage.width - 2 * Theme.margin)
                height: layout.implicitHeight + 48
                radius: 18
                border.width: 3
                Accessible.role: Accessible.Dialog
                Accessible.name: sheet.title

                MouseArea { anchors.fill: parent }
                ColumnLayout {
                    id: layout
                    x: 24
                    y: 24
                    width: parent.width - 48
                    spacing: Theme.margin

                    RowLayout {
                        id: head
                        z: 1

                        Heading {
                            Layout.fillWidth: true
                            text: sheet.title
                            size: 26
                            color: Theme.cheese
                            wrapMode: Text.Wrap
                            maximumLineCount: 2
                            elide: Text.ElideRight
                        }
                        IconButton {
                            id: cross
                            objectName: "closeSheet"
                            Layout.alignment: Qt.AlignTop
                            visible: sheet.dismissible
                            iconName: "close"
                            text: qsTr("Close")
                            tipAbove: true
                            onClicked: sheet.close()
                        }
                    }
                    ColumnLayout {
                        id: column
                        Layout.fillWidth: true
                        spacing: Theme.gap
                    }
                    RowLayout {
                        id: buttonRow
                        Layout.alignment: Qt.AlignRight
                        visible: children.length > 0
                        spacing: Theme.gap
                    }
                }
            }
        }
    }
}
