import QtQuick
import QtQuick.Layouts
import RindRing

// Stands in for the table until the cards are dealt, and if the match cannot go on.
FocusScope {
    id: lobby

    required property FriendMatch link
    readonly property bool failed: link.situation === FriendMatch.Failed
    readonly property bool invites: link.invitation !== ""

    onInvitesChanged: (invites ? copy : leave).focus = true

    Panel {
        anchors.fill: column
        anchors.margins: -32
        radius: 20
    }
    ColumnLayout {
        id: column
        anchors.centerIn: parent
        width: 860
        spacing: Theme.margin

        FriendFaces { Layout.alignment: Qt.AlignHCenter; size: 128 }
        Heading {
            id: headline
            objectName: "lobbyHeadline"
            Layout.fillWidth: true
            text: lobby.link.headline
            size: 32
            color: lobby.failed ? Theme.coral : Theme.cheese
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            Accessible.role: Accessible.Notification
            onTextChanged: if (lobby.visible && headline.text) ScreenReader.announce(headline, headline.text)
        }
        Panel {
            Layout.fillWidth: true
            Layout.preferredHeight: line.implicitHeight + 28
            visible: lobby.invites
            paper: true

            PlainLabel {
                id: line
                objectName: "invitationLine"
                anchors.fill: parent
                anchors.margins: 14
                text: lobby.link.invitation
                size: 20
                color: Theme.ink
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.WrapAnywhere
            }
        }
        PlainLabel {
            objectName: "lobbyDetail"
            Layout.fillWidth: true
            visible: text !== ""
            text: lobby.link.detail
            size: 19
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            lineHeight: 1.15
        }
        Row {
            Layout.alignment: Qt.AlignHCenter
            spacing: Theme.gap

            PosterButton {
                id: leave
                objectName: "leaveLobby"
                focus: true
                big: true
                iconName: "home"
                text: qsTr("Home")
                Accessible.description: lobby.link.detail
                onClicked: Navigation.home()
            }
            PosterButton {
                objectName: "tryAgain"
                visible: lobby.failed
                big: true
                tone: "main"
                iconName: "rematch"
                text: qsTr("Try again")
                onClicked: lobby.link.tryAgain()
            }
            PosterButton {
                id: copy
                objectName: "copyInvitation"
                visible: lobby.invites
                big: true
                tone: "main"
                iconName: "copy"
                text: qsTr("Copy the invitation")
                Accessible.description: lobby.link.detail
                onClicked: lobby.link.copyInvitation()
            }
        }
    }
}
