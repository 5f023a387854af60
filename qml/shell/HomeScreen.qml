import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    readonly property int favourite: matches.latestGame || Settings.game

    section: "home"
    settled: matches.loaded && friends.loaded

    UnfinishedMatches { id: matches }

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * Theme.margin, 1500)
        height: Math.min(parent.height - 20, 790)
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.margin

            GamePoster {
                id: affinage
                Layout.fillWidth: true
                Layout.fillHeight: true
                focus: page.favourite === game
                game: Game.Affinage
                art: CellarArt { anchors.fill: parent }
                title: qsTr("Affinage")
                pitch: qsTr("In the cheese cellar, time is the weapon: every hit makes a troop older. Keep a chief on the shelves, and age theirs into the pit.")
                unfinished: matches.affinage
                KeyNavigation.right: ring
            }
            GamePoster {
                id: ring
                Layout.fillWidth: true
                Layout.fillHeight: true
                focus: page.favourite === game
                game: Game.Ring
                art: RingArt { anchors.fill: parent }
                title: qsTr("Ring")
                pitch: qsTr("Punch, dodge, riposte. Every card is a move or a breath: play it, or spit it out for energy. Win by knockout or on points.")
                unfinished: matches.ring
                KeyNavigation.left: affinage
            }
        }
        FriendsStrip {
            id: friends
            Layout.fillWidth: true
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: 8

            Tag {
                objectName: "nothingKept"
                visible: !DataFolder.keepsData
                text: qsTr("Nothing is being saved")
                iconName: "warning"
                color: Theme.coral
                textColor: Theme.ink
            }
            PlainLabel {
                Layout.fillWidth: true
                Layout.leftMargin: 4
                text: qsTr("Ring is an unofficial variant of Dans les Cordes (Léo Blandin, Chèvre Édition).")
                size: 14
                color: Theme.mute
                elide: Text.ElideRight
            }
            Chip {
                objectName: "shortcuts"
                text: qsTr("Shortcuts")
                iconName: "keyboard"
                role: Accessible.Button
                onClicked: Navigation.showShortcuts()
            }
            Chip {
                objectName: "about"
                text: qsTr("About")
                iconName: "info"
                role: Accessible.Button
                onClicked: Navigation.showAbout()
            }
        }
    }
}
