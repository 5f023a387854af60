import QtQuick
import QtQuick.Layouts
import RindRing

Panel {
    id: bench

    required property SetTrainer trainer
    property int seconds: 120
    // Reading the editor's card makes this follow every edit, and every new net.
    readonly property string net: trainer.editor.card.valid ? trainer.netState() : ""
    readonly property var outcome: trainer.outcome
    readonly property bool tested: outcome.games !== undefined

    anchors.fill: parent

    component Prose: PlainLabel {
        Layout.fillWidth: true
        size: 18
        wrapMode: Text.Wrap
        lineHeight: 1.1
    }

    RowLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 80, 1040 * Theme.textScale)
        spacing: 40

        Art {
            Layout.preferredWidth: 312
            Layout.preferredHeight: 260
            name: bench.trainer.editor.game === Game.Ring ? "cards/corner-talk" : "cards/whetstone"
        }
        ColumnLayout {
            spacing: Theme.margin

            Heading {
                text: qsTr("Train the AI on this set")
                size: 28
                color: Theme.cheese
            }
            Prose {
                text: qsTr("The computer knows cards by what they do, so it can play yours at once. Training against itself teaches it what they are worth. Every level then uses what it learnt, and so does the balance report.")
                color: Theme.mute
            }
            Prose {
                objectName: "netState"
                text: bench.trainer.editor.builtIn ? qsTr("It is already trained on the built-in set. Change a card or a rule first.")
                    : ({shipped: qsTr("It has not been trained on this set."),
                        trained: qsTr("It has been trained on these very cards."),
                        stale: qsTr("The cards have changed since it was trained on this set.")})[bench.net] ?? ""
                weight: Font.Bold
            }
            RowLayout {
                spacing: Theme.gap

                Choice {
                    objectName: "trainingTime"
                    enabled: !bench.trainer.running && !bench.trainer.editor.builtIn
                    label: qsTr("How long to train")
                    options: [{value: 30, text: qsTr("30 s")}, {value: 120, text: qsTr("2 min")},
                              {value: 600, text: qsTr("10 min")}]
                    value: bench.seconds
                    onChosen: wanted => bench.seconds = wanted
                }
                JobButton {
                    name: "train"
                    enabled: !bench.trainer.editor.builtIn || bench.trainer.running
                    job: bench.trainer
                    text: qsTr("Train")
                    iconName: "robot"
                    onStarted: bench.trainer.train(bench.seconds)
                }
            }
            Prose {
                objectName: "trainingOutcome"
                visible: bench.trainer.running || bench.tested
                text: {
                    if (bench.trainer.running)
                        return bench.trainer.testing ? qsTr("Testing it against its former self…")
                            : qsTr("%L1 matches played. Leaving the workshop cancels the training.").arg(bench.trainer.matches);
                    if (!bench.tested)
                        return "";
                    return qsTr("It scores %1 against its former self (%2 to %3, over %L4 matches).")
                        .arg(Decimals.percent(bench.outcome.score, 1)).arg(Decimals.percent(bench.outcome.low, 1))
                        .arg(Decimals.percent(bench.outcome.high, 1)).arg(bench.outcome.games) + " "
                        + (bench.outcome.kept ? qsTr("It now plays %1.").arg(bench.outcome.set)
                                              : qsTr("That is no better, so the former one stays."));
                }
            }
            IntervalBar {
                Layout.fillWidth: true
                visible: bench.tested
                from: 0.3
                to: 0.7
                value: bench.outcome.score ?? 0.5
                low: bench.outcome.low ?? 0.5
                high: bench.outcome.high ?? 0.5
            }
            PosterButton {
                objectName: "forgetTraining"
                visible: bench.net !== "shipped" && !bench.trainer.running
                iconName: "undo"
                text: qsTr("Forget the training")
                onClicked: bench.trainer.useShippedNet()
            }
        }
    }
}
