pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    // "cards", "rules", "sandbox", "balance", "metagame", "training" or "print"; the last one used if left out.
    property string part: Settings.value("workshop/bench", "cards")

    section: "workshop"
    settled: part !== "print" || `${printOrder.preview}` !== "" || printOrder.warning !== ""
    shortcuts: [
        {keys: "Alt+1 … 7", action: qsTr("Cards, rules, sandbox, balance, metagame, AI, print")},
        {keys: "Ctrl+N", action: qsTr("New card")},
        {keys: "Ctrl+F", action: qsTr("Search the cards")},
        {keys: "Ctrl+Z, Ctrl+Y", action: qsTr("Undo, redo")},
        {keys: "F2", action: qsTr("Rename the set")},
        {keys: "Ctrl+O, Ctrl+E", action: qsTr("Import, export")},
        {keys: qsTr("Arrows, digits"), action: qsTr("Change a number")},
        {keys: "Ctrl+G", action: qsTr("The other game")}
    ]
    tools: RowLayout {
        spacing: 6

        IconButton {
            objectName: "undo"
            enabled: setEditor.canUndo
            iconName: "undo"
            text: qsTr("Undo")
            onClicked: setEditor.undo()
        }
        IconButton {
            objectName: "redo"
            enabled: setEditor.canRedo
            iconName: "redo"
            text: qsTr("Redo")
            onClicked: setEditor.redo()
        }
        GameChoice {
            value: Settings.game
            onChosen: value => Settings.game = value
        }
    }
    onPartChanged: Settings.setValue("workshop/bench", part)

    Kept { name: "workshop"; target: setEditor; properties: ["cardId"] }
    SetEditor {
        id: setEditor
        game: Settings.game
    }
    SchoolEditor {
        id: schoolEditor
        editor: setEditor
    }
    PictureCrop {
        id: pictureCrop
        editor: setEditor
        onOpened: cropping.open()
    }
    CropSheet {
        id: cropping
        crop: pictureCrop
        kind: setEditor.card.kind
    }
    Sandbox {
        id: position
        editor: setEditor
    }
    // These four live here, so that their work goes on in another part.
    BalanceStudy {
        id: balanceStudy
        editor: setEditor
    }
    MetagameStudy {
        id: metagameStudy
        editor: setEditor
    }
    SetTrainer {
        id: setTrainer
        editor: setEditor
    }
    PrintOrder {
        id: printOrder
        editor: setEditor
    }

    SetBar {
        id: bar
        x: Theme.margin
        y: 6
        z: 1
        width: parent.width - 2 * Theme.margin
        editor: setEditor
        part: page.part
        onWantsPart: wanted => page.part = wanted
    }
    FocusScope {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + 10
        focus: true

        Repeater {
            model: page.part === "cards" ? 1 : 0

            CardPart {
                editor: setEditor
                schools: schoolEditor
                crop: pictureCrop
            }
        }
        Repeater {
            model: page.part === "rules" ? 1 : 0

            RulesPart {
                editor: setEditor
                schools: schoolEditor
            }
        }
        Repeater {
            model: page.part === "sandbox" ? 1 : 0

            SandboxPart { sandbox: position }
        }
        Repeater {
            model: page.part === "balance" ? 1 : 0

            BalancePart { study: balanceStudy }
        }
        Repeater {
            model: page.part === "metagame" ? 1 : 0

            MetagamePart { study: metagameStudy }
        }
        Repeater {
            model: page.part === "training" ? 1 : 0

            TrainingPart { trainer: setTrainer }
        }
        Repeater {
            model: page.part === "print" ? 1 : 0

            PrintPart { order: printOrder }
        }
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls && /^(?!file:)|\.(png|jpe?g|webp|bmp|gif|svgz?|tiff?|heic|avif)$/i.test(drop.urls[0]))
                pictureCrop.open(drop.urls[0]);
            else if (drop.hasUrls)
                bar.exchange.importFrom(drop.urls[0]);
        }
    }

    Shortcut {
        sequences: ["Ctrl+Z"]
        onActivated: setEditor.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]
        onActivated: setEditor.redo()
    }
}
