import QtQuick
import RindRing

// Before a draft: its leader, its cards and the level of its rivals.
Item {
    id: start

    required property DraftSession draft
    property int game
    readonly property list<cardData> leaders: setup.leaders

    function begin() {
        Sounds.play("shuffle");
        draft.start(setup, picker.currentIndex);
    }

    Component.onCompleted: picker.visible ? picker.forceActiveFocus() : button.forceActiveFocus()

    DraftSetup {
        id: setup
        game: start.game
    }
    DraftBanner { text: picker.visible ? qsTr("Choose your leader") : qsTr("Build a deck as you go") }
    LeaderPicker {
        id: picker
        objectName: "leaders"
        y: 64
        width: parent.width
        height: 420
        visible: start.leaders.length > 0
        leaders: start.leaders
        onAccepted: start.begin()
    }
    Panel {
        y: picker.y
        width: parent.width
        height: picker.height
        visible: !picker.visible

        EmptyState {
            objectName: "draftNotice"
            art: "parts/coach"
            text: setup.refusal ? qsTr("These cards cannot be drafted.") + " " + setup.refusal
                                : qsTr("These cards have no leaders, so go straight to your first pick.")
        }
    }
    Panel {
        id: rules
        y: picker.y + picker.height + Theme.margin
        width: 684
        height: parent.height - y
        paper: true

        Art {
            x: 12
            y: parent.height - height - 2
            width: 160
            height: 160
            name: "parts/coach"
        }
        PlainLabel {
            anchors.fill: parent
            anchors.margins: 14
            anchors.leftMargin: 186
            text: (setup.picks ? qsTr("Build a deck in %n pick(s), one bundle of cards at a time. Your rivals draft from the same offers.", "", setup.picks) + " " : "")
                + qsTr("Then win three matches before you lose two, with no hints and no undo.")
            size: 20
            color: Theme.ink
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            lineHeight: 1.2
        }
    }
    Item {
        x: rules.width + Theme.margin
        y: rules.y
        width: parent.width - x
        height: rules.height

        PlainLabel {
            width: level.x - Theme.gap
            height: level.height
            text: level.label
            size: 18
            weight: Font.Bold
            horizontalAlignment: Text.AlignRight
            fontSizeMode: Text.HorizontalFit
            Accessible.ignored: true
        }
        Choice {
            id: level
            objectName: "draftLevel"
            anchors.right: parent.right
            label: qsTr("Level of the rivals")
            options: Settings.language && Array.from(["novice", "amateur", "pro", "champion"]).map(name => ({value: name, text: Names.levelName(name)}))
            value: setup.level
            onChosen: chosen => setup.level = chosen
        }
        PlainLabel {
            y: cards.y
            width: level.x - Theme.gap
            height: cards.height
            text: cards.label
            size: 18
            weight: Font.Bold
            horizontalAlignment: Text.AlignRight
            fontSizeMode: Text.HorizontalFit
            Accessible.ignored: true
        }
        Picker {
            id: cards
            objectName: "draftCards"
            anchors.right: parent.right
            y: 56
            width: level.width
            label: qsTr("Card set")
            options: setup.sets
            value: setup.setId
            onChosen: chosen => setup.setId = chosen
        }
        PosterButton {
            id: last
            objectName: "lastDraft"
            anchors.bottom: parent.bottom
            height: button.height
            visible: start.draft.hasLast
            iconName: "history"
            text: qsTr("Last draft")
            onClicked: start.draft.showLast()
        }
        PosterButton {
            id: button
            objectName: "startDraft"
            x: last.visible ? last.width + Theme.gap : 0
            anchors.bottom: parent.bottom
            width: parent.width - x
            enabled: !setup.refusal
            big: true
            tone: "main"
            iconName: "play"
            text: picker.visible ? qsTr("Draft with %1").arg(start.leaders[picker.currentIndex]?.name ?? "") : qsTr("Start the draft")
            onClicked: start.begin()
        }
    }
}
