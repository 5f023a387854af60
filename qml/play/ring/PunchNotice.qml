import QtQuick
import RindRing

// The punch that awaits its answer.
Column {
    id: notice

    required property ringPunch punch
    property bool deciding
    readonly property string family: punch.family || "none"

    objectName: "punch"
    visible: punch.coming
    spacing: 8 - 14 * (Theme.textScale - 1)

    Caption {
        width: parent.width
        text: notice.punch.atYou ? qsTr("Coming at you") : qsTr("Coming at %1").arg(notice.punch.target)
        color: Theme.coral
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        elide: Text.ElideRight
    }
    Item {
        width: parent.width
        height: 56

        Box {
            y: 4
            width: 46
            height: 46
            radius: 23
            color: Theme.red
            border.color: Theme.ink
            border.width: 2

            Icon {
                anchors.centerIn: parent
                name: notice.family === "none" ? "no-family" : notice.family
                size: 34
                color: Theme.white
            }
        }
        Heading {
            x: 54
            width: parent.width - x - 6
            height: 30
            text: Settings.language ? Names.familyName(notice.family) : ""
            size: 26
            fontSizeMode: Text.HorizontalFit
        }
        CardText {
            x: 54
            y: 29
            height: 28
            text: notice.punch.damage
            size: 27
            weight: Font.ExtraBold
            color: Theme.paper
            fontSizeMode: Text.FixedSize

            Icon {
                x: parent.width + 2
                name: "heart"
                size: 28
                color: Theme.coral
            }
        }
    }
    PlainLabel {
        width: parent.width
        objectName: "advice"
        height: 80
        visible: notice.deciding
        text: notice.punch.advice
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
    }
    PlainLabel {
        width: parent.width
        visible: notice.punch.advice !== ""
        text: qsTr("Your life if it lands")
        size: 15
        color: Theme.mute
        fontSizeMode: Text.HorizontalFit
    }
    Row {
        visible: notice.punch.advice !== ""
        spacing: 4

        PlainLabel {
            text: notice.punch.life
            size: 26
            weight: Font.ExtraBold
        }
        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "next"
            size: 22
            color: Theme.mute
        }
        PlainLabel {
            text: notice.punch.lifeAfter
            size: 26
            weight: Font.ExtraBold
            color: Theme.coral
        }
    }
}
