import QtQuick
import RindRing

// An achievement on the locker's page: its reward, what it takes, and how far the user has come.
Panel {
    id: tile

    required property achievementRow row
    readonly property string standing: row.earned ? row.when : row.goal > 1 ? qsTr("%1 of %2").arg(row.done).arg(row.goal)
        : row.game === Game.Ring ? qsTr("Ring") : row.game === Game.Affinage ? qsTr("Affinage") : ""
    readonly property string spoken: Array.from([row.earned ? qsTr("%1: earned").arg(row.title) : row.title, row.task, standing, row.reward.name]).filter(part => part).join(" · ")

    objectName: "achievement:" + row.key
    paper: row.earned

    LookPicture {
        id: picture
        x: 9
        anchors.verticalCenter: parent.verticalCenter
        width: 66
        height: 66
        look: tile.row.reward
    }
    Heading {
        id: title
        x: picture.x + picture.width + 10
        y: 6
        width: status.x - x - 6
        height: Theme.fontSize(26)
        text: tile.row.title
        size: 18
        color: tile.paper ? Theme.ink : Theme.paper
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
    PlainLabel {
        id: status
        x: tile.width - width - 10
        y: title.y
        height: title.height
        text: tile.standing
        size: 13
        weight: Font.Bold
        color: tile.paper ? Theme.green : tile.row.done > 0 ? Theme.cheese : Theme.mute
        Accessible.ignored: true
    }
    PlainLabel {
        x: title.x
        y: title.y + title.height
        width: tile.width - x - 10
        height: tile.height - y - 4
        text: tile.row.task
        size: 15
        color: tile.paper ? Theme.soft : Theme.mute
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        verticalAlignment: Text.AlignTop
        Accessible.ignored: true
    }
}
