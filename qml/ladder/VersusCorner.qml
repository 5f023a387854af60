import QtQuick
import RindRing

// One side of the versus poster: the player, their name and rating, and a line about them.
Contender {
    id: corner

    property string name
    property int rating
    property string about

    unit: 1.75

    NameRibbon {
        id: ribbon
        x: -width / 2
        y: 14
        maximumWidth: 420
        text: `${corner.name} · ${corner.rating}`
        size: 28
        color: corner.side === 0 ? Theme.red : Theme.blue
    }
    Tag {
        x: -width / 2
        y: ribbon.y + ribbon.height + 8
        maximumWidth: 640
        text: corner.about
        size: 18
        color: Theme.night
    }
}
