pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// What every page of a run can open: the menu, with the run's rules and code, and any deck.
Item {
    id: sheets

    required property RunModel run
    required property runView view
    readonly property list<cardData> tierTricks: view.tierTricks
    readonly property list<cardData> charms: view.heldCharms

    function described(power: cardData): string {
        const shown = power.inLanguage(Settings.language);
        return qsTr("%1: %2").arg(shown.name).arg(shown.text);
    }

    // Each on a new line.
    function lines(powers: list<cardData>): string {
        return Array.from(powers).map(power => "\n" + described(power)).join("");
    }

    function showDeck(title: string, deck: heldDeck, powers: string) {
        decks.title = title;
        decks.deck = deck;
        decks.note = described(deck.leader) + powers;
        decks.open();
    }

    function showOwnDeck() {
        showDeck(qsTr("Your deck"), view.deck, lines(charms));
    }

    function showRival(rival: runRival) {
        const prize = rival.prize.card.valid ? "\n" + qsTr("Your prize if you win is %1").arg(described(rival.prize.card)) : "";
        showDeck(qsTr("%1’s deck").arg(rival.name), rival.deck, "\n" + described(rival.trick) + lines(tierTricks) + prize);
    }

    function showMenu() {
        menu.open();
    }

    Shortcut {
        sequences: ["Ctrl+D"]
        enabled: sheets.view.deck.size > 0
        onActivated: sheets.showOwnDeck()
    }
    HeldDeckSheet { id: decks }
    Sheet {
        id: menu
        title: sheets.view.tierName
        sheetWidth: 520
        firstFocus: deck

        PlainLabel {
            Layout.fillWidth: true
            text: sheets.view.tierRules + sheets.lines(sheets.tierTricks)
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        PosterButton {
            id: deck
            Layout.fillWidth: true
            iconName: "deck"
            text: qsTr("See your deck")
            onClicked: {
                menu.close();
                sheets.showOwnDeck();
            }
        }
        PosterButton {
            objectName: "copyCode"
            Layout.fillWidth: true
            iconName: "copy"
            text: qsTr("Copy its code: %1").arg(sheets.view.code)
            onClicked: {
                menu.close();
                sheets.run.copyCode();
            }
        }
        PosterButton {
            Layout.fillWidth: true
            iconName: "settings"
            text: qsTr("Settings")
            onClicked: {
                menu.close();
                Navigation.showSettings();
            }
        }
        PosterButton {
            objectName: "giveUp"
            Layout.fillWidth: true
            visible: sheets.run.stage !== RunStage.End
            tone: "danger"
            iconName: "flag"
            text: qsTr("Give up the run")
            onClicked: {
                menu.close();
                givingUp.open();
            }
        }
    }
    ConfirmSheet {
        id: givingUp
        title: qsTr("Give up the run?")
        message: qsTr("It ends here, though you can still keep its deck. To take a break, just leave: it is saved at every step.")
        confirmText: qsTr("Give up")
        danger: true
        onConfirmed: sheets.run.giveUp()
    }
}
