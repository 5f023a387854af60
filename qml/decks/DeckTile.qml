pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A deck of the library. A low tile leaves out the lines in the middle.
Box {
    id: tile

    required property libraryDeck row
    property bool chosen: false
    property bool showsFocus: false
    // Whether its star, its tags and its lab score can be clicked.
    property bool managed: false
    readonly property bool low: height < 90
    readonly property bool sound: row.flaw === ""
    // What the tile says of itself, ahead of the tags.
    readonly property string mark: row.builtIn ? qsTr("Built in") : row.leader.valid ? row.otherSet : ""
    readonly property color mutedColor: chosen ? Theme.soft : Theme.mute

    signal picked(int modifiers)
    signal opened
    signal wantsMenu(real x, real y)
    signal wantsTag(string tag)
    signal wantsTest
    signal starred

    objectName: "deck:" + row.name
    radius: 13
    color: chosen ? Theme.cream : pointer.hovered ? Theme.stone : low ? Theme.night : Theme.cellar
    border.color: chosen ? Theme.cheese : Theme.stone
    border.width: chosen ? 3 : 2
    Accessible.role: Accessible.ListItem
    Accessible.name: row.name
    Accessible.description: [row.favourite ? qsTr("Favourite") : "", mark, both.text || kin.text,
        ...row.tags, row.flaw, row.record, row.tested ? qsTr("Lab score: %1").arg(score.text) : ""].filter(part => part).join(", ")
    Accessible.selectable: true
    Accessible.selected: chosen
    Accessible.onPressAction: {
        if (!Navigation.isBehindSheet(tile))
            picked(Qt.NoModifier);
    }

    HoverHandler {
        id: pointer
        cursorShape: Qt.PointingHandCursor
    }
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: mouse => mouse.button === Qt.RightButton ? tile.wantsMenu(mouse.x, mouse.y) : tile.picked(mouse.modifiers)
        onDoubleClicked: mouse => { if (mouse.button === Qt.LeftButton && !mouse.modifiers) tile.opened(); }
    }
    DeckCover {
        id: cover
        x: 7
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(parent.height - 14, 84)
        deck: tile.row
    }
    Item {
        id: words
        x: cover.x + cover.width + 9
        y: 6
        width: parent.width - x - 9
        height: parent.height - 11

        Heading {
            width: parent.width - (star.visible ? 22 : 0)
            height: Theme.fontSize(18) + 8
            text: tile.row.name
            size: 18
            color: tile.chosen ? Theme.ink : Theme.paper
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.fontSize(14)
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Icon {
            id: star
            objectName: "star:" + tile.row.name
            x: parent.width - 21
            y: 1
            visible: tile.row.favourite || (tile.managed && pointer.hovered)
            name: "star"
            color: !tile.row.favourite ? tile.mutedColor : tile.chosen ? "#A85F00" : Theme.cheese
            opacity: tile.row.favourite ? 1 : 0.5

            MouseArea {
                anchors.fill: parent
                anchors.margins: -4
                enabled: tile.managed
                onClicked: tile.starred()
            }
        }
        PlainLabel {
            id: kin
            y: parent.height * 0.27
            width: parent.width
            visible: !tile.low
            text: !tile.row.leader.valid
                ? tile.row.otherSet || (tile.row.mayHaveLeader ? qsTr("No leader") : qsTr("%n card(s)", "", tile.row.size))
                : both.advanceWidth * 0.87 < width ? both.text : tile.row.leader.school.name || tile.row.leader.name
            size: 15
            color: tile.row.leader.valid && !tile.chosen ? tile.row.leader.school.color : tile.mutedColor
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 12
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        TextMetrics {
            id: both
            font: kin.font
            text: tile.row.leader.name + (tile.row.leader.school.key ? " · " + tile.row.leader.school.name : "")
        }
        Row {
            id: tags
            y: parent.height * 0.5
            visible: !tile.low
            spacing: 4

            Repeater {
                // No more than these could fit.
                model: tile.low ? [] : [tile.mark, ...Array.from(tile.row.tags)].filter(tag => tag).slice(0, 4)

                Box {
                    id: tag

                    required property int index
                    required property string modelData
                    readonly property bool isMark: index === 0 && tile.mark !== ""

                    objectName: "tag:" + modelData
                    width: word.width + 16
                    height: Theme.fontSize(14) + 6
                    radius: height / 2
                    enabled: x + width <= words.width
                    opacity: enabled ? 1 : 0
                    color: isMark ? (tile.row.builtIn ? Theme.blue : Theme.purple) : link.containsMouse ? Theme.cheese : tile.chosen ? "#DFC585"
                        : pointer.hovered ? Theme.cellar : Theme.stone

                    PlainLabel {
                        id: word
                        anchors.centerIn: parent
                        width: Math.min(implicitWidth, words.width - 16)
                        text: tag.modelData
                        size: 14
                        weight: Font.DemiBold
                        color: tag.isMark ? Theme.white : tile.chosen || link.containsMouse ? Theme.ink : Theme.paper
                        elide: Text.ElideRight
                        Accessible.ignored: true
                    }
                    MouseArea {
                        id: link
                        anchors.fill: parent
                        enabled: tile.managed && !tag.isMark
                        hoverEnabled: enabled
                        onClicked: tile.wantsTag(tag.modelData)
                    }
                }
            }
        }
        Icon {
            id: warning
            anchors.verticalCenter: status.verticalCenter
            name: tile.sound ? "" : "warning"
            size: 17
            color: status.color
        }
        PlainLabel {
            id: status
            objectName: "status:" + tile.row.name
            x: tile.sound ? 0 : warning.width + 3
            y: parent.height - height
            width: parent.width - x - (score.visible ? score.width + 3 : 0)
            height: Theme.fontSize(18) + 4
            text: tile.row.flaw || (tile.low && tile.row.otherSet) || tile.row.shortRecord
            size: 14
            weight: tile.sound ? Font.Medium : Font.Bold
            color: tile.sound ? tile.mutedColor : tile.chosen ? Theme.redText : Theme.coral
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        LabScore {
            id: score
            objectName: "score:" + tile.row.name
            anchors.right: parent.right
            anchors.verticalCenter: status.verticalCenter
            tested: tile.row.tested && tile.sound
            score: tile.row.labScore
            untested: tile.managed && tile.sound ? qsTr("Test it") : ""
            light: tile.chosen
        }
        MouseArea {
            anchors.fill: score
            enabled: tile.managed && score.visible && !score.tested
            onClicked: tile.wantsTest()
        }
    }
    FocusRing {
        anchors.margins: -3
        visible: tile.showsFocus
        radius: 15
    }
}
