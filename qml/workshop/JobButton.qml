import QtQuick
import QtQuick.Layouts
import RindRing

// Starts a long job, then shows its progress and cancels it.
RowLayout {
    id: row

    required property Job job
    property string name
    property string text
    property string iconName: "play"

    signal started

    spacing: Theme.gap

    PosterButton {
        objectName: row.name
        iconName: row.job.running ? "close" : row.iconName
        text: row.job.running ? qsTr("Cancel") : row.text
        tone: row.job.running ? "plain" : "main"
        onClicked: row.job.running ? row.job.cancel() : row.started()
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: bar.height

        ProgressBar {
            id: bar
            width: parent.width
            visible: row.job.running
            value: row.job.progress
        }
    }
}
