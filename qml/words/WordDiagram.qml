pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A small cellar that shows what a word of the board means. It has no height for other words.
Box {
    id: diagram

    property string word

    // Three lines, and then arrows between cells given as column and line. A cell is "." or, lit, "*";
    // "m" is a troop and "k" a chief, in capitals if lit. The pit is "|", or "!" if lit.
    readonly property string plan: ({
        "line": ".....|..... *****|***** .....|.....",
        "lane": ".....|..... *****|..... .....|.....",
        "period": "..*..|..*.. ..*..|..*.. ..*..|..*..",
        "pit": ".....!..... ....m!..... .....!..... 4,1>5,1",
        "time": "m*...|..... ..m*.|..... .....|..... 0,0>1,0 2,1>3,1",
        "hit": ".....|..... .m...|.*.m. .....|..... 1,1>9,1 9,1>7,1",
        "push": ".....|..... m.m*.|..... .....|..... 0,1>2,1 2,1>3,1",
        "guarded": ".....|..... .m...|.m.K. .....|..... 1,1>7,1",
        "joins-up": ".....|..... .MM..|..m.. .....|..... 2,1>8,1",
        "splash": ".....|..... .m...|.MM.. .....|..... 1,1>7,1 7,1>8,1",
        "sweep": ".....|.M.m. .m...|...m. .....|.K... 1,1>7,0 1,1>7,2",
        "any-line": ".....|..M.. .m...|..... .....|.M... 1,1>8,0 1,1>7,2",
        "any-troop": ".....|..... .m...|.m.K. .....|..... 1,1>9,1",
        "seal": ".....|..... *M*K*|..m.. .....|.....",
        "steps": "..*..|..... .*k*.|..... ..*..|....."
    })[word] ?? ""
    readonly property string cells: plan.slice(0, 35).replace(/ /g, "")
    readonly property list<string> arrows: plan.split(" ").slice(3)
    readonly property real pitch: (width - 28) / 11

    function centreOf(cell: string): point {
        const place = cell.split(",").map(Number);
        return Qt.point(22 + pitch * (place[0] + 0.5), 22 + pitch * 1.2 * (place[1] + 0.5));
    }

    objectName: "diagram"
    visible: plan !== ""
    height: visible ? 28 + 3.6 * pitch : 0
    radius: 10
    color: Theme.cellar

    Repeater {
        model: diagram.visible ? 11 : 0

        CardText {
            required property int index

            x: 22 + index * diagram.pitch
            y: 3
            width: diagram.pitch
            height: 18
            text: index === 5 ? "" : index < 5 ? index + 1 : 11 - index
            size: 13
            weight: Font.Bold
            color: Theme.mute
        }
    }
    Repeater {
        model: diagram.visible ? 3 : 0

        CardText {
            required property int index

            x: 3
            y: 22 + index * 1.2 * diagram.pitch
            width: 18
            height: 1.2 * diagram.pitch
            text: ["A", "B", "C"][index]
            size: 13
            weight: Font.Bold
            color: Theme.mute
        }
    }
    Repeater {
        model: diagram.cells.length

        Box {
            id: cell

            required property int index
            readonly property string sign: diagram.cells[index] ?? ""
            readonly property int column: index % 11
            readonly property bool lit: /[*MK!]/.test(sign)

            x: 23 + column * diagram.pitch
            y: 23 + Math.floor(index / 11) * 1.2 * diagram.pitch
            width: diagram.pitch - 2
            height: 1.2 * diagram.pitch - (column === 5 ? -1 : 2)
            radius: column === 5 ? 0 : 5
            color: column === 5 ? (lit ? Theme.green : Theme.night) : lit ? Theme.cheese
                : column < 5 ? Theme.ownPlate : Theme.foePlate

            Art {
                anchors.fill: parent
                name: /m/i.test(cell.sign) ? (cell.column < 5 ? "parts/face-mouse" : "parts/face-rat") : ""
                mirror: cell.column > 5
            }
            Icon {
                anchors.centerIn: parent
                name: /k/i.test(cell.sign) ? "crown" : ""
                size: cell.width
                color: cell.lit ? Theme.ink : Theme.cheese
            }
        }
    }
    Repeater {
        model: diagram.arrows

        Item {
            id: arrow

            required property string modelData
            readonly property point from: diagram.centreOf(modelData.split(">")[0])
            readonly property point to: diagram.centreOf(modelData.split(">")[1])

            x: from.x
            // Two that go opposite ways must not lie on each other.
            y: from.y + (to.x < from.x ? 11 : 0)
            width: Math.hypot(to.x - from.x, to.y - from.y)
            transformOrigin: Item.Left
            rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI

            Rectangle {
                x: 9
                y: -2.5
                width: arrow.width - 20
                height: 5
                antialiasing: true
                color: Theme.paper
                border.color: Theme.ink
            }
            Art {
                x: arrow.width - 19
                y: -8
                width: 16
                height: 16
                name: "parts/arrowhead"
            }
        }
    }
}
