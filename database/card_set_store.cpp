#include "database/card_set_store.h"

#include "database/connection.h"
#include "engine/core/json.h"
#include "engine/match/editions.h"

#include <QCryptographicHash>

namespace rr::db {
namespace {

std::string wordingKey(const std::string& hash, const std::string& document) {
    constexpr int kDigestBytes = 16;
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(document), QCryptographicHash::Sha256);
    return hash + '-' + digest.left(kDigestBytes).toHex().toStdString();
}

} // namespace

CardSetPtr parsedSet(Connection& connection, const QVariant& definition) {
    try {
        // Schema 2 took sets of any size.
        return CardSet::parse(parseLargeJson(textOf(definition)));
    } catch (const InputError& error) {
        connection.fail(Error::Kind::Damaged, sqlText(error.what()));
    }
}

CardSetPtr CardSetStore::current(GameId game, Edition edition) {
    CardSetPtr set = withKey(CardSet::builtIn(game, edition)->hash());
    if (!set)
        connection_.fail(Error::Kind::Damaged, "the built-in cards are missing");
    return set;
}

CardSetPtr CardSetStore::find(GameId game, const std::string& hash) {
    const std::string& wanted = hash.empty() ? CardSet::builtIn(game)->hash() : hash;
    CardSetPtr set = withKey(wanted);
    if (!set)
        set = shippedSet(game, wanted);
    if (!set)
        set = at(connection_
                     .value("SELECT id FROM card_sets WHERE hash > ? AND hash < ? ORDER BY id",
                            {sqlText(wanted + '-'), sqlText(wanted + '.')})
                     .toLongLong());
    if (!set) {
        const QVariant version = connection_.value(
            "SELECT definition FROM custom_set_versions WHERE hash = ? ORDER BY saved_at DESC",
            {sqlText(wanted)});
        set = version.isValid() ? parsedSet(connection_, version) : nullptr;
    }
    return set && set->game() == game ? set : nullptr;
}

CardSetPtr CardSetStore::at(qint64 row) {
    const QVariant key = connection_.value("SELECT hash FROM card_sets WHERE id = ?", {row});
    return key.isValid() ? withKey(textOf(key)) : nullptr;
}

CardSetPtr CardSetStore::withKey(const std::string& key) {
    if (const auto known = parsed_.find(key); known != parsed_.end())
        return known->second;
    try {
        const std::optional<Json> stored = document(key);
        return stored ? parsed_.emplace(key, CardSet::parse(*stored)).first->second : nullptr;
    } catch (const InputError& error) {
        connection_.fail(Error::Kind::Damaged, sqlText(error.what()));
    }
}

bool CardSetStore::holds(const std::string& key, const CardSet& set) {
    try {
        return document(key) == set.json();
    } catch (const InputError&) {
        return false; // What cannot be read is written afresh.
    }
}

void CardSetStore::put(const CardSet& set) {
    if (!holds(set.hash(), set))
        write(set.hash(), set);
}

void CardSetStore::putBuiltIn() {
    for (const Edition edition : kEditions) {
        for (const CardSetPtr& set : setsOf(edition))
            put(*set);
    }
}

qint64 CardSetStore::write(const std::string& key, const CardSet& set) {
    Json head = set.json();
    head["cards"] = Json::array();

    Transaction transaction(connection_);
    const QVariant row = connection_.value(
        "INSERT INTO card_sets (hash, game, name, definition) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (hash) DO UPDATE SET name = excluded.name, definition = excluded.definition "
        "RETURNING id",
        {sqlText(key), sqlText(nameOf(set.game())), sqlText(set.name()), sqlText(jsonLine(head))});
    connection_.run("DELETE FROM cards WHERE set_id = ?", {row});
    int place = 0;
    for (const Json& card : set.json().value("cards", Json::array())) {
        const CardInfo& info = *set.find(card.at("id").get<std::string>());
        connection_.run("INSERT INTO cards (set_id, place, card_id, number, definition) "
                        "VALUES (?, ?, ?, ?, ?)",
                        {row, place++, sqlText(info.id), info.number, sqlText(jsonLine(card))});
    }
    transaction.commit();
    parsed_.erase(key);
    return row.toLongLong();
}

qint64 CardSetStore::rowOf(const CardSet& set) {
    const auto rowWith = [&](const std::string& key) {
        return connection_.value("SELECT id FROM card_sets WHERE hash = ?", {sqlText(key)});
    };
    const std::string key =
        isShipped(set) ? set.hash() : wordingKey(set.hash(), jsonLine(set.json()));
    if (const QVariant row = rowWith(key); row.isValid())
        return row.toLongLong();
    // Earlier built-in sets lie under their bare hash, as do all the sets of schema 2.
    return holds(set.hash(), set) ? rowWith(set.hash()).toLongLong() : write(key, set);
}

bool CardSetStore::wasPlayed(const std::string& hash, const std::string& document) {
    return connection_
        .value("SELECT 1 FROM card_sets WHERE hash = ?", {sqlText(wordingKey(hash, document))})
        .isValid();
}

std::optional<Json> CardSetStore::document(const std::string& key) {
    const QList<Row> rows = connection_.run(
        "SELECT s.definition, c.definition FROM card_sets s LEFT JOIN cards c ON c.set_id = s.id "
        "WHERE s.hash = ? ORDER BY c.place",
        {sqlText(key)});
    if (rows.isEmpty())
        return std::nullopt;
    Json set = parseLargeJson(textOf(rows.first()[0]));
    if (!set.is_object())
        throw InputError("a card set is not a JSON object");
    Json& cards = set["cards"] = Json::array();
    for (const Row& row : rows) {
        if (!row[1].isNull())
            cards.push_back(parseLargeJson(textOf(row[1])));
    }
    return set;
}

} // namespace rr::db
