pragma Singleton
import QtQuick

// Figures with so many decimals, as the app's language writes them.
QtObject {
    function decimal(figure: real, digits: int): string {
        return figure.toLocaleString(Qt.locale(), "f", digits);
    }

    function percent(share: real, digits: int): string {
        return qsTr("%1%").arg(decimal(100 * share, digits));
    }

    // A difference between shares for a player, such as "+4%".
    function change(share: real): string {
        return (share < 0 ? "−" : "+") + percent(Math.abs(share), Math.abs(share) < 0.0095 ? 1 : 0);
    }

    // A difference between shares, in points.
    function gain(share: real, margin: real): string {
        return qsTr("%1 ± %2").arg((share < -0.0005 ? "−" : "+") + decimal(100 * Math.abs(share), 1))
            .arg(decimal(100 * margin, 1));
    }
}
