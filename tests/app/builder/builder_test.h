#pragma once

#include "app/base/settings.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {

/// A test in the deck builder.
class BuilderTest : public FirstEditionTest {
protected:
    void openRingsBuilder() {
        open("builder");
        click("game:ring");
    }

    void reopen() {
        restart();
        open("builder");
    }

    void newDeck(const QString& name) {
        press(Qt::Key_N, Qt::ControlModifier);
        type(name);
        press(Qt::Key_Return);
        settle();
    }

    void openDeck(const QString& name) {
        click("openDeck");
        settle();
        click("deck:" + name);
        settle();
    }

    /// From the top.
    QStringList rowKeys() {
        settle();
        QList<QQuickItem*> rows = findAll("row:*");
        std::sort(rows.begin(), rows.end(), [](const QQuickItem* one, const QQuickItem* other) {
            return one->y() < other->y();
        });
        QStringList keys;
        for (const QQuickItem* row : std::as_const(rows))
            keys << row->objectName().section(':', 1);
        return keys;
    }

    void openStored(const CardCounts& cards, GameId game = GameId::Ring) {
        const qint64 id = storeDeck({game, "Stored", cards}).id;
        services().get<Settings>().setGame(Game::of(game));
        open("builder", {{"deckKey", QString::number(id)}});
    }

    static Deck onlyDeck() {
        const std::vector<db::SavedDeck> decks = storedDecks();
        softCompare(decks.size(), 1U);
        return decks.at(0).deck;
    }
};

} // namespace rr::app
