pragma Singleton
import QtQuick

// Measured figures, as the user's language writes them.
QtObject {
    function decimal(figure: real, digits: int): string {
        return figure.toLocaleString(Qt.locale(), "f", digits);
    }

    function percent(share: real, digits: int): string {
        return qsTr("%1%").arg(decimal(100 * share, digits));
    }

    // A difference of score, in points.
    function points(gain: real): string {
        return (gain < 0 ? "−" : "+") + decimal(100 * Math.abs(gain), 1);
    }
}
