pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// The pictures of a deck's cards, to pick its cover from.
Sheet {
    id: sheet

    required property ChosenDecks chosen

    function pick(card: string) {
        close();
        chosen.setCover(card);
    }

    function pickCurrent() {
        pick(Array.from(chosen.covers)[grid.currentIndex]?.cardId ?? "");
    }

    title: qsTr("Cover of “%1”").arg(chosen.current.name)
    sheetWidth: 900
    firstFocus: grid
    buttons: PosterButton {
        objectName: "autoCover"
        text: qsTr("Choose for me")
        iconName: "dice"
        onClicked: sheet.pick("")
    }

    GridView {
        id: grid

        readonly property int columns: Math.floor(width / 118)

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(Math.ceil(count / Math.max(1, columns)) * cellHeight, sheet.bodyRoom)
        model: sheet.visible ? sheet.chosen.covers : []
        cellWidth: Math.floor((width - 10) / Math.max(1, columns))
        cellHeight: 108
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        activeFocusOnTab: true
        Accessible.role: Accessible.List
        Accessible.name: sheet.title
        T.ScrollBar.vertical: PosterScrollBar {}
        Keys.onReturnPressed: sheet.pickCurrent()
        Keys.onEnterPressed: sheet.pickCurrent()
        delegate: Pressable {
            id: cell

            required property cardData modelData

            objectName: "cover:" + modelData.cardId
            width: grid.cellWidth
            height: grid.cellHeight
            focusPolicy: Qt.NoFocus
            text: modelData.name
            role: Accessible.ListItem
            isOn: modelData.cardId === sheet.chosen.current.cover.cardId
            onClicked: sheet.pick(modelData.cardId)

            Box {
                anchors.fill: parent
                anchors.margins: 5
                radius: 12
                color: Theme.kindTint(cell.modelData.kind)
                border.color: cell.isOn ? Theme.cheese : cell.hovered ? Theme.lime : Theme.ink
                border.width: cell.isOn || cell.hovered ? 5 : 2

                Art {
                    anchors.fill: parent
                    anchors.margins: 4
                    name: "cards/" + cell.modelData.art
                }
                FocusRing { visible: cell.showsFocus }
            }
        }
    }
}
