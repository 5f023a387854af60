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
    readonly property real largeY: height - 256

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
        x: 20
        y: 6
        width: 280
        height: 40
        text: panel.count === 0 ? qsTr("Log") : qsTr("This exchange")
        fontSizeMode: Text.HorizontalFit
    }
    LogList {
        x: 16
        y: 52
        width: parent.width - 32
        height: (panel.count === 0 ? panel.height : panel.largeY - 10) - y - 12
        visible: panel.count < 2
        model: panel.match.log
        size: 16
        textColor: Theme.paper
        lastColor: Theme.stone
    }
    Repeater {
        id: links
        model: panel.table.chain

        ChainCard {
            readonly property real step: Math.min(130, 262 / Math.max(1, panel.count - 2))

            table: panel.table
            inspector: panel.inspector
            latest: index === panel.count - 1
            crowded: step < 100 && index < panel.count - 2
            x: latest ? 22 : 20 + index * step
            y: latest ? panel.largeY : 72 + (panel.largeY - 260) / 2
            Keys.onLeftPressed: links.itemAt(Math.max(0, index - 1)).forceActiveFocus()
            Keys.onRightPressed: links.itemAt(Math.min(panel.count - 1, index + 1)).forceActiveFocus()
        }
    }
    PlainLabel {
        readonly property cardData card: panel.table.card(panel.table.latestCard)

        x: 214
        y: panel.largeY
        width: panel.width - x - 14
        height: 240
        visible: !notice.visible
        text: card.inLanguage(Settings.language).text
        color: Theme.mute
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
    }
    PunchNotice {
        id: notice
        x: 214
        y: panel.largeY + 4
        width: panel.width - x - 10
        punch: panel.table.punch
        deciding: panel.table.deciding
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
