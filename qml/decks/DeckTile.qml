import QtQuick
import RindRing

// A deck of the library, as a row of a DeckLibrary.
Box {
    id: tile

    required property libraryDeck row
    property bool chosen: false
    readonly property color textColor: chosen ? Theme.ink : Theme.paper

    signal picked

    objectName: "deck:" + row.name
    radius: 12
    color: chosen ? Theme.cream : pointer.containsMouse ? Theme.stone : Theme.night
    border.color: chosen ? Theme.cheese : Theme.stone
    border.width: chosen ? 3 : 2
    Accessible.role: Accessible.ListItem
    Accessible.name: row.name
    Accessible.description: status.text
    Accessible.selected: chosen
    Accessible.onPressAction: picked()

    Box {
        id: portrait
        x: 8
        width: height
        height: Math.min(parent.height - 16, 50)
        anchors.verticalCenter: parent.verticalCenter
        radius: 8
        color: Theme.kindTint(tile.row.cover.kind)

        Art {
            anchors.fill: parent
            name: tile.row.cover.art ? "cards/" + tile.row.cover.art : "parts/cheese"
        }
    }
    Column {
        x: portrait.width + 18
        width: parent.width - x - 10
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        Heading {
            width: parent.width
            text: tile.row.name
            size: 18
            color: tile.textColor
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.fontSize(13)
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Row {
            spacing: 4

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: !tile.row.legal ? "warning" : tile.row.builtIn ? "lock" : "check"
                size: 17
                color: status.color
            }
            PlainLabel {
                id: status
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, tile.width - portrait.width - 50)
                elide: Text.ElideRight
                text: (tile.row.legal ? qsTr("%n card(s)", "", tile.row.size) : qsTr("Not legal (%1)").arg(tile.row.size))
                    + (tile.row.tags ? " · " + tile.row.tags : "")
                size: 15
                weight: Font.DemiBold
                color: tile.row.legal ? (tile.chosen ? Theme.soft : Theme.mute)
                                  : (tile.chosen ? Theme.redText : Theme.coral)
                Accessible.ignored: true
            }
        }
    }
    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: tile.picked()
    }
    FocusRing {
        anchors.margins: -3
        visible: tile.activeFocus && Navigation.byKeyboard
        radius: 14
    }
}
