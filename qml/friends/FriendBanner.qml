import QtQuick
import QtQuick.Layouts
import RindRing

// What the friend asks, or what has become of them. It never takes the focus, so that a key meant
// for a card cannot answer it.
Panel {
    id: banner

    required property FriendMatch link
    readonly property bool askedBack: link.situation === FriendMatch.AskedBack

    signal rematchAccepted
    signal answered

    objectName: "friendBanner"
    width: row.implicitWidth + 32
    height: row.implicitHeight + 18
    visible: link.headline !== ""
    paper: true
    border.width: 3

    RowLayout {
        id: row
        anchors.centerIn: parent
        spacing: Theme.gap

        Icon {
            name: banner.link.situation === FriendMatch.LinkLost ? "warning" : "globe"
            size: 26
            color: Theme.ink
        }
        ColumnLayout {
            spacing: 2

            PlainLabel {
                id: headline
                objectName: "friendNews"
                Layout.maximumWidth: 700
                text: banner.link.headline
                size: 18
                weight: Font.Bold
                color: Theme.ink
                wrapMode: Text.Wrap
                Accessible.role: Accessible.Notification
                onTextChanged: if (banner.link.dealt && headline.text) ScreenReader.announce(headline, headline.text)
            }
            PlainLabel {
                objectName: "friendDetail"
                Layout.maximumWidth: 700
                visible: text !== ""
                text: banner.link.detail
                size: 15
                color: Theme.soft
                wrapMode: Text.Wrap
            }
        }
        PosterButton {
            objectName: "refuseBack"
            visible: banner.askedBack
            text: qsTr("Refuse")
            onClicked: {
                banner.link.answerBack(false);
                banner.answered();
            }
        }
        PosterButton {
            objectName: "agree"
            visible: banner.askedBack || banner.link.situation === FriendMatch.AskedRematch
            tone: "good"
            text: qsTr("Agree")
            onClicked: {
                banner.askedBack ? banner.link.answerBack(true) : banner.rematchAccepted();
                banner.answered();
            }
        }
        PosterButton {
            objectName: "copyAgain"
            visible: banner.link.invitation !== ""
            iconName: "copy"
            text: qsTr("Copy the invitation")
            onClicked: banner.link.copyInvitation()
        }
    }
}
