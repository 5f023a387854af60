import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    spacing: 8

    EditionChoice {}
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
        Layout.fillHeight: true
        Layout.leftMargin: 4
        text: Settings.game === Game.Ring && DataFolder.keepsData
            ? qsTr("Ring is an unofficial variant of Dans les Cordes (Léo Blandin, Chèvre Édition).") : ""
        size: 14
        color: Theme.mute
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
    }
    ActionChip {
        objectName: "rules:" + Names.gameKey(Settings.game)
        text: qsTr("Rules")
        iconName: "book"
        onClicked: Navigation.open("rules", {game: Settings.game})
    }
    ActionChip {
        objectName: "shortcuts"
        text: qsTr("Shortcuts")
        iconName: "keyboard"
        onClicked: Navigation.showShortcuts()
    }
    ActionChip {
        objectName: "about"
        text: qsTr("About")
        iconName: "info"
        onClicked: Navigation.showAbout()
    }
}
