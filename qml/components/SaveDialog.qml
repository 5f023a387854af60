import QtQuick
import QtQuick.Dialogs
import RindRing

// Asks where to save. Qt's fallback dialog would overwrite a file without a word, so this asks too.
Item {
    id: dialog

    property alias title: chooser.title
    property url offered

    signal chosen(url file)

    function offer(file: url) {
        offered = file;
        chooser.currentFolder = UserFiles.folderOf(file);
        chooser.selectedFile = file;
        chooser.open();
        fallback.keepName(file);
    }

    visible: false

    FallbackFileDialog { id: fallback }
    FileDialog {
        id: chooser
        fileMode: FileDialog.SaveFile
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        acceptLabel: qsTr("Save")
        rejectLabel: qsTr("Cancel")
        onAccepted: {
            // Qt's defaultSuffix is skipped wherever the path holds a dot.
            overwrite.file = UserFiles.withSuffixOf(selectedFile, dialog.offered);
            if (UserFiles.exists(overwrite.file))
                overwrite.open();
            else
                dialog.chosen(overwrite.file);
        }
    }
    ConfirmSheet {
        id: overwrite

        property url file

        title: qsTr("Replace the file?")
        message: qsTr("%1 already exists.").arg(UserFiles.pathOf(file))
        confirmText: qsTr("Replace")
        danger: true
        onConfirmed: dialog.chosen(file)
    }
}
