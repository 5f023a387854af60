pragma Singleton
import QtQuick

// Where things are in the cellar's picture. A spot is 16 × side + 5 × line + period − 1.
QtObject {
    readonly property int width: 1366
    readonly property int height: 448
    readonly property int cellWidth: 104
    readonly property int cellHeight: 114
    readonly property int pitX: 683

    function sideOf(spot: int): int {
        return spot >> 4;
    }

    function lineOf(spot: int): int {
        return Math.floor(spot % 16 / 5);
    }

    function periodOf(spot: int): int {
        return spot % 16 % 5 + 1;
    }

    // From 0 to 9, left to right.
    function columnOf(spot: int): int {
        return sideOf(spot) === 0 ? periodOf(spot) - 1 : 10 - periodOf(spot);
    }

    function spotAt(column: int, line: int): int {
        return 5 * line + (column < 5 ? column : 25 - column);
    }

    // 1 if the pit is to the right, or else -1.
    function facing(spot: int): int {
        return 1 - 2 * sideOf(spot);
    }

    function xOf(spot: int): real {
        return 57 + 114 * columnOf(spot) + 122 * sideOf(spot);
    }

    function yOf(spot: int): real {
        return 44 + 134 * lineOf(spot);
    }

    function centreOf(spot: int): point {
        return Qt.point(xOf(spot) + cellWidth / 2, yOf(spot) + cellHeight / 2);
    }
}
