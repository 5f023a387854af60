pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// A leader and a tier; or today's run, or a friend's.
FocusScope {
    id: page

    required property RunSetup setup
    required property RunSheets sheets
    readonly property list<cardData> tricks: setup.view.tierTricks

    opacity: setup.loaded ? 1 : 0

    Heading {
        id: heading
        x: Theme.margin
        y: 62
        height: 40
        text: qsTr("Choose your leader")
        size: 22
    }
    PlainLabel {
        x: heading.x + heading.width + 16
        y: heading.y + 2
        width: parent.width - x - Theme.margin
        height: heading.height
        text: qsTr("You start with a plain deck, and each win makes it stronger.")
        color: Theme.mute
        fontSizeMode: Text.HorizontalFit
    }
    LeaderPicker {
        id: picker
        objectName: "leaders"
        x: Theme.margin
        y: 110
        width: parent.width - 2 * Theme.margin
        height: 400
        focus: true
        leaders: page.setup.leaders
        onCountChanged: currentIndex = page.setup.leader
        onCurrentIndexChanged: if (activeFocus) page.setup.leader = currentIndex
        onAccepted: start.forceActiveFocus()

        Connections {
            target: page.setup

            function onChanged() {
                picker.currentIndex = page.setup.leader;
            }
        }
    }
    Panel {
        id: terms
        x: Theme.margin
        y: 526
        width: 640
        height: 226

        Caption {
            x: 18
            y: 12
            text: page.setup.dealt ? page.setup.view.code : qsTr("Difficulty")
        }
        Heading {
            objectName: "dealt"
            x: 18
            y: 36
            width: parent.width - 36
            height: 44
            visible: page.setup.dealt
            text: page.setup.view.tierName
            color: Theme.cheese
            fontSizeMode: Text.HorizontalFit
        }
        Row {
            x: 16
            y: 42
            visible: !page.setup.dealt
            spacing: 6

            Repeater {
                model: page.setup.tiers

                Chip {
                    required property int index

                    objectName: "tier:" + (index + 1)
                    width: 117
                    horizontalPadding: 4
                    enabled: index <= page.setup.clearedTier
                    iconName: !enabled ? "lock" : index < page.setup.clearedTier ? "check" : ""
                    text: qsTr("Tier %1").arg(index + 1)
                    role: Accessible.RadioButton
                    selected: page.setup.tier === index + 1
                    onClicked: page.setup.tier = index + 1
                }
            }
        }
        RunText {
            objectName: "tierRules"
            x: 18
            y: 90
            width: parent.width - 36
            height: parent.height - y - 10
            text: page.setup.view.tierRules + page.sheets.lines(page.tricks)
                + (page.setup.dealt || page.setup.tier <= page.setup.clearedTier || page.setup.tier === page.setup.tiers ? ""
                   : "\n" + qsTr("Win all six fights to open tier %1.").arg(page.setup.tier + 1))
                + (page.setup.tier > 1 || page.setup.dealt ? "" : "\n" + qsTr("Each win brings new cards, and every second one a charm. You have three lives, and a loss costs one. There are no hints, and no move can be taken back."))
            size: 18
            lineHeight: 1.15
            Accessible.ignored: false
        }
    }
    Panel {
        id: others
        x: terms.x + terms.width + Theme.gap
        y: terms.y
        width: 340
        height: terms.height

        Caption {
            x: 18
            y: 12
            text: qsTr("Other runs")
        }
        PosterButton {
            objectName: page.setup.dealt ? "ordinaryRun" : "dailyRun"
            x: 16
            y: 40
            width: parent.width - 32
            iconName: page.setup.dealt ? "dice" : "star"
            text: page.setup.dealt ? qsTr("A run of your own") : qsTr("Daily run")
            onClicked: page.setup.dealt ? page.setup.load(page.setup.game, false) : page.setup.takeDaily()
        }
        RunText {
            x: 18
            y: 94
            width: parent.width - 36
            height: 62
            text: page.setup.dealt ? qsTr("Six fights, at the tier that you choose.") : page.setup.dailyStanding
            color: Theme.mute
            Accessible.ignored: false
        }
        PosterButton {
            objectName: "enterCode"
            x: 16
            y: parent.height - height - 14
            width: parent.width - 32
            iconName: "import"
            text: qsTr("Enter a friend’s code")
            onClicked: codeSheet.open()
        }
    }
    Panel {
        id: deckPanel
        x: others.x + others.width + Theme.gap
        y: terms.y
        width: parent.width - x - Theme.margin
        height: terms.height - start.height - Theme.gap

        Caption {
            x: 18
            y: 12
            text: qsTr("Your first deck")
        }
        RunText {
            x: 18
            y: 38
            width: parent.width - 36
            height: 50
            text: qsTr("%n card(s), a few from your leader’s school.", "", page.setup.view.deck.size)
            color: Theme.mute
            Accessible.ignored: false
        }
        PosterButton {
            objectName: "ownDeck"
            x: 16
            y: parent.height - height - 14
            width: parent.width - 32
            iconName: "deck"
            text: qsTr("See the deck")
            onClicked: page.sheets.showOwnDeck()
        }
    }
    PosterButton {
        id: start
        objectName: "startRun"
        x: deckPanel.x
        y: terms.y + terms.height - height
        width: deckPanel.width
        big: true
        tone: "main"
        iconName: "play"
        text: qsTr("Start the run")
        onClicked: page.setup.start()
    }
    Sheet {
        id: codeSheet

        function submit() {
            refusal.text = page.setup.takeCode(code.text);
            if (refusal.text)
                ScreenReader.announce(refusal, refusal.text);
            else
                close();
        }

        title: qsTr("Enter a friend’s code")
        firstFocus: code
        buttons: PosterButton {
            objectName: "confirm"
            tone: "main"
            text: qsTr("OK")
            onClicked: codeSheet.submit()
        }

        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("You will meet the same boss at the same tier. With the same leader and choices, you get the same offers and deals too.")
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        Field {
            id: code
            objectName: "runCode"
            Layout.fillWidth: true
            maximumLength: 500
            placeholderText: qsTr("Paste a run’s code")
            Accessible.name: qsTr("The run’s code")
            onTextEdited: refusal.text = ""
            onAccepted: codeSheet.submit()
        }
        PlainLabel {
            id: refusal
            objectName: "codeRefusal"
            Layout.fillWidth: true
            visible: text !== ""
            color: Theme.coral
            wrapMode: Text.Wrap
        }
    }
}
