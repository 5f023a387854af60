pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

Sheet {
    id: sheet

    required property SetEditor editor
    // Listed on opening, so that nothing is drawn until then.
    property list<string> arts

    signal wantsFile

    function take(art: string) {
        close();
        editor.setCardValue("art", art);
    }

    title: qsTr("A picture for %1").arg(editor.card.name)
    sheetWidth: 900
    firstFocus: grid
    onAboutToShow: {
        arts = editor.arts;
        grid.currentIndex = Math.max(0, Array.from(arts).indexOf(editor.card.art));
    }
    buttons: PosterButton {
        objectName: "ownPicture"
        iconName: "import"
        text: qsTr("A picture of my own…")
        tone: "main"
        onClicked: {
            sheet.close();
            sheet.wantsFile();
        }
    }

    GridView {
        id: grid
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(sheet.bodyRoom, 4.4 * cellHeight)
        model: sheet.arts
        cellWidth: Math.floor((width - 12) / 7)
        cellHeight: Math.round(cellWidth * 5 / 6)
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        activeFocusOnTab: true
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Pictures")
        Accessible.description: sheet.arts[currentIndex] ?? ""
        T.ScrollBar.vertical: PosterScrollBar {}
        Keys.onReturnPressed: sheet.take(sheet.arts[currentIndex])
        Keys.onSpacePressed: sheet.take(sheet.arts[currentIndex])

        delegate: Pressable {
            id: tile

            required property int index
            required property string modelData

            objectName: "art:" + modelData
            width: grid.cellWidth
            height: grid.cellHeight
            focusPolicy: Qt.NoFocus
            text: modelData
            onClicked: sheet.take(modelData)

            Box {
                anchors.fill: parent
                anchors.margins: 5
                radius: 10
                color: Qt.lighter(Theme.kindTint(sheet.editor.card.kind), tile.hovered ? 1.15 : 1)

                Art {
                    anchors.fill: parent
                    anchors.margins: 3
                    asynchronous: true
                    name: "cards/" + tile.modelData
                }
                FocusRing { visible: tile.index === grid.currentIndex }
            }
        }
    }
}
