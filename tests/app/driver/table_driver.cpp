#include "tests/app/driver/table_driver.h"

#include "app/play/common/turn_gesture.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace rr::app {
namespace {

bool isMainMove(const QStringList& words) {
    return words.size() == 1 || words == QStringList{"attack", "sweep"};
}

bool namesCard(const QStringList& words) {
    return words[0] == "play" || words[0] == "spit" || words[0] == "discard";
}

} // namespace

std::array<Entrant, 2> seatsFor(const QStringList& players) {
    return {Entrant{{players[0].toStdString(), "", ""}},
            Entrant{{players[1].toStdString(), "", ""}}};
}

MatchController& TableDriver::match() const {
    return *ui_.find("playTable")->property("match").value<MatchController*>();
}

void TableDriver::settle() const {
    MatchController& table = match();
    const bool settled = UiDriver::waitFor([&] {
        while (table.isAnimating())
            table.skip();
        return table.isSettled();
    });
    if (!settled)
        throw std::runtime_error("the table did not settle");
    QCoreApplication::processEvents();
}

QStringList TableDriver::cellsOf(const QStringList& words) const {
    QStringList cells;
    for (QString word : words.mid(namesCard(words) ? 2 : 1)) {
        // The notation's x marks the mover's enemy, and a name's the right-hand side.
        if (match().viewerSide() == 1)
            word = word.startsWith('x') ? word.mid(1) : 'x' + word;
        cells.append("cell:" + word + (word.back().isDigit() ? "" : "1"));
    }
    return cells;
}

bool TableDriver::stopsPlayingCards(const QString& move) const {
    return move == "next" && viewAfterCards(*match().view());
}

void TableDriver::stopPlayingCards() const {
    emit match().table() -> chosen(makeMove(Verb::Next));
}

void TableDriver::playByMouse(const QString& move) const {
    settle();
    if (!match().curtainFor().isEmpty())
        ui_.click("liftCurtain");
    if (stopsPlayingCards(move))
        return stopPlayingCards();
    const std::size_t before = match().record().moves.size();
    const QStringList words = move.section("; ", -1).split(' ');
    if (words[0] == "redraw") {
        ui_.click("card:" + words[1]);
        ui_.click("action");
    } else if (isMainMove(words)) {
        ui_.click("action");
    } else {
        QStringList names = cellsOf(words);
        if (namesCard(words)) {
            if (names.isEmpty())
                names.append(words[0] == "spit" ? "bucket" : "card:" + words[1]);
            names.prepend("card:" + words[1]);
        }
        for (const QString& name : std::as_const(names))
            ui_.click(name);
    }
    if (ui_.shown("confirm"))
        ui_.click("confirm");
    requirePlayed(move, before);
}

void TableDriver::playByKeyboard(const QString& move) const {
    settle();
    if (!match().curtainFor().isEmpty())
        ui_.press(Qt::Key_Return);
    if (stopsPlayingCards(move))
        return stopPlayingCards();
    const std::size_t before = match().record().moves.size();
    const QStringList words = move.section("; ", -1).split(' ');
    if (words[0] == "redraw") {
        focusCard(words[1]);
        ui_.press(Qt::Key_Return);
        ui_.press(Qt::Key_Space);
    } else if (isMainMove(words)) {
        ui_.press(Qt::Key_Space);
    } else {
        if (namesCard(words) && match().cardSet()->find(words[1].toStdString())->isLeader()) {
            ui_.press(Qt::Key_M);
        } else if (namesCard(words)) {
            focusCard(words[1]);
            ui_.press(words[0] == "spit" ? Qt::Key_S : Qt::Key_Return);
        }
        for (const QString& cell : cellsOf(words)) {
            focusCell(cell);
            ui_.press(Qt::Key_Return);
        }
    }
    if (ui_.shown("confirm")) {
        ui_.tabTo("confirm");
        ui_.press(Qt::Key_Return);
    }
    requirePlayed(move, before);
}

void TableDriver::pressUntilFocused(const QString& name,
                                    const std::function<Qt::Key()>& key) const {
    constexpr int kMostPresses = 60;
    for (int press = 0; press < kMostPresses; ++press) {
        if (ui_.window()->activeFocusItem()->objectName() == name)
            return;
        ui_.press(key());
    }
    throw std::runtime_error("the arrow keys never reach " + name.toStdString());
}

void TableDriver::focusCard(const QString& id) const {
    pressUntilFocused("card:" + id, [&] {
        return ui_.find("hand")->hasActiveFocus() ? Qt::Key_Right : Qt::Key_Down;
    });
}

void TableDriver::focusCell(const QString& name) const {
    const QPointF goal = ui_.find(name)->position();
    pressUntilFocused(name, [&] {
        const QQuickItem* here = ui_.window()->activeFocusItem();
        if (!here->objectName().startsWith("cell:") || here->y() > goal.y())
            return Qt::Key_Up;
        if (here->y() < goal.y())
            return Qt::Key_Down;
        return here->x() < goal.x() ? Qt::Key_Right : Qt::Key_Left;
    });
}

void TableDriver::requirePlayed(const QString& move, std::size_t movesBefore) const {
    if (move.contains("; ")) {
        requirePlayed("next", movesBefore);
        settle();
        return requirePlayed(move.section("; ", 1), movesBefore + 1);
    }
    const std::vector<std::string>& moves = match().record().moves;
    if (moves.size() <= movesBefore || moves[movesBefore] != move.toStdString())
        throw std::runtime_error("the table did not play '" + move.toStdString() + "'");
}

} // namespace rr::app
