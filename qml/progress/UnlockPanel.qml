pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// What a match, a run or a draft has earned, ready to be put on. Hidden if there is nothing to show.
Panel {
    id: panel

    // See Unlocks.
    property alias source: unlocks.source
    property alias suggestFor: unlocks.suggestFor
    readonly property int count: unlocks.count
    // With room, a tile also says what its achievement takes.
    readonly property real tileWidth: Math.max(106, (width - 20) / Math.max(1, count))
    readonly property bool wide: tileWidth > 250

    objectName: "unlocks"
    implicitWidth: 540
    implicitHeight: 184
    visible: count > 0
    border.color: unlocks.earnedCount > 0 ? Theme.cheese : Theme.stone

    Unlocks { id: unlocks }
    Caption {
        objectName: "unlocksTitle"
        x: 16
        y: 10
        width: parent.width - 32
        text: unlocks.earnedCount > 0 ? qsTr("%n achievements earned", "", unlocks.earnedCount)
            : unlocks.suggesting ? qsTr("Something to try") : qsTr("One step closer")
        color: unlocks.earnedCount > 0 ? Theme.cheese : Theme.mute
        fontSizeMode: Text.HorizontalFit
    }
    ListView {
        id: list
        x: 10
        y: 32
        width: panel.width - 20
        height: panel.height - y - 6
        orientation: ListView.Horizontal
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        activeFocusOnTab: true
        model: unlocks
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Achievements")

        delegate: Pressable {
            id: tile

            required property achievementRow row
            readonly property string reward: !row.earned ? (row.done > 0 ? qsTr("%1 of %2").arg(row.done).arg(row.goal) : "")
                : row.reward.worn ? qsTr("Worn") : qsTr("Wear it")

            objectName: "unlock:" + row.key
            width: panel.tileWidth
            height: list.height
            focusPolicy: Qt.NoFocus
            text: row.title
            Accessible.description: Array.from([row.task, row.reward.name, reward]).filter(part => part).join(" · ")
            onClicked: row.earned ? Locker.wear(row.reward) : Navigation.notify(row.reward.howToEarn)

            background: Box {
                radius: 12
                color: tile.hovered ? Theme.stone : "transparent"

                FocusRing {
                    anchors.margins: 0
                    visible: tile.showsFocus
                }
            }

            LookPicture {
                id: picture
                x: 5
                y: 5
                width: panel.wide ? 124 : tile.width - 10
                height: panel.wide ? tile.height - 12 : panel.tileWidth > 160 ? 68 : 86
                look: tile.row.reward
            }
            Tag {
                objectName: "wear:" + tile.row.key
                x: picture.x + (picture.width - width) / 2
                y: picture.y + picture.height - (panel.wide ? height + 4 : 11)
                height: 22
                visible: text !== ""
                text: tile.reward
                size: 13 / Theme.textScale
                color: tile.row.reward.worn ? Theme.lime : Theme.night
                textColor: tile.row.reward.worn ? Theme.ink : Theme.paper
                Accessible.ignored: true
            }
            Heading {
                id: title
                x: panel.wide ? picture.x + picture.width + 12 : 3
                y: panel.wide ? 10 : picture.height + 15
                width: tile.width - x - 3
                height: panel.wide ? 34 : 24
                text: tile.text
                size: panel.wide ? 23 : 17
                fontSizeMode: Text.Fit
                horizontalAlignment: panel.wide ? Text.AlignLeft : Text.AlignHCenter
                Accessible.ignored: true
            }
            PlainLabel {
                x: title.x
                y: title.y + title.height
                width: title.width
                height: tile.height - y
                text: panel.wide ? `${tile.row.task}\n${qsTr("Reward: %1").arg(tile.row.reward.name)}`
                    : panel.tileWidth > 160 ? tile.row.task : tile.row.reward.name
                size: panel.wide ? 17 : 14
                color: Theme.mute
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
                horizontalAlignment: title.horizontalAlignment
                verticalAlignment: Text.AlignTop
                Accessible.ignored: true
            }
        }
    }
}
