pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: screen

    property int game: Settings.value("learnGame") === Names.gameKey(Game.Ring) ? Game.Ring : Game.Affinage

    component Shelf: ColumnLayout {
        id: shelf

        property alias title: heading.text
        property alias note: aside.text
        default property alias tiles: grid.data

        spacing: 8

        RowLayout {
            spacing: Theme.gap

            Heading {
                id: heading
                color: Theme.cheese
            }
            PlainLabel {
                id: aside
                color: Theme.mute
            }
        }
        Grid {
            id: grid
            columns: 4
            spacing: Theme.gap
        }
    }

    section: "learn"
    onGameChanged: Settings.setValue("learnGame", Names.gameKey(game))

    Curriculum {
        id: curriculum
        game: screen.game
    }
    Component {
        id: tile

        LessonTile {
            required property lessonEntry modelData

            objectName: `lesson:${lesson.id}`
            width: (column.width - 3 * Theme.gap) / 4
            height: 152
            lesson: modelData
            upNext: lesson.id === curriculum.upNext
            focus: upNext && !games.activeFocus
            onClicked: Navigation.open("lesson", {game: screen.game, lesson: lesson.id})
        }
    }

    ColumnLayout {
        id: column
        anchors.horizontalCenter: parent.horizontalCenter
        y: 20
        width: Theme.stageWidth - 64
        spacing: 20

        RowLayout {
            spacing: Theme.gap

            GameChoice {
                id: games
                value: screen.game
                onChosen: chosen => screen.game = chosen
            }
            ProgressPips {
                Layout.preferredWidth: 220 / Theme.textScale ** 3
                Layout.preferredHeight: 10
                count: curriculum.count
                filled: curriculum.doneCount
                Accessible.name: progress.text
            }
            PlainLabel {
                id: progress
                objectName: "progress"
                Layout.fillWidth: true
                text: qsTr("Lessons done: %1 of %2").arg(curriculum.doneCount).arg(curriculum.count)
                color: Theme.mute
            }
            PosterButton {
                objectName: "openPuzzles"
                iconName: "target"
                text: qsTr("Puzzles")
                onClicked: Navigation.open("puzzles", {game: screen.game})
            }
            PosterButton {
                objectName: "readRules"
                iconName: "book"
                text: qsTr("Read the rules")
                onClicked: Navigation.open("rules", {game: screen.game})
            }
        }
        Shelf {
            title: qsTr("The basics")
            note: qsTr("About five minutes in all, and you can play.")

            Repeater {
                model: curriculum.basics
                delegate: tile
            }
        }
        Shelf {
            title: qsTr("Going further")
            note: qsTr("The rest of the rules, and how to use them.")

            Repeater {
                model: curriculum.further
                delegate: tile
            }
        }
    }
}
