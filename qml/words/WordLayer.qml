pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Over everything, on the stage's scale: the meaning of the word that the pointer rests on.
Item {
    id: words

    required property Item stage
    property alias page: help.page
    readonly property rect word: Qt.rect(help.area.x / Theme.zoom, help.area.y / Theme.zoom,
                                         help.area.width / Theme.zoom, help.area.height / Theme.zoom)

    // Lists the words and cards in sight, for the keyboard and the screen reader.
    function listAll() {
        list.active = true;
        const sheet = list.item as WordsSheet;
        if (sheet.visible)
            return;
        help.gather();
        sheet.open();
    }

    objectName: "wordLayer"

    WordHelp { id: help }
    OnDemand {
        active: help.pointed.key !== ""

        sourceComponent: Item {
            Rectangle {
                x: words.word.x
                y: words.word.bottom - 1
                width: words.word.width
                height: 4
                color: Theme.cheese
                border.color: Theme.ink
            }
            WordMeaning {
                readonly property string text: shown.title
                readonly property bool fitsBelow: words.word.bottom + height + 16 < words.stage.height
                readonly property bool fitsAbove: words.word.y - height > 16
                readonly property real beside: words.word.x > words.stage.width / 2 ? words.word.x - width - 8 : words.word.right + 8
                readonly property bool meetsPrompt: x + width > help.prompt.left / Theme.zoom && x < help.prompt.right / Theme.zoom
                readonly property real floor: meetsPrompt ? Math.min(words.word.y, help.prompt.y / Theme.zoom) : words.word.y

                objectName: "meaning"
                x: Math.max(8, Math.min(fitsBelow || fitsAbove ? words.word.x - 20 : beside, words.stage.width - width - 8))
                y: fitsBelow ? words.word.bottom + 8 : Math.max(8, floor - height - 8)
                shown: help.pointed
            }
        }
    }
    OnDemand {
        id: list
        active: false
        sourceComponent: WordsSheet { words: help }
    }
}
