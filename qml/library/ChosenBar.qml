import QtQuick
import QtQuick.Layouts
import RindRing

// The foot of the library: the selected deck or decks, and what can be done with them.
Rectangle {
    id: bar

    required property ChosenDecks chosen
    required property DeckActions actions
    readonly property libraryDeck deck: chosen.current
    readonly property bool single: actions.single
    readonly property string standing: {
        if (!single)
            return qsTr("Ctrl+click adds a deck or takes it out.");
        if (deck.flaw)
            return deck.flaw;
        if (!deck.tested)
            return qsTr("Not tested in the lab yet.");
        return qsTr("In the lab, it wins about %n match(es) in 10.", "", Math.round(10 * deck.labScore));
    }

    // With large text, it makes room by dropping its words.
    component BarButton: PosterButton {
        horizontalPadding: 10
        display: Theme.textScale > 1.1 ? Pressable.IconOnly : Pressable.TextBesideIcon
    }

    height: 81
    color: Theme.cellar

    Rectangle {
        width: parent.width
        height: 2
        color: Theme.stone
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        anchors.topMargin: 3
        visible: bar.chosen.count > 0
        spacing: 7

        DeckCover {
            implicitWidth: 58
            implicitHeight: 58
            deck: bar.deck
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: 6

            Heading {
                id: name
                objectName: "chosenName"
                y: parent.height / 2 - height
                width: Math.min(natural.advanceWidth + 2, parent.width)
                text: bar.single ? bar.deck.name : qsTr("%n selected deck(s)", "", bar.chosen.count)
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 18
                elide: Text.ElideRight
            }
            TextMetrics {
                id: natural
                font: name.font
                text: name.text
            }
            PlainLabel {
                x: name.width + 12
                anchors.verticalCenter: name.verticalCenter
                visible: bar.single && natural.advanceWidth + width + 14 < parent.width
                text: bar.deck.record
                size: 16
                color: Theme.mute
            }
            PlainLabel {
                objectName: "standing"
                y: parent.height / 2 + 2
                width: parent.width
                text: bar.standing
                size: 16
                color: bar.single && bar.deck.flaw ? Theme.coral : Theme.paper
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 13
            }
        }
        IconButton {
            objectName: "star"
            iconName: "star"
            tone: bar.chosen.allFavourite ? "main" : "plain"
            text: qsTr("Favourite")
            role: Accessible.CheckBox
            isOn: bar.chosen.allFavourite
            tipAbove: true
            onClicked: bar.actions.toggleStar()
        }
        BarButton {
            objectName: "cover"
            visible: bar.actions.ownSingle && bar.deck.size > 0
            iconName: "gallery"
            text: qsTr("Cover")
            onClicked: bar.actions.chooseCover()
        }
        BarButton {
            objectName: "tags"
            visible: bar.chosen.owned > 0
            iconName: "tag"
            text: qsTr("Tags")
            onClicked: bar.actions.retag()
        }
        IconButton {
            objectName: "duplicate"
            iconName: "copy"
            text: qsTr("Duplicate")
            tipAbove: true
            onClicked: bar.chosen.duplicate()
        }
        BarButton {
            objectName: "share"
            iconName: "export"
            text: bar.single ? qsTr("Share") : qsTr("Copy the codes")
            onClicked: bar.actions.share()
        }
        IconButton {
            objectName: "delete"
            visible: bar.chosen.owned > 0
            iconName: "trash"
            text: qsTr("Delete")
            tipAbove: true
            onClicked: bar.actions.remove()
        }
        PosterButton {
            objectName: bar.deck.isShort ? "completeDeck" : "playDeck"
            Layout.leftMargin: 14
            visible: bar.single
            enabled: !bar.deck.flaw || bar.deck.isShort
            horizontalPadding: 12
            iconName: bar.deck.isShort ? "flask" : "play"
            text: bar.deck.isShort ? qsTr("Complete my deck") : qsTr("Play")
            onClicked: bar.deck.isShort ? bar.actions.complete() : bar.actions.play()
        }
        PosterButton {
            objectName: "compareDecks"
            Layout.leftMargin: 14
            visible: bar.chosen.count === 2
            big: true
            tone: "main"
            iconName: "flask"
            text: qsTr("Compare")
            onClicked: bar.actions.compare()
        }
        PosterButton {
            objectName: "editDeck"
            Layout.maximumWidth: 250
            visible: bar.single
            horizontalPadding: 16
            big: true
            tone: "main"
            iconName: "edit"
            text: bar.deck.builtIn ? qsTr("Edit a copy") : qsTr("Edit deck")
            onClicked: bar.actions.edit()
        }
    }
}
