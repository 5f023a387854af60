pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// What cards have already done to one troop of the sandbox.
Sheet {
    id: sheet

    required property Sandbox sandbox
    property int seat
    property string cell
    readonly property sandboxPlayer player: sandbox.sides[seat]
    readonly property sandboxTroop troop: player.troopOn(cell)
    // For a field whose troop has just gone.
    property formRow blank

    function show(side: int, place: string) {
        seat = side;
        cell = place;
        open();
    }

    title: troop.card.valid ? qsTr("%1 on %2").arg(troop.card.name).arg(cell) : ""
    buttons: [
        PosterButton {
            objectName: "removeTroop"
            iconName: "trash"
            text: qsTr("Take it away")
            onClicked: {
                sheet.close();
                sheet.sandbox.clear(sheet.seat, sheet.cell);
            }
        },
        PosterButton {
            objectName: "confirm"
            text: qsTr("OK")
            tone: "main"
            onClicked: sheet.close()
        }
    ]

    Column {
        id: fields
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        spacing: Theme.gap

        Repeater {
            model: sheet.troop.fields.length

            FormField {
                required property int index

                width: fields.width
                row: sheet.troop.fields[index] ?? sheet.blank
                onChanged: value => sheet.sandbox.setTroopValue(sheet.seat, sheet.cell, row.key, value)
            }
        }
    }
}
