pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    // "cards", "rules", "sandbox", "balance", "training" or "print"; the last one used if left out.
    property string bench: Settings.value("workshop/bench", "cards")
    // The name of a deck to offer for printing.
    property string deck

    section: "workshop"
    settled: bench !== "print" || `${printOrder.preview}` !== "" || printOrder.warning !== ""
    shortcuts: [
        {keys: "Alt+1 … 6", action: qsTr("Cards, rules, sandbox, balance, AI, print")},
        {keys: "Ctrl+N", action: qsTr("New card")},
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
    onBenchChanged: Settings.setValue("workshop/bench", bench)

    Kept { name: "workshop"; target: setEditor; properties: ["cardId"] }
    SetEditor {
        id: setEditor
        game: Settings.game
    }
    Sandbox {
        id: position
        editor: setEditor
    }
    // These three live here, so that their work goes on at another bench.
    BalanceStudy {
        id: balanceStudy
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
        bench: page.bench
        onWantsBench: wanted => page.bench = wanted
    }
    FocusScope {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + 10
        focus: true

        Repeater {
            model: page.bench === "cards" ? 1 : 0

            CardBench { editor: setEditor }
        }
        Repeater {
            model: page.bench === "rules" ? 1 : 0

            RulesBench { editor: setEditor }
        }
        Repeater {
            model: page.bench === "sandbox" ? 1 : 0

            SandboxBench { sandbox: position }
        }
        Repeater {
            model: page.bench === "balance" ? 1 : 0

            BalanceBench { study: balanceStudy }
        }
        Repeater {
            model: page.bench === "training" ? 1 : 0

            TrainingBench { trainer: setTrainer }
        }
        Repeater {
            model: page.bench === "print" ? 1 : 0

            PrintBench {
                order: printOrder
                deck: page.deck
            }
        }
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls && /^(?!file:)|\.(png|jpe?g|webp|bmp|gif|svgz?|tiff?|heic|avif)$/i.test(drop.urls[0]))
                setEditor.usePicture(drop.urls[0]);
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
