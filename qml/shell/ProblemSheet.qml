import QtQuick
import QtQuick.Layouts
import RindRing

// Shows the failures that Problems has queued, one after another.
Sheet {
    id: sheet

    title: qsTr("Something went wrong")
    onClosed: Problems.dismissProblem()
    buttons: PosterButton {
        objectName: "dismissProblem"
        text: qsTr("OK")
        tone: "main"
        onClicked: sheet.close()
    }

    RowLayout {
        spacing: Theme.margin

        Icon {
            Layout.alignment: Qt.AlignTop
            name: "warning"
            size: 44
            color: Theme.coral
        }
        PlainLabel {
            objectName: "problem"
            Layout.fillWidth: true
            text: Problems.problem
            size: 18
            wrapMode: Text.Wrap
            lineHeight: 1.15
            maximumLineCount: DataFolder.keepsData ? 16 : 10
            elide: Text.ElideRight
        }
    }
    RescueButtons { onActed: sheet.close() }
}
