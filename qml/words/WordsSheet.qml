pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The game words and the cards that were in sight, one explained at a time.
Sheet {
    id: sheet

    required property WordHelp words

    title: qsTr("Words and cards on this screen")
    sheetWidth: 880
    firstFocus: words.count > 0 ? list : null
    onAboutToShow: list.currentIndex = 0

    PlainLabel {
        visible: sheet.words.count === 0
        text: qsTr("This screen has no game word to explain.")
    }
    RowLayout {
        visible: sheet.words.count > 0
        spacing: Theme.margin

        KeyList {
            id: list
            objectName: "wordList"
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(520, sheet.bodyRoom)
            model: sheet.words
            Accessible.name: sheet.title

            delegate: Pressable {
                id: line

                required property int index
                required property explanation row
                readonly property bool current: index === list.currentIndex

                objectName: row.key
                width: list.width - 12
                height: Theme.fontSize(17) + 18
                focusPolicy: Qt.NoFocus
                text: row.title
                role: Accessible.ListItem
                isOn: current
                Accessible.description: row.meaning
                onClicked: list.currentIndex = index

                background: Box {
                    radius: 10
                    color: line.current ? Theme.cream : line.hovered ? Theme.stone : "transparent"

                    FocusRing {
                        anchors.margins: 0
                        visible: list.showsFocus && line.current
                        radius: 10
                    }
                }
                Icon {
                    x: 8
                    anchors.verticalCenter: parent.verticalCenter
                    name: line.row.card.valid ? "gallery" : line.row.term.icon
                    size: 20
                    color: label.color
                }
                PlainLabel {
                    id: label
                    anchors.fill: parent
                    anchors.leftMargin: 36
                    text: line.text
                    color: line.current ? Theme.ink : Theme.paper
                    fontSizeMode: Text.HorizontalFit
                    elide: Text.ElideRight
                    Accessible.ignored: true
                }
            }
        }
        WordMeaning {
            readonly property string text: shown.title

            objectName: "listedMeaning"
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 232 + 300 * Theme.textScale
            // The current item also changes when the rows do.
            shown: sheet.words.at(list.currentItem ? list.currentIndex : -1)
        }
    }
}
