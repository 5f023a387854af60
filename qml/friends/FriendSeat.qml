import RindRing

// The player's own name and deck.
SeatPanel {
    objectName: "my"
    plate: Theme.ownPlate
    title: qsTr("Your name")
    named: true
}
