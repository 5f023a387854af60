pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: menu

    required property MatchController match

    signal logWanted
    signal pilesWanted
    signal rulesWanted
    signal concedeWanted
    signal leaveWanted

    component Entry: PosterButton {
        Layout.fillWidth: true
        onClicked: menu.close()
    }

    title: Names.gameName(match.game)
    sheetWidth: 400
    firstFocus: resume

    Entry {
        id: resume
        objectName: "backToTable"
        tone: "main"
        iconName: "play"
        text: qsTr("Back to the table")
    }
    Entry {
        visible: menu.match.canWatchAgain
        iconName: "eye"
        text: qsTr("Watch their last turn again")
        onClicked: menu.match.watchAgain()
    }
    Entry {
        iconName: "log"
        text: qsTr("Log")
        onClicked: menu.logWanted()
    }
    Entry {
        iconName: "deck"
        text: qsTr("Decks and discard piles")
        onClicked: menu.pilesWanted()
    }
    Entry {
        objectName: "rules"
        iconName: "book"
        text: qsTr("Rules")
        onClicked: menu.rulesWanted()
    }
    Entry {
        iconName: "settings"
        text: qsTr("Settings")
        onClicked: Navigation.showSettings()
    }
    Entry {
        iconName: "keyboard"
        text: qsTr("Keyboard shortcuts")
        onClicked: Navigation.showShortcuts()
    }
    Entry {
        objectName: "concede"
        visible: menu.match.canConcede
        tone: "danger"
        iconName: "flag"
        text: qsTr("Concede")
        onClicked: menu.concedeWanted()
    }
    Entry {
        objectName: "leave"
        iconName: "home"
        text: menu.match.canConcede ? qsTr("Leave, and finish later") : qsTr("Leave")
        onClicked: menu.leaveWanted()
    }
}
