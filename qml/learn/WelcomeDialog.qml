pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Offers the tutorials at first start.
Sheet {
    id: sheet

    function learn(game: int) {
        close();
        Navigation.open("lesson", {game: game});
    }

    title: qsTr("Welcome to Rind & Ring")
    sheetWidth: 720
    firstFocus: affinage

    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("Two card games that you have probably never played. The coach can teach you either one in about five minutes.")
        size: 19
        wrapMode: Text.Wrap
    }
    RowLayout {
        spacing: Theme.margin

        WelcomeOffer {
            id: affinage
            objectName: "welcome:affinage"
            art: "cards/elder"
            tint: Theme.kindTint("chief")
            text: qsTr("Learn Affinage")
            pitch: qsTr("Time is your weapon. Age the enemy’s chiefs until they drop.")
            onClicked: sheet.learn(Game.Affinage)
        }
        WelcomeOffer {
            objectName: "welcome:ring"
            art: "cards/cross"
            tint: Theme.kindTint("attack")
            text: qsTr("Learn Ring")
            pitch: qsTr("Punch, dodge and riposte, without running out of breath.")
            onClicked: sheet.learn(Game.Ring)
        }
    }

    buttons: PosterButton {
        objectName: "notNow"
        text: qsTr("Not now")
        onClicked: {
            sheet.close();
            Navigation.notify(qsTr("The lessons are always there, under Learn."));
        }
    }
}
