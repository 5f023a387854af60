pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The latest exchange: its last card large, those before it small, and the punch on its way.
Rectangle {
    id: panel

    required property MatchController match
    required property Inspector inspector
    required property TableSheets sheets

    readonly property RingModel table: match.ring
    readonly property int count: table.chain.count
    readonly property real largeY: height - 308

    function focusCards() {
        links.itemAt(count - 1)?.forceActiveFocus();
    }

    objectName: "chain"
    color: Theme.cellar

    Rectangle {
        width: 4
        height: parent.height
        color: Theme.night
    }
    Heading {
        x: 16
        y: 6
        width: parent.width - 126
        height: 40
        text: panel.count === 0 ? qsTr("Log") : qsTr("This exchange")
        size: 20
        fontSizeMode: Text.HorizontalFit
    }
    LogList {
        x: 10
        y: 52
        width: parent.width - 16
        height: (panel.count === 0 ? panel.height : panel.largeY - 10) - y - 12
        visible: panel.count < 2
        model: panel.match.log
        size: 15
        textColor: Theme.paper
        lastColor: Theme.stone
    }
    Repeater {
        id: links
        model: panel.table.chain

        ChainCard {
            readonly property real step: Math.min(116, (panel.width - 134) / Math.max(1, panel.count - 2))

            match: panel.match
            inspector: panel.inspector
            latest: index === panel.count - 1
            crowded: step < 100 && index < panel.count - 2
            x: latest ? (panel.width - 160) / 2 + 2 : (panel.width - 72 - (panel.count - 2) * step) / 2 + index * step
            y: latest ? panel.largeY : 72 + (panel.largeY - 208) / 2
            Keys.onLeftPressed: links.itemAt(Math.max(0, index - 1)).forceActiveFocus()
            Keys.onRightPressed: links.itemAt(Math.min(panel.count - 1, index + 1)).forceActiveFocus()
        }
    }
    PunchNotice {
        x: 14
        y: panel.height - height - 4
        width: panel.width - 24
        height: 70
        punch: panel.table.punch
    }
    Row {
        x: parent.width - width - 8
        y: 6
        spacing: 6

        IconButton {
            objectName: "showLog"
            focusPolicy: Qt.TabFocus
            height: 42
            iconName: "log"
            text: qsTr("Log")
            onClicked: panel.sheets.showLog()
        }
        IconButton {
            objectName: "menu"
            focusPolicy: Qt.TabFocus
            height: 42
            iconName: "menu"
            text: qsTr("Menu")
            onClicked: panel.sheets.showMenu()
        }
    }
}
