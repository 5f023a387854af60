#include "database/custom_set_store.h"

#include "database/card_set_store.h"
#include "database/connection.h"
#include "engine/ai/net.h"
#include "engine/core/json.h"
#include "engine/decks/unicode.h"
#include "engine/sets/set_edits.h"

#include <QUuid>

namespace rr::db {
namespace {

/// Null for a net that this release cannot use, so that the set plays on with the shipped one.
std::shared_ptr<const ai::Net> usableNet(const QVariant& bytes) {
    try {
        return bytes.isNull() ? nullptr
                              : std::make_shared<const ai::Net>(
                                    ai::Net::read(bytes.toByteArray().toStdString()));
    } catch (const InputError&) {
        return nullptr;
    }
}

} // namespace

QString CustomSetStore::newKey() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString CustomSetStore::nameKey(const std::string& name) {
    return sqlText(trimmed(name)).normalized(QString::NormalizationForm_C).toCaseFolded();
}

std::string CustomSetStore::freeName(const std::string& name,
                                     const std::function<bool(const std::string&)>& isTaken) {
    const auto isFree = [&](const std::string& candidate) {
        return !isTaken(candidate) && std::ranges::none_of(kGames, [&](GameId game) {
            return nameKey(candidate) == sqlText(nameOf(game));
        });
    };
    const auto cutTo = [&](std::size_t length) {
        return trimmed(firstCharacters(trimmed(name), static_cast<int>(length)));
    };
    std::string candidate = cutTo(sets::kMaxSetName);
    for (int number = 2; !isFree(candidate); ++number) {
        const std::string suffix = ' ' + std::to_string(number);
        candidate = cutTo(sets::kMaxSetName - suffix.size()) + suffix;
    }
    return candidate;
}

std::vector<CustomSet> CustomSetStore::all() {
    return select("TRUE", {});
}

std::optional<CustomSet> CustomSetStore::named(const std::string& name) {
    const std::vector<CustomSet> found = select(
        "name_key = ?", {nameKey(std::string(firstCharacters(trimmed(name), sets::kMaxSetName)))});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<CustomSet> CustomSetStore::select(const QString& condition,
                                              const QVariantList& values) {
    std::vector<CustomSet> found;
    // With max(), SQLite takes the other columns from the row that has the maximum.
    for (const Row& row : connection_.run(
             "SELECT key, definition, origin, max(version), net, net_hash FROM custom_sets "
             "JOIN custom_set_versions ON set_key = key WHERE removed_at IS NULL AND " +
                 condition + " GROUP BY key ORDER BY name_key",
             values)) {
        const CardSetPtr set = parsed(row[1]);
        found.push_back({row[0].toString(), set,
                         row[2].isNull() ? CardSet::builtIn(set->game()) : parsed(row[2]),
                         row[3].toInt(), usableNet(row[4]), textOf(row[5])});
    }
    return found;
}

std::vector<SetVersion> CustomSetStore::versions(const QString& key, int most) {
    std::vector<SetVersion> found;
    for (const Row& row :
         connection_.run("SELECT version, saved_at, definition FROM custom_set_versions "
                         "WHERE set_key = ? ORDER BY version DESC LIMIT ?",
                         {key, most}))
        found.push_back({row[0].toInt(),
                         QDateTime::fromString(row[1].toString(), Qt::ISODateWithMs),
                         parsed(row[2])});
    return found;
}

CustomSet CustomSetStore::save(CustomSet custom) {
    const GameId game = custom.set->game();
    const CardSet& builtIn = *CardSet::builtIn(game);
    // Matches find their cards by hash. One that plays as the built-in set must not reword that.
    if (custom.set->hash() != builtIn.hash())
        sets_.put(*custom.set);

    Transaction transaction(connection_);
    const std::string name = freeName(custom.set->name(), [&](const std::string& candidate) {
        return connection_
            .value("SELECT 1 FROM custom_sets WHERE name_key = ? AND key != ? "
                   "AND removed_at IS NULL",
                   {nameKey(candidate), custom.key})
            .isValid();
    });
    if (name != custom.set->name())
        custom.set = sets::renamed(*custom.set, name);
    const bool fromBuiltIn = custom.origin->json() == builtIn.json();
    connection_.run(
        "INSERT INTO custom_sets (key, game, name_key, origin) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (key) DO UPDATE SET name_key = excluded.name_key, removed_at = NULL",
        {custom.key, sqlText(nameOf(game)), nameKey(name),
         fromBuiltIn ? QVariant() : sqlText(jsonLine(custom.origin->json()))});

    const QString definition = sqlText(jsonLine(custom.set->json()));
    const Row latest = connection_
                           .run("SELECT max(version), definition FROM custom_set_versions "
                                "WHERE set_key = ?",
                                {custom.key})
                           .first();
    custom.version = latest[0].toInt();
    if (latest[1].toString() != definition)
        connection_.run("INSERT INTO custom_set_versions (set_key, version, saved_at, definition) "
                        "VALUES (?, ?, ?, ?)",
                        {custom.key, ++custom.version, timestampNow(), definition});
    transaction.commit();
    return custom;
}

void CustomSetStore::remove(const QString& key) {
    connection_.run("UPDATE custom_sets SET removed_at = ? WHERE key = ?", {timestampNow(), key});
}

void CustomSetStore::keepNet(const QString& key, const ai::Net* net, const std::string& hash) {
    connection_.run("UPDATE custom_sets SET net = ?, net_hash = ? WHERE key = ?",
                    {net != nullptr ? QByteArray::fromStdString(net->write()) : QVariant(),
                     sqlText(hash), key});
}

sets::Pictures CustomSetStore::pictures() {
    sets::Pictures pictures;
    for (const Row& row : connection_.run("SELECT art, bytes FROM pictures"))
        pictures[textOf(row[0])] = row[1].toByteArray().toStdString();
    return pictures;
}

void CustomSetStore::keepPictures(const sets::Pictures& pictures) {
    Transaction transaction(connection_);
    for (const auto& [art, bytes] : pictures)
        connection_.run("INSERT OR IGNORE INTO pictures (art, bytes) VALUES (?, ?)",
                        {sqlText(art), QByteArray::fromStdString(bytes)});
    transaction.commit();
}

CardSetPtr CustomSetStore::parsed(const QVariant& definition) {
    try {
        return CardSet::parse(parseJson(textOf(definition)));
    } catch (const InputError& error) {
        connection_.fail(Error::Kind::Damaged, sqlText(error.what()));
    }
}

} // namespace rr::db
