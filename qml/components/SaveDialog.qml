import QtQuick
import QtQuick.Dialogs

FileDialog {
    function offer(file: url) {
        const path = `${file}`;
        currentFolder = path.slice(0, path.lastIndexOf("/") + 1);
        defaultSuffix = path.slice(path.lastIndexOf(".") + 1);
        selectedFile = file;
        open();
    }

    fileMode: FileDialog.SaveFile
}
