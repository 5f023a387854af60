import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    section: "home"
    settled: host.decks.loaded
    shortcuts: [
        {keys: qsTr("Ctrl+Enter"), action: qsTr("Make the invitation")},
        {keys: "Ctrl+G", action: qsTr("The other game")}
    ]
    tools: GameChoice {
        value: host.game
        onChosen: value => host.game = value
    }

    HostSetup {
        id: host
        onReady: request => Navigation.replace("friend", {request})
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * Theme.margin, 1400)
        height: Math.min(parent.height - 24, 800)
        spacing: Theme.gap

        FriendHeader { title: qsTr("%1: host a match for a friend").arg(Names.gameName(host.game)) }
        RowLayout {
            spacing: Theme.gap

            FriendSeat {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 7
                library: host.decks
                deck: host.deck
                name: host.name
                defaultName: host.defaultName
                onPicked: key => host.deck = key
                onRenamed: name => host.name = name
            }
            Panel {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 6

                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.margin
                    spacing: Theme.gap

                    Heading {
                        text: referee.label
                        size: 20
                    }
                    Choice {
                        id: referee
                        objectName: "referee"
                        label: qsTr("Who referees")
                        options: [{value: false, name: "here", text: qsTr("This computer")},
                                  {value: true, name: "server", text: qsTr("A server")}]
                        value: host.onServer
                        onChosen: value => host.onServer = value
                    }
                    FriendNote {
                        objectName: "bothHands"
                        iconName: "eye"
                        text: host.onServer
                            ? qsTr("The server holds both hands, and neither player’s computer does. It also lets you play when you cannot reach each other.")
                            : qsTr("This computer will hold both hands. The app never shows you your friend’s, but they have to trust you. If they would rather not, use a server.")
                    }
                    Caption {
                        Layout.topMargin: 6
                        text: host.onServer ? server.Accessible.name : address.label
                    }
                    Picker {
                        id: address
                        objectName: "address"
                        Layout.fillWidth: true
                        visible: !host.onServer
                        label: qsTr("Network")
                        options: host.addresses
                        value: host.address
                        onChosen: value => host.address = value
                    }
                    Field {
                        id: server
                        objectName: "server"
                        Layout.fillWidth: true
                        visible: host.onServer
                        maximumLength: 500
                        placeholderText: qsTr("rindring-server://…")
                        text: host.server
                        Accessible.name: qsTr("The server’s address")
                        onTextEdited: host.server = text
                    }
                    FriendNote {
                        iconName: "globe"
                        text: host.onServer
                            ? qsTr("Anyone can run one, with the command “rindring-cli serve”. Paste the first line that it prints.")
                            : host.reach
                    }
                    Field {
                        objectName: "publicAddress"
                        Layout.fillWidth: true
                        visible: !host.onServer
                        maximumLength: 260
                        placeholderText: qsTr("Your router’s public address (optional)")
                        text: host.publicAddress
                        onTextEdited: host.publicAddress = text
                    }
                    FriendNote {
                        objectName: "problem"
                        alarming: true
                        iconName: "warning"
                        text: host.problem
                    }
                    Item { Layout.fillHeight: true }
                }
            }
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Caption {
                Layout.leftMargin: 4
                text: first.label
            }
            Choice {
                id: first
                objectName: "first"
                label: qsTr("Who starts")
                options: [{value: HostSetup.Me, name: "me", text: qsTr("You")},
                          {value: HostSetup.Friend, name: "friend", text: qsTr("Your friend")},
                          {value: HostSetup.Coin, name: "random", text: qsTr("Coin toss")}]
                value: host.first
                onChosen: value => host.first = value
            }
            Item { Layout.fillWidth: true }
            PosterButton {
                objectName: "invite"
                Layout.minimumWidth: 320
                focus: true
                big: true
                tone: "main"
                iconName: "globe"
                text: qsTr("Make the invitation")
                onClicked: host.invite()
            }
        }
    }
    Shortcut {
        sequences: ["Ctrl+Return", "Ctrl+Enter"]
        onActivated: host.invite()
    }
}
