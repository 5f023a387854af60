import QtQuick
import QtQuick.Layouts
import RindRing

// Which part of a picture shows on the card.
Sheet {
    id: sheet

    required property PictureCrop crop
    required property string kind
    readonly property real mostZoom: 4

    function accept() {
        close();
        crop.accept();
    }

    title: qsTr("Crop the picture")
    sheetWidth: 528
    firstFocus: frame
    buttons: [
        PosterButton {
            objectName: "cancel"
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        PosterButton {
            objectName: "confirm"
            text: qsTr("Use it")
            tone: "main"
            onClicked: sheet.accept()
        }
    ]

    Item {
        id: frame
        objectName: "cropFrame"
        Layout.alignment: Qt.AlignHCenter
        implicitWidth: 480
        implicitHeight: 400
        activeFocusOnTab: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("What the card shows. The arrows move the picture.")
        Keys.onLeftPressed: sheet.crop.slide(-0.04, 0)
        Keys.onRightPressed: sheet.crop.slide(0.04, 0)
        Keys.onUpPressed: sheet.crop.slide(0, -0.04)
        Keys.onDownPressed: sheet.crop.slide(0, 0.04)
        Keys.onReturnPressed: sheet.accept()

        Rectangle {
            anchors.fill: parent
            color: Theme.kindTint(sheet.kind)
            clip: true

            Image {
                x: sheet.crop.placement.x * frame.width
                y: sheet.crop.placement.y * frame.height
                width: sheet.crop.placement.width * frame.width
                height: sheet.crop.placement.height * frame.height
                source: sheet.crop.preview
                cache: false
            }
        }
        MouseArea {
            property point last

            anchors.fill: parent
            cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
            onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
            onPositionChanged: mouse => {
                sheet.crop.slide((mouse.x - last.x) / width, (mouse.y - last.y) / height);
                last = Qt.point(mouse.x, mouse.y);
            }
            onWheel: wheel => sheet.crop.zoom = Math.min(sheet.mostZoom, sheet.crop.zoom + wheel.angleDelta.y / 1200)
        }
        FocusRing {
            visible: frame.activeFocus && Navigation.byKeyboard
            radius: 4
        }
    }
    RowLayout {
        spacing: Theme.gap

        PlainLabel {
            text: qsTr("Zoom")
            Accessible.ignored: true
        }
        PosterSlider {
            objectName: "cropZoom"
            Layout.fillWidth: true
            from: 1
            to: sheet.mostZoom
            stepSize: 0.1
            value: sheet.crop.zoom
            Accessible.name: qsTr("Zoom")
            onMoved: sheet.crop.zoom = value
        }
    }
    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("Drag the picture, or move it with the arrows.")
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
    }
}
