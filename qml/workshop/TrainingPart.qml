import QtQuick
import QtQuick.Layouts
import RindRing

Panel {
    id: part

    required property SetTrainer trainer
    property int seconds: 120
    readonly property trainingOutcome outcome: trainer.outcome
    readonly property bool tested: outcome.games > 0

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
            name: part.trainer.editor.game === Game.Ring ? "cards/corner-talk" : "cards/whetstone"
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
                text: part.trainer.editor.builtIn ? qsTr("It is already trained on the built-in set. Change a card or a rule first.")
                    : part.trainer.netState === SetTrainer.Shipped ? qsTr("It has not been trained on this set.")
                    : part.trainer.netState === SetTrainer.Trained ? qsTr("It has been trained on these very cards.")
                    : qsTr("The cards have changed since it was trained on this set.")
                weight: Font.Bold
            }
            RowLayout {
                spacing: Theme.gap

                Choice {
                    objectName: "trainingTime"
                    enabled: !part.trainer.running && !part.trainer.editor.builtIn
                    label: qsTr("How long to train")
                    options: [{value: 30, text: qsTr("30 s")}, {value: 120, text: qsTr("2 min")},
                              {value: 600, text: qsTr("10 min")}]
                    value: part.seconds
                    onChosen: wanted => part.seconds = wanted
                }
                JobButton {
                    name: "train"
                    enabled: !part.trainer.editor.builtIn || part.trainer.running
                    job: part.trainer
                    text: qsTr("Train")
                    iconName: "robot"
                    onStarted: part.trainer.train(part.seconds)
                }
            }
            Prose {
                objectName: "trainingOutcome"
                visible: part.trainer.running || part.tested
                text: {
                    if (part.trainer.running)
                        return part.trainer.testing ? qsTr("Testing it against its former self…")
                            : qsTr("%L1 matches played. Leaving the workshop cancels the training.").arg(part.trainer.matches);
                    if (!part.tested)
                        return "";
                    return qsTr("It wins %1 of %L2 matches against its previous version.")
                        .arg(Decimals.percent(part.outcome.score, 1)).arg(part.outcome.games) + " "
                        + (part.outcome.kept ? qsTr("It now plays %1.").arg(part.outcome.setName)
                                              : qsTr("That is no better, so the former one stays."));
                }
            }
            IntervalBar {
                Layout.fillWidth: true
                visible: part.tested
                from: 0.3
                to: 0.7
                value: part.outcome.score
                low: part.outcome.low
                high: part.outcome.high
            }
            PosterButton {
                objectName: "forgetTraining"
                visible: part.trainer.netState !== SetTrainer.Shipped && !part.trainer.running
                iconName: "undo"
                text: qsTr("Forget the training")
                onClicked: part.trainer.useShippedNet()
            }
        }
    }
}
