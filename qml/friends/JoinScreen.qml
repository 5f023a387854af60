import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    readonly property bool offered: guest.stage >= JoinSetup.Consenting
    readonly property bool choosing: guest.stage === JoinSetup.Choosing

    section: "home"
    settled: guest.decks.loaded
    onOfferedChanged: offered ? go.forceActiveFocus() : line.forceActiveFocus()

    JoinSetup {
        id: guest
        onReady: request => Navigation.replace("friend", {request})
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * Theme.margin, 1400)
        height: Math.min(parent.height - 24, 800)
        spacing: Theme.gap

        FriendHeader { title: guest.headline || qsTr("Join a friend’s match") }
        Panel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !page.offered

            ColumnLayout {
                anchors.centerIn: parent
                width: Math.min(parent.width - 64, 1000)
                spacing: Theme.margin

                FriendFaces { Layout.alignment: Qt.AlignHCenter; size: 128 }
                Heading {
                    Layout.alignment: Qt.AlignHCenter
                    text: qsTr("Paste the invitation that your friend sent you")
                }
                RowLayout {
                    spacing: Theme.gap

                    Field {
                        id: line
                        objectName: "invitation"
                        Layout.fillWidth: true
                        focus: true
                        maximumLength: 2000
                        placeholderText: qsTr("rindring://…")
                        Accessible.name: qsTr("Invitation")
                        onAccepted: guest.look(text)
                        onTextChanged: guest.cancel()
                    }
                    PosterButton {
                        objectName: "paste"
                        iconName: "import"
                        text: qsTr("Paste")
                        onClicked: {
                            line.selectAll();
                            line.paste();
                            line.forceActiveFocus();
                        }
                    }
                }
                PosterButton {
                    objectName: "look"
                    Layout.alignment: Qt.AlignHCenter
                    Layout.minimumWidth: 320
                    big: true
                    tone: "main"
                    iconName: "globe"
                    text: guest.stage === JoinSetup.Calling ? qsTr("Connecting…") : qsTr("Connect")
                    onClicked: guest.look(line.text)
                }
                FriendNote {
                    objectName: "problem"
                    alarming: true
                    iconName: "warning"
                    text: guest.problem
                }
            }
        }
        RowLayout {
            visible: page.offered
            spacing: Theme.gap

            FriendSeat {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 7
                visible: page.choosing
                library: guest.decks
                deck: guest.deck
                name: guest.name
                defaultName: guest.defaultName
                onPicked: key => guest.deck = key
                onRenamed: name => guest.name = name
            }
            Panel {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 6

                ColumnLayout {
                    anchors.centerIn: parent
                    width: Math.min(parent.width - 4 * Theme.margin, 640)
                    spacing: Theme.margin

                    FriendFaces { Layout.alignment: Qt.AlignHCenter; linked: true }
                    FriendNote { objectName: "cards"; iconName: "deck"; text: guest.cards }
                    FriendNote { iconName: "dice"; text: guest.starter }
                    FriendNote { objectName: "bothHands"; iconName: "eye"; text: guest.referee }
                }
            }
        }
        RowLayout {
            Layout.fillHeight: false
            visible: page.offered
            spacing: Theme.gap

            Item { Layout.fillWidth: true }
            PosterButton {
                objectName: "decline"
                text: qsTr("No, thanks")
                onClicked: guest.cancel()
            }
            PosterButton {
                id: go
                objectName: page.choosing ? "takeSeat" : "acceptCards"
                Layout.minimumWidth: 320
                big: true
                tone: "main"
                iconName: page.choosing ? "play" : "import"
                text: page.choosing ? qsTr("Take the seat")
                    : guest.stage === JoinSetup.Fetching ? qsTr("Receiving the cards…") : qsTr("Accept these cards")
                Accessible.description: `${guest.headline}. ${guest.cards} ${guest.starter} ${guest.referee}`
                onClicked: page.choosing ? guest.takeSeat() : guest.acceptCards()
            }
        }
    }
}
