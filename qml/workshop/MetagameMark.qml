import QtQuick
import RindRing

// What ties a row of the table of match-ups to its column: its number, and its leader's face.
Row {
    id: mark

    required property int place
    required property cardData leader

    height: 34
    spacing: 2

    CardText {
        width: 20
        height: parent.height
        text: mark.place + 1
        size: 17
        weight: Font.ExtraBold
        color: Theme.mute
    }
    LeaderBadge {
        y: 1
        visible: mark.leader.valid
        leader: mark.leader
    }
}
