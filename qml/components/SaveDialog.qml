import QtQuick
import QtQuick.Dialogs
import RindRing

// Asks where to save. Qt's fallback dialog would overwrite a file without a word, so this asks too.
Item {
    id: dialog

    property alias title: chooser.title

    signal chosen(url file)

    function offer(file: url) {
        const path = `${file}`;
        chooser.currentFolder = path.slice(0, path.lastIndexOf("/") + 1);
        chooser.defaultSuffix = path.slice(path.lastIndexOf(".") + 1);
        chooser.selectedFile = file;
        chooser.open();
        UserFiles.showOffered(file);
    }

    visible: false

    FileDialog {
        id: chooser
        fileMode: FileDialog.SaveFile
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        acceptLabel: qsTr("Save")
        rejectLabel: qsTr("Cancel")
        onAccepted: {
            overwrite.file = selectedFile;
            if (UserFiles.exists(selectedFile))
                overwrite.open();
            else
                dialog.chosen(selectedFile);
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
