pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Item {
    id: plate

    required property cellarSide row
    readonly property int side: row.player.side
    required property TableSheets sheets

    property real shownCheese: row.cheese

    component Count: PlainLabel {
        width: parent.width
        height: 17
        size: 14
        horizontalAlignment: plate.side === 0 ? Text.AlignLeft : Text.AlignRight
        fontSizeMode: Text.Fit
    }

    objectName: side === 0 ? "me" : "foe"
    width: 444
    height: 62

    Behavior on shownCheese { NumberAnimation { duration: Theme.ms(300) } }

    PlateShape {
        anchors.fill: parent
        side: plate.side
    }
    Row {
        x: plate.side === 0 ? 8 : plate.width - width - 8
        y: 4
        spacing: 6
        layoutDirection: plate.side === 0 ? Qt.LeftToRight : Qt.RightToLeft

        Portrait {
            face: plate.row.player.face
            side: plate.side
            border.color: plate.row.player.active ? Theme.cheese : Theme.paper
        }
        Item {
            width: 92
            height: 54

            Heading {
                y: -3
                width: parent.width
                height: 26
                text: plate.row.player.name
                size: 20
                horizontalAlignment: plate.side === 0 ? Text.AlignLeft : Text.AlignRight
                fontSizeMode: Text.Fit
                minimumPixelSize: 13
                elide: Text.ElideRight
            }
            Count {
                objectName: "chiefs:" + plate.objectName
                y: 21
                text: qsTr("%n chief(s)", "", plate.row.chiefs)
                weight: Font.Bold
                color: plate.row.chiefs > 0 ? Theme.cheese : Theme.coral
            }
            Count {
                objectName: "reserve:" + plate.objectName
                y: 37
                text: plate.row.reserve > 0 ? qsTr("%n in reserve", "", plate.row.reserve) : qsTr("no reserve")
            }
            Term {
                word: "chief"
                note: plate.row.reserveNote
            }
        }
        Box {
            objectName: "cheese:" + plate.objectName
            y: 6
            width: 88
            height: 42
            radius: 21
            color: Theme.night
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%n cheese", "", plate.row.cheese)

            Art {
                x: 8
                y: 5
                width: 36
                height: 32
                name: "parts/cheese"
            }
            CardText {
                x: 44
                width: 38
                height: parent.height
                text: Math.round(plate.shownCheese)
                size: 32
                weight: Font.ExtraBold
                color: Theme.cheese
                fontSizeMode: Text.HorizontalFit
            }
            Term { word: "cheese" }
        }
        PileCounters {
            y: 2
            sheets: plate.sheets
            player: plate.row.player
        }
    }
    Row {
        x: plate.side === 0 ? 66 : plate.width - width - 66
        y: 55
        spacing: 4

        Tag {
            height: 20
            visible: plate.row.skipsTurn
            iconName: "sleep"
            text: qsTr("Skips a turn")
            size: 12
            color: Theme.cheese
            textColor: Theme.ink
        }
        Tag {
            height: 20
            visible: plate.row.fatigue > 0
            iconName: "fatigue"
            text: qsTr("Fatigue %1").arg(plate.row.fatigue)
            size: 12
            color: Theme.coral
            textColor: Theme.ink
        }
    }
}
