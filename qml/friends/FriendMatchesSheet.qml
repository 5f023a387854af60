pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    required property FriendMatches rows

    title: qsTr("Unfinished matches with friends")
    sheetWidth: 760

    ScrollArea {
        id: area
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, sheet.bodyRoom)
        Accessible.name: sheet.title

        Repeater {
            model: sheet.rows

            FocusScope {
                id: line

                required property friendLine row

                width: area.innerWidth
                height: 34 + 32 * Theme.textScale
                onActiveFocusChanged: {
                    const top = mapToItem(area, 0, 0).y;
                    if (activeFocus)
                        area.scrollBy(Math.min(top, Math.max(0, top + height - area.height)));
                }

                RowLayout {
                    anchors.fill: parent
                    anchors.rightMargin: 4
                    spacing: Theme.gap

                    ColumnLayout {
                        spacing: 0

                        Heading {
                            Layout.fillWidth: true
                            text: line.row.title
                            size: 20
                            elide: Text.ElideRight
                        }
                        PlainLabel {
                            text: line.row.standing
                            size: 15
                            color: line.row.yourMove ? Theme.lime : Theme.mute
                        }
                    }
                    PosterButton {
                        objectName: "forget:" + line.row.key
                        iconName: "trash"
                        text: qsTr("Remove")
                        Accessible.description: line.row.title
                        onClicked: {
                            forgetting.key = line.row.key;
                            forgetting.open();
                        }
                    }
                    PosterButton {
                        objectName: "openFriend:" + line.row.key
                        tone: "main"
                        iconName: "play"
                        text: qsTr("Open")
                        Accessible.description: `${line.row.title}, ${line.row.standing}`
                        onClicked: Navigation.open("friend", {request: line.row.request})
                    }
                }
            }
        }
    }
    ConfirmSheet {
        id: forgetting

        property string key

        title: qsTr("Remove this match?")
        message: qsTr("It is removed from this computer, and neither of you will be able to finish it. To keep it in the history, open it and concede instead.")
        confirmText: qsTr("Remove")
        danger: true
        onConfirmed: {
            if (sheet.rows.count === 1)
                sheet.close();
            sheet.rows.forget(key);
        }
    }
}
