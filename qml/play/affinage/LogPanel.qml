import QtQuick
import RindRing

Panel {
    id: panel

    required property MatchLog log

    signal openWanted

    paper: true

    Heading {
        x: 14
        y: 6
        width: all.x - x
        height: 34
        text: qsTr("Cellar log")
        size: 20
        color: Theme.ink
        fontSizeMode: Text.HorizontalFit
    }
    Pressable {
        id: all
        objectName: "showLog"
        focusPolicy: Qt.TabFocus
        x: parent.width - width - 8
        y: 8
        height: 30
        horizontalPadding: 6
        text: qsTr("Show all")
        onClicked: panel.openWanted()
        contentItem: PlainLabel {
            text: all.text
            size: 14
            weight: Font.DemiBold
            color: all.hovered ? Theme.redText : Theme.soft
            Accessible.ignored: true
        }

        FocusRing { visible: all.showsFocus }
    }
    Rectangle {
        x: 14
        y: 41
        width: parent.width - 28
        height: 2
        color: Theme.cream
    }
    LogList {
        anchors.fill: parent
        anchors.margins: 8
        anchors.topMargin: 45
        model: panel.log
    }
}
