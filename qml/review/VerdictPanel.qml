import QtQuick
import QtQuick.Layouts
import RindRing

// What the review says of the move that is about to be played.
Panel {
    id: panel

    required property MatchReview review
    readonly property reviewVerdict verdict: review.verdict
    readonly property bool faulty: verdict.label !== GradeLabel.None
    readonly property list<string> sentences: [caption.text, verdict.move, why.text, chance.text]
    readonly property string spoken: Array.from(sentences).filter(Boolean).join(". ")

    property bool showsDetails: false

    signal retryWanted

    paper: true
    border.width: 3

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: 4

        RowLayout {
            spacing: 8

            GradeMark {
                label: panel.verdict.label
                size: 38
            }
            ColumnLayout {
                spacing: 0

                Caption {
                    id: caption
                    objectName: "verdictLabel"
                    Layout.fillWidth: true
                    text: !panel.verdict.mover ? qsTr("Result")
                        : (panel.verdict.turningPoint ? qsTr("Turning point") : panel.verdict.when) + " · " + panel.verdict.mover
                          + (panel.faulty ? " · " + panel.verdict.labelName : "")
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 11
                    color: Theme.soft
                    elide: Text.ElideMiddle
                }
                Heading {
                    objectName: "verdictMove"
                    Layout.fillWidth: true
                    Layout.preferredHeight: 32
                    text: panel.faulty ? qsTr("Played: %1").arg(panel.verdict.move) : panel.verdict.move
                    size: 20
                    // The serif's old-style figures would turn A1 into Aı.
                    font.family: Theme.sans
                    color: Theme.ink
                    wrapMode: Text.Wrap
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 11
                }
            }
        }
        ScrollArea {
            id: reasons
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            Layout.rightMargin: -8
            barColor: Theme.soft
            Accessible.name: qsTr("Why")

            PlainLabel {
                id: why
                objectName: "why"
                width: reasons.innerWidth
                text: (!panel.faulty || panel.verdict.own ? panel.verdict.text
                       : qsTr("The coach to %1: “%2”").arg(panel.verdict.mover).arg(panel.verdict.text))
                      + (panel.showsDetails && panel.faulty ? "\n\n" + panel.verdict.details : "")
                size: panel.showsDetails ? 15 : 18
                weight: Font.Normal
                color: Theme.ink
                lineHeight: 1.1
                wrapMode: Text.Wrap
                onTextChanged: reasons.scrollBy(-Infinity)
            }
        }
        RowLayout {
            PlainLabel {
                id: chance
                objectName: "chanceAfter"
                Layout.fillWidth: true
                text: panel.verdict.chance < 0 ? ""
                    : qsTr("Win chance after this: %1%").arg(Math.round(100 * panel.verdict.chance))
                size: 16
                weight: Font.Bold
                color: Theme.soft
                fontSizeMode: Text.HorizontalFit
            }
            Chip {
                objectName: "reasonDetails"
                implicitHeight: 30
                visible: panel.faulty
                text: qsTr("Details")
                selected: panel.showsDetails
                onClicked: panel.showsDetails = !panel.showsDetails
            }
        }
        Row {
            id: buttons
            Layout.fillWidth: true
            visible: panel.faulty
            spacing: 8

            PosterButton {
                objectName: "tryAgain"
                width: (buttons.width - 8) * 0.47
                horizontalPadding: 8
                tone: "main"
                iconName: "undo"
                text: qsTr("Try again")
                onClicked: panel.retryWanted()
            }
            PosterButton {
                objectName: "betterLine"
                width: buttons.width - x
                horizontalPadding: 8
                text: panel.review.replay.inVariation ? qsTr("Back to the match") : qsTr("Show the better move")
                onClicked: panel.review.replay.inVariation ? panel.review.replay.seek(panel.review.replay.position)
                                                      : panel.review.showBetterLine()
            }
        }
    }
}
