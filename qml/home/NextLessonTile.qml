import QtQuick
import RindRing

Pressable {
    id: tile

    required property Curriculum lessons
    readonly property lessonEntry lesson: lessons.next

    objectName: "learn:" + Names.gameKey(lessons.game)
    text: lesson.id ? qsTr("Next lesson") : qsTr("Lessons")
    Accessible.description: `${title.text}, ${count.text}`
    onClicked: lesson.id ? Navigation.open("lesson", {game: lessons.game, lesson: lesson.id})
                         : Navigation.open("learn", {game: lessons.game})

    background: Panel {
        color: tile.hovered ? Theme.stone : Theme.cellar

        FocusRing { visible: tile.showsFocus }
    }

    Box {
        x: 12
        anchors.verticalCenter: parent.verticalCenter
        width: 72
        height: 72
        radius: 10
        color: Theme.kindTint("dodge")

        Art {
            anchors.fill: parent
            name: tile.lesson.art || "parts/book"
        }
    }
    Caption {
        id: caption
        x: 94
        y: 12
        width: tile.width - x - 12
        text: tile.text
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
    Heading {
        id: title
        x: caption.x
        y: 32
        width: caption.width
        height: 52
        text: tile.lesson.title || qsTr("All done")
        size: 21
        lineHeight: 0.85
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        Accessible.ignored: true
    }
    ProgressPips {
        x: caption.x
        y: 94
        width: count.x - x - 8
        count: tile.lessons.count
        filled: tile.lessons.doneCount
        color: Theme.cheese
        emptyColor: Theme.soft
        Accessible.ignored: true
    }
    PlainLabel {
        id: count
        x: tile.width - width - 12
        y: 86
        height: 22
        text: qsTr("%1 of %2").arg(tile.lessons.doneCount).arg(tile.lessons.count)
        size: 14
        color: Theme.mute
        Accessible.ignored: true
    }
}
