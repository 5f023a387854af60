pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Three floors, walked there and back, with the boss at the end of the lowest.
Item {
    id: map

    required property int game
    required property runView view
    readonly property list<runSpot> spots: view.spots
    property runSpot noSpot
    readonly property int perFloor: Math.ceil(spots.length / 3)
    readonly property cardData trick: view.boss.trick.inLanguage(Settings.language)

    signal bossWanted

    // The room that a spot takes, with the player beside it.
    function roomOf(index: int): real {
        const spot = spots[index];
        return (spot.boss ? 176 : spot.here && spot.fight ? 160 : 96) + (spot.here ? 40 : 0);
    }

    function floorOf(index: int): int {
        return Math.floor(index / perFloor);
    }

    function gapOn(floor: int): real {
        const first = floor * perFloor;
        const count = Math.min(perFloor, spots.length - first);
        let free = floor === 2 ? 462 : 590;
        for (let index = first; index < first + count; ++index)
            free -= roomOf(index);
        return free / count;
    }

    // The middle of its picture.
    function placeOf(index: int): real {
        const floor = floorOf(index);
        let walked = roomOf(index) / 2 + (spots[index].here ? 20 : 0) + gapOn(floor) * (floor === 2 ? 1 : 0.5);
        for (let before = floor * perFloor; before < index; ++before)
            walked += roomOf(before) + gapOn(floor);
        return floor === 1 ? 668 - walked : (floor === 0 ? 82 : 66) + walked;
    }

    objectName: "map"
    width: 750
    height: 572

    Art {
        anchors.fill: parent
        name: map.game ? "run/map-" + Names.gameKey(map.game) : ""
    }
    Box {
        anchors.fill: parent
        anchors.margins: -4
        radius: 17
        color: "transparent"
        border.color: Theme.night
        border.width: 6

        Box {
            anchors.fill: parent
            anchors.margins: 4
            radius: 13
            color: "transparent"
            border.color: Theme.stone
            border.width: 2
        }
    }
    Repeater {
        model: map.spots.length

        RunMapSpot {
            required property int index
            readonly property bool exists: index < map.spots.length

            x: exists ? map.placeOf(index) : 0
            y: [142, 326, 544][map.floorOf(index)] ?? 0
            spot: map.spots[index] ?? map.noSpot
            you: map.view.face
            heading: map.floorOf(index) === 1 ? -1 : 1
            lead: exists && index % map.perFloor > 0 ? map.gapOn(map.floorOf(index)) : 0
        }
    }
    Pressable {
        id: boss
        objectName: "boss"
        x: 534
        y: 352
        width: 206
        height: 160
        text: `${qsTr("The boss")}. ${map.view.boss.name}. ${map.trick.spoken}`
        onClicked: map.bossWanted()

        background: Box {
            radius: 10
            color: boss.hovered ? Theme.cellar : Theme.night
            border.color: Theme.cheese
            border.width: 2

            FocusRing { visible: boss.showsFocus }
        }
        Caption {
            x: 12
            y: 8
            height: 20
            text: qsTr("The boss")
            color: Theme.cheese
            Accessible.ignored: true
        }
        Icon {
            x: parent.width - size - 10
            y: 8
            name: "deck"
            size: 20
            color: Theme.mute
        }
        Heading {
            x: 12
            y: 26
            width: parent.width - 24
            height: 30
            text: map.view.boss.name
            size: 20
            fontSizeMode: Text.Fit
            Accessible.ignored: true
        }
        RunText {
            x: 12
            y: 56
            width: parent.width - 22
            height: parent.height - y - 6
            text: qsTr("Seen from their side: “%1”").arg(map.trick.text)
            size: 16
            color: Theme.mute
        }
    }
}
