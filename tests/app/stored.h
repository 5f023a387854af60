#pragma once

#include "app/base/services.h"
#include "database/worker.h"
#include "engine/ai/player.h"
#include "engine/core/json.h"
#include "engine/match/match.h"

#include <QFile>

#include <QGuiApplication>
#include <QWindow>

namespace rr::app {

inline Services& servicesOfOpenApp() {
    for (const QWindow* window : QGuiApplication::topLevelWindows()) {
        if (const QQmlEngine* engine = qmlEngine(window))
            return Services::of(*engine);
    }
    throw std::runtime_error("no app is open");
}

/// Runs `job` on the open app's database, after all that is queued, and gives its result.
template <class Job>
auto stored(const Job& job) {
    std::invoke_result_t<Job, db::Database&> result{};
    db::Worker& worker = servicesOfOpenApp().database();
    worker.run(&worker, job, [&result](auto value) { result = std::move(value); });
    worker.finish();
    return result;
}

inline db::SavedDeck storeDeck(const Deck& deck) {
    return stored([deck](db::Database& database) { return database.decks().add(deck); });
}

inline std::vector<db::SavedDeck> storedDecks() {
    return stored([](db::Database& database) { return database.decks().list(); });
}

/// A match at its first move, or just ended by `result`.
inline qint64 storeMatch(GameId game, const std::array<Seating, 2>& seats,
                         std::optional<Result> result = {}, bool assisted = false) {
    db::SavedMatch match{db::MatchStore::newKey(), servicesOfOpenApp().cardSet(game), {}};
    match.record.game = game;
    match.record.seed = 1;
    match.record.seats = seats;
    match.record.result = result;
    match.record.assisted = assisted;
    return stored([match](db::Database& database) { return database.matches().save(match); });
}

inline const std::array<Seating, 2> kHumanAgainstPro{Seating{"human", "", "standard"},
                                                     Seating{"pro", "", "standard"}};

inline qint64 storeRecord(const Record& record) {
    return stored([record](db::Database& database) {
        return database.matches().save(
            {db::MatchStore::newKey(), CardSet::builtIn(record.game), record});
    });
}

/// The first moves of a learners' match, which is then conceded.
inline qint64 storeOpening(GameId game, std::size_t moves) {
    Record record;
    record.game = game;
    record.seed = 5;
    record.seats = kHumanAgainstPro;
    Match match = Match::start(CardSet::builtIn(game), record);
    while (match.record().moves.size() < moves)
        match.play(
            ai::advise(match.view(match.actor()), {.level = ai::Level::Novice, .iterations = 1}, 1)
                .move);
    match.concede(0);
    return storeRecord(match.record());
}

inline qint64 storeMissedKnockout() {
    Record record = readRecord(parseJson(R"({"position":{"game":"ring","players":[
        {"life":1,"energy":3,"hand":["haymaker"],"deck":["breather","breather"]},
        {"life":5,"energy":0,"hand":["cross","breather"],"deck":["jab","jab"]}]},
        "moves":["spit haymaker","end"],"result":{"winner":1,"by":"concede"}})"));
    record.seats = kHumanAgainstPro;
    return storeRecord(record);
}

inline CardCounts standardCards(GameId game) {
    return countCards(CardSet::builtIn(game)->standardDeck());
}

inline void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

/// Empty if there is no such file.
inline QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace rr::app
