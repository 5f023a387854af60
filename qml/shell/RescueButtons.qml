import QtQuick
import QtQuick.Layouts
import RindRing

// What can be done about a damaged data file, or about work that the disk refused.
ColumnLayout {
    id: rescue

    signal acted

    visible: DataFolder.damaged || DataFolder.holdsWork
    spacing: Theme.gap

    PlainLabel {
        objectName: "rescueAdvice"
        Layout.fillWidth: true
        visible: DataFolder.damaged && text !== ""
        text: (DataFolder.backupDate ? "" : qsTr("There is no good backup.") + " ")
            + (DataFolder.missing ? "" : qsTr("Whatever you choose, the damaged file is kept aside."))
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    PosterButton {
        objectName: "restoreBackup"
        Layout.fillWidth: true
        visible: DataFolder.damaged && DataFolder.backupDate !== ""
        text: qsTr("Restore the backup of %1").arg(DataFolder.backupDate)
        iconName: "history"
        tone: "good"
        onClicked: DataFolder.recover()
    }
    PosterButton {
        objectName: "rescueData"
        Layout.fillWidth: true
        visible: DataFolder.damaged && DataFolder.backupDate === "" && !DataFolder.missing
        text: qsTr("Rescue what can still be read")
        iconName: "history"
        tone: "good"
        onClicked: DataFolder.recover()
    }
    PosterButton {
        objectName: "startAfresh"
        Layout.fillWidth: true
        visible: DataFolder.damaged
        text: qsTr("Start afresh")
        iconName: "rematch"
        onClicked: DataFolder.startAfresh()
    }
    PosterButton {
        objectName: "saveHeldWork"
        Layout.fillWidth: true
        visible: DataFolder.holdsWork
        text: qsTr("Try to save again")
        iconName: "save"
        tone: "good"
        onClicked: {
            rescue.acted();
            DataFolder.saveHeldWork();
        }
    }
    PosterButton {
        objectName: "exportHeldWork"
        Layout.fillWidth: true
        visible: DataFolder.holdsWork
        text: qsTr("Export it elsewhere…")
        iconName: "export"
        onClicked: exporter.offer(DataFolder.suggestedFile())
    }
    SaveDialog {
        id: exporter
        title: qsTr("Export your profile")
        onChosen: file => DataFolder.exportTo(file)
    }
}
