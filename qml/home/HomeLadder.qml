import QtQuick
import RindRing

// The next rival, and the user's rating.
Panel {
    id: panel

    required property LadderModel ladder
    readonly property ladderFoe rival: ladder.nextRival

    color: Theme.foePlate
    border.color: Theme.blue

    Pressable {
        id: whole
        objectName: "openLadder"
        width: panel.width
        height: foot.y
        text: qsTr("Ladder")
        Accessible.description: `${next.text}: ${panel.rival.name}, ${panel.rival.rating}`
        onClicked: Navigation.open("ladder", {game: Settings.game})

        background: Item {
            Rays { opacity: whole.hovered ? 0.18 : 0.09 }
            FocusRing { visible: whole.showsFocus }
        }

        Heading {
            id: title
            x: 20
            y: 10
            height: 36
            text: whole.text
            Accessible.ignored: true
        }
        Icon {
            x: title.x + title.width + 4
            y: 18
            name: "next"
            size: 22
        }
        Caption {
            id: next
            x: 20
            y: 48
            width: face.x - x - 8
            text: qsTr("Next rival")
            color: Theme.paper
            fontSizeMode: Text.HorizontalFit
            Accessible.ignored: true
        }
        Heading {
            objectName: "homeRival"
            x: 20
            y: 66
            width: next.width
            height: 38
            text: panel.rival.name
            font.pixelSize: 31
            color: Theme.cheese
            fontSizeMode: Text.HorizontalFit
            Accessible.ignored: true
        }
        PlainLabel {
            x: 20
            y: 102
            width: next.width
            height: parent.height - y - 4
            text: panel.rival.greeting && qsTr("“%1”").arg(panel.rival.greeting)
            size: 16
            font.family: Theme.serif
            font.italic: true
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            verticalAlignment: Text.AlignTop
            Accessible.ignored: true
        }
        Portrait {
            id: face
            x: parent.width - width - 16
            y: (parent.height - height) / 2 - 4
            visible: panel.rival.key !== ""
            size: 120
            side: 1
            face: panel.rival.face

            Tag {
                anchors.horizontalCenter: parent.horizontalCenter
                y: face.height - height + 10
                text: panel.rival.rating
                color: Theme.night
                Accessible.ignored: true
            }
        }
    }
    Box {
        id: foot
        x: 2
        y: panel.height - height - 2
        width: panel.width - 4
        height: 56
        radius: 12
        color: "#1B2A4E"

        PlainLabel {
            id: rating
            x: 18
            height: parent.height
            text: panel.ladder.count > 0 ? panel.ladder.rating : ""
            font.pixelSize: 32
            weight: Font.ExtraBold
            color: Theme.cheese
        }
        PlainLabel {
            x: rating.x + rating.width + 12
            y: 4
            width: challenge.x - x - 8
            height: parent.height - 8
            text: qsTr("Your rating") + "\n" + qsTr("%n of %1 beaten", "", panel.ladder.beatenCount).arg(panel.ladder.count)
            size: 15
            fontSizeMode: Text.Fit
        }
        PosterButton {
            id: challenge
            objectName: "challengeRival"
            x: parent.width - width - 8
            y: 5
            width: 136
            text: qsTr("Challenge")
            Accessible.description: panel.rival.name
            onClicked: Navigation.open("versus", {game: Settings.game})
        }
    }
}
