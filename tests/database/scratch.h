#pragma once

#include "database/connection.h"
#include "database/database.h"
#include "tests/engine/support.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace rr::db {

/// A test with a data folder of its own.
class Scratch : public QObject {
    Q_OBJECT

protected slots:
    virtual void cleanup() { temporary_ = QTemporaryDir(); }

protected:
    [[nodiscard]] QString folder() const { return temporary_.filePath("données du jeu"); }
    [[nodiscard]] QString file() const { return Database::fileIn(folder()); }

    [[nodiscard]] QByteArray fileBytes() const {
        QFile stored(file());
        softVerify(stored.open(QIODevice::ReadOnly), "cannot open the data file");
        return stored.readAll();
    }

    void setFileBytes(const QByteArray& bytes) const {
        QDir().mkpath(folder());
        QFile stored(file());
        QVERIFY(stored.open(QIODevice::WriteOnly));
        QCOMPARE(stored.write(bytes), bytes.size());
    }

    /// Behind the stores' back.
    QVariant sql(const QString& statement) { return Connection(file()).value(statement); }

private:
    QTemporaryDir temporary_;
};

inline Deck ringDeck(std::string name, CardCounts cards = {{"jab", 3}}) {
    return {GameId::Ring, std::move(name), std::move(cards)};
}

/// A human's match after so many moves, or at its end.
inline SavedMatch playedMatch(GameId game, std::size_t moves, CardSetPtr set = nullptr) {
    Record record;
    record.game = game;
    record.seed = 7;
    record.seats = {Seating{"human", "Zoé", "Rush"}, Seating{"pro", "", "standard"}};
    if (!set)
        set = CardSet::builtIn(game);
    Match match = Match::start(set, record);
    while (!match.result() && match.record().moves.size() < moves) {
        const std::vector<std::string> legal = match.moves();
        match.play(legal[(match.record().moves.size() * 7 + 3) % legal.size()]);
    }
    return {MatchStore::newKey(), set, match.record()};
}

/// The Error that `action` throws, if it does.
inline std::optional<Error> errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

inline std::optional<Error::Kind> failureOf(const std::function<void()>& action) {
    const std::optional<Error> error = errorOf(action);
    return error ? std::optional(error->kind()) : std::nullopt;
}

} // namespace rr::db
