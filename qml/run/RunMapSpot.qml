pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A door or a stop of the map. Its position is the middle of its foot.
Item {
    id: place

    property runSpot spot
    // The player's portrait.
    property string you
    // 1 where the path goes right, and -1 where it goes left.
    property int heading: 1
    // The room between it and the spot before.
    property real lead: 0
    readonly property bool opens: spot.here && spot.fight > 0 && !spot.boss

    z: spot.here ? 1 : 0

    Row {
        x: -place.heading * (picture.width + place.lead + (place.spot.here ? 80 : 8)) / 2 - width / 2
        y: -36
        opacity: place.spot.done || place.spot.here ? 1 : 0.6

        Repeater {
            model: Math.max(0, Math.min(2, Math.floor(place.lead / 18)))

            Art {
                width: 18
                height: 20
                name: "run/path-step"
                mirror: place.heading < 0
            }
        }
    }
    Art {
        id: picture
        x: -width / 2
        y: -height
        width: place.spot.boss ? 176 : place.opens ? 160 : place.spot.fight ? 88 : 84
        height: place.spot.boss ? 188 : place.opens ? 118 : place.spot.fight ? 108 : 84
        name: place.spot.art || "run/door-" + (place.spot.boss ? "boss" : place.opens ? "choice" : place.spot.done ? "open" : "closed")
    }
    Art {
        x: -width / 2
        y: -height
        width: 140
        height: 96
        name: place.spot.boss ? "run/boss-robe" : ""
    }
    Art {
        x: -width / 2
        y: -162
        width: 112
        height: 112
        name: place.spot.boss ? place.spot.face : ""
        mirror: true
    }
    Row {
        x: -width / 2
        y: -76
        visible: !place.spot.boss && place.spot.face !== ""
        spacing: 4

        Portrait {
            side: 1
            size: place.opens ? 58 : 52
            face: place.spot.face
        }
        Portrait {
            visible: face !== ""
            side: 1
            size: 58
            face: place.spot.otherFace
        }
    }
    TickMark {
        x: -size / 2
        y: -76
        visible: place.spot.fight > 0 && place.spot.face === ""
        size: 38
        color: Theme.paper
        iconName: ""

        CardText {
            anchors.fill: parent
            text: place.spot.fight
            size: 22
            weight: Font.ExtraBold
        }
    }
    Portrait {
        x: -place.heading * (picture.width / 2 + 14) - size / 2
        y: -size - 2
        visible: place.spot.here
        face: place.you

        Tag {
            x: (parent.width - width) / 2
            y: -height - 2
            text: qsTr("You")
            color: Theme.red
            textColor: Theme.white
        }
    }
    Tag {
        x: -width / 2
        y: -2
        text: place.spot.label
        size: Math.min(14, 15 / Theme.textScale)
        iconName: place.spot.done ? "check" : place.spot.boss ? "crown" : ""
        color: place.spot.here ? Theme.cheese : place.spot.boss ? Theme.purple : Theme.night
        textColor: place.spot.here ? Theme.ink : place.spot.done ? Theme.lime : Theme.paper
    }
}
