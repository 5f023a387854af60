pragma Singleton
import QtQuick

// Shares from 0 to 1, as the app's language writes them.
QtObject {
    function percent(share: real): string {
        return qsTr("%1%").arg(Math.round(100 * share));
    }

    // In points of win rate, with one decimal.
    function points(share: real): string {
        return qsTr("%1.%2", "a decimal number").arg(Math.floor(Math.round(1000 * Math.abs(share)) / 10))
            .arg(Math.round(1000 * Math.abs(share)) % 10);
    }

    function gain(share: real, margin: real): string {
        return `${share < -0.0005 ? "−" : "+"}${points(share)} ± ${points(margin)}`;
    }
}
