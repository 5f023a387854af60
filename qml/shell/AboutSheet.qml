import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    component Paragraph: PlainLabel {
        width: parent.width
        size: 18
        wrapMode: Text.Wrap
        lineHeight: 1.15
    }

    title: qsTr("About Rind & Ring")
    sheetWidth: 620
    buttons: PosterButton {
        objectName: "copyBugReport"
        text: qsTr("Copy a bug report")
        iconName: "copy"
        onClicked: report.copy()

        BugReport { id: report }
    }

    // A Layout would place the paragraphs before it knew how they wrap.
    Column {
        Layout.fillWidth: true
        spacing: Theme.gap

        Row {
            width: parent.width
            spacing: Theme.margin

            Art {
                width: 96
                height: 96
                name: "app-icon"
            }
            Paragraph {
                anchors.verticalCenter: parent.verticalCenter
                width: parent.width - x
                text: qsTr("Two card games for two players: Affinage, where time is the weapon, and Ring, where every card is a punch or a breath.")
            }
        }
        Paragraph {
            objectName: "credit"
            text: qsTr("Ring is an unofficial variant of Dans les Cordes (Léo Blandin, Chèvre Édition): its turn, its combat and several cards follow that game, while the numbers, scoring and art are ours.")
        }
        Paragraph {
            objectName: "affinageCredit"
            text: qsTr("Affinage follows an unsigned French draft of a card game.")
        }
        Paragraph {
            objectName: "licence"
            text: qsTr("© 2026 the Rind & Ring contributors. What we made is under the MIT licence, which grants nothing in Dans les Cordes, nor in the draft that Affinage follows.")
            size: 15
        }
        Paragraph {
            objectName: "version"
            text: qsTr("Version %1. Made with SQLite and with Qt (© The Qt Company and others, under the GNU LGPL 3), and set in Vollkorn and League Spartan.").arg(Application.version)
            size: 15
            color: Theme.mute
        }
    }
}
