import QtQuick
import RindRing

Panel {
    id: panel

    required property MatchController match

    signal openWanted

    paper: true

    Heading {
        x: 14
        y: 6
        width: again.x - x
        height: 34
        text: qsTr("Log")
        size: 20
        color: Theme.ink
        fontSizeMode: Text.HorizontalFit
    }
    IconButton {
        id: again
        objectName: "watchAgain"
        focusPolicy: Qt.TabFocus
        x: all.x - width - 4
        y: 5
        width: 40
        height: 34
        visible: panel.match.canWatchAgain
        iconName: "eye"
        text: qsTr("Watch their last turn again (R)")
        tipAbove: true
        onClicked: panel.match.watchAgain()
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
        model: BriefLog { sourceModel: panel.match.log }
        readerSide: panel.match.table.deciding ? panel.match.viewerSide : -1
    }
}
