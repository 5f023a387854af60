#include "database/card_set_store.h"

#include "database/connection.h"
#include "engine/core/json.h"

namespace rr::db {

CardSetPtr CardSetStore::current(GameId game) {
    CardSetPtr set = find(game, CardSet::builtIn(game)->hash());
    if (!set)
        connection_.fail(Error::Kind::Damaged, "the built-in cards are missing");
    return set;
}

CardSetPtr CardSetStore::find(GameId game, const std::string& hash) {
    const std::string& wanted = hash.empty() ? CardSet::builtIn(game)->hash() : hash;
    auto known = parsed_.find(wanted);
    if (known == parsed_.end()) {
        try {
            const std::optional<Json> stored = document(wanted);
            if (!stored)
                return nullptr;
            known = parsed_.emplace(wanted, CardSet::parse(*stored)).first;
        } catch (const InputError& error) {
            connection_.fail(Error::Kind::Damaged, sqlText(error.what()));
        }
    }
    return known->second->game() == game ? known->second : nullptr;
}

void CardSetStore::put(const CardSet& set) {
    try {
        if (document(set.hash()) == set.json())
            return;
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // What cannot be read is written afresh.
    }
    Json head = set.json();
    head["cards"] = Json::array();

    Transaction transaction(connection_);
    const QVariant row = connection_.value(
        "INSERT INTO card_sets (hash, game, name, definition) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (hash) DO UPDATE SET name = excluded.name, definition = excluded.definition "
        "RETURNING id",
        {sqlText(set.hash()), sqlText(nameOf(set.game())), sqlText(set.name()),
         sqlText(jsonLine(head))});
    connection_.run("DELETE FROM cards WHERE set_id = ?", {row});
    int place = 0;
    for (const Json& card : set.json().value("cards", Json::array())) {
        const CardInfo& info = *set.find(card.at("id").get<std::string>());
        connection_.run("INSERT INTO cards (set_id, place, card_id, number, definition) "
                        "VALUES (?, ?, ?, ?, ?)",
                        {row, place++, sqlText(info.id), info.number, sqlText(jsonLine(card))});
    }
    transaction.commit();
    parsed_.erase(set.hash());
}

qint64 CardSetStore::rowOf(const CardSet& set) {
    const auto lookUp = [&] {
        return connection_.value("SELECT id FROM card_sets WHERE hash = ?", {sqlText(set.hash())});
    };
    if (const QVariant row = lookUp(); row.isValid())
        return row.toLongLong();
    put(set);
    return lookUp().toLongLong();
}

std::optional<Json> CardSetStore::document(const std::string& hash) {
    const QList<Row> rows = connection_.run(
        "SELECT s.definition, c.definition FROM card_sets s LEFT JOIN cards c ON c.set_id = s.id "
        "WHERE s.hash = ? ORDER BY c.place",
        {sqlText(hash)});
    if (rows.isEmpty())
        return std::nullopt;
    Json set = parseJson(textOf(rows.first()[0]));
    if (!set.is_object())
        throw InputError("a card set is not a JSON object");
    Json& cards = set["cards"] = Json::array();
    for (const Row& row : rows) {
        if (!row[1].isNull())
            cards.push_back(parseJson(textOf(row[1])));
    }
    return set;
}

} // namespace rr::db
