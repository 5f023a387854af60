#include "database/custom_set_store.h"

#include "database/card_set_store.h"
#include "database/connection.h"
#include "database/set_library.h"
#include "engine/ai/net.h"
#include "engine/cards/set_edits.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/match/editions.h"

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

void rememberStoredNames(CustomSet& custom, const QVariant& list) {
    for (const Json& name : Json::parse(textOf(list), nullptr, false)) {
        if (name.is_string())
            custom.rememberName(name.get<std::string>());
    }
}

std::string pictureIn(Connection& connection, const std::string& art) {
    return connection.value("SELECT bytes FROM pictures WHERE art = ?", {sqlText(art)})
        .toByteArray()
        .toStdString();
}

} // namespace

QString CustomSet::id() const {
    return key.isEmpty() ? QString::fromStdString(setIdOf(basisOf(*set))) : key;
}

void CustomSet::rememberName(const std::string& name) {
    if (!name.empty() && name != set->name() && std::ranges::count(formerNames, name) == 0)
        formerNames.push_back(name);
}

QString CustomSetStore::newKey() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString CustomSetStore::nameKey(const std::string& name) {
    return sqlText(trimmed(name)).normalized(QString::NormalizationForm_C).toCaseFolded();
}

std::string CustomSetStore::freeName(const std::string& name,
                                     const std::function<bool(const std::string&)>& isTaken) {
    const auto isFree = [&](const std::string& candidate) {
        return !isTaken(candidate) && !builtInSetNamed(candidate);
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
    const QString whole = nameKey(name);
    const QString cut = nameKey(trimmed(firstCharacters(trimmed(name), sets::kMaxSetName)));
    QString key;
    for (const Row& row : connection_.run(
             "SELECT key, name_key, wanted_name FROM custom_sets WHERE removed_at IS NULL")) {
        // A name that was too long stands for the set that wanted it, and for no other.
        const QString wanted = nameKey(textOf(row[2]));
        if (whole != cut && wanted == whole) {
            key = row[0].toString();
            break;
        }
        if (row[1].toString() == cut && (whole == cut || wanted.isEmpty()))
            key = row[0].toString();
    }
    const std::vector<CustomSet> found = select("key = ?", {key});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<CustomSet> CustomSetStore::select(const QString& condition,
                                              const QVariantList& values) {
    std::vector<CustomSet> found;
    for (const Row& row : connection_.run(
             "SELECT key, definition, origin, version, net, net_hash, former_names, wanted_name, "
             "source FROM custom_sets JOIN custom_set_versions ON set_key = key AND version = "
             "(SELECT max(version) FROM custom_set_versions WHERE set_key = key) "
             "WHERE removed_at IS NULL AND " +
                 condition + " ORDER BY name_key",
             values)) {
        const CardSetPtr set = parsedSet(connection_, row[1]);
        CustomSet custom{row[0].toString(),
                         set,
                         row[2].isNull() ? CardSet::builtIn(set->game())
                                         : parsedSet(connection_, row[2]),
                         row[3].toInt(),
                         usableNet(row[4]),
                         textOf(row[5]),
                         {},
                         textOf(row[7]),
                         row[8].toString()};
        rememberStoredNames(custom, row[6]);
        found.push_back(std::move(custom));
    }
    return found;
}

std::vector<SetVersion> CustomSetStore::versions(const QString& key, int most) {
    std::vector<SetVersion> found;
    for (const Row& row : connection_.run(
             "SELECT version, saved_at, iif(json_valid(definition), json_array_length(definition, "
             "'$.cards'), 0), title FROM custom_set_versions WHERE set_key = ? "
             "ORDER BY version DESC LIMIT ?",
             {key, most}))
        found.push_back({row[0].toInt(),
                         QDateTime::fromString(row[1].toString(), Qt::ISODateWithMs),
                         row[2].toInt(), textOf(row[3])});
    return found;
}

CardSetPtr CustomSetStore::version(const QString& key, int number) {
    const QVariant definition = connection_.value(
        "SELECT definition FROM custom_set_versions WHERE set_key = ? AND version = ?",
        {key, number});
    return definition.isValid() ? parsedSet(connection_, definition) : nullptr;
}

void CustomSetStore::nameVersion(const QString& key, int number, const std::string& title) {
    connection_.run(
        "UPDATE custom_set_versions SET title = ?, sitting = NULL WHERE set_key = ? AND version = "
        "?",
        {sqlText(trimmed(firstCharacters(trimmed(title), sets::kMaxSetName))), key, number});
}

CustomSet CustomSetStore::save(CustomSet custom, const QString& sitting) {
    Transaction transaction(connection_);
    // A set that comes back after it was removed starts afresh.
    if (connection_
            .value("SELECT 1 FROM custom_sets WHERE key = ? AND removed_at IS NOT NULL",
                   {custom.key})
            .isValid()) {
        connection_.run("DELETE FROM custom_set_versions WHERE set_key = ?", {custom.key});
        connection_.run("DELETE FROM custom_sets WHERE key = ?", {custom.key});
    }
    saveHeading(custom);
    custom.version = saveVersion(custom, sitting);
    transaction.commit();
    return custom;
}

void CustomSetStore::saveHeading(CustomSet& custom) {
    const std::string name = freeName(custom.set->name(), [&](const std::string& candidate) {
        return connection_
            .value("SELECT 1 FROM custom_sets WHERE name_key = ? AND key != ? "
                   "AND removed_at IS NULL",
                   {nameKey(candidate), custom.key})
            .isValid();
    });
    if (name != custom.set->name())
        custom.set = sets::renamed(*custom.set, name);
    rememberStoredNames(
        custom,
        connection_.value("SELECT former_names FROM custom_sets WHERE key = ?", {custom.key}));

    const GameId game = custom.set->game();
    const bool fromBuiltIn = custom.origin->json() == CardSet::builtIn(game)->json();
    const QVariantList names{nameKey(name), sqlText(jsonLine(custom.names())),
                             sqlText(custom.wantedName), custom.key};
    // The origin is as large as the set, so it is written only once.
    if (!connection_
             .value("UPDATE custom_sets SET name_key = ?, former_names = ?, wanted_name = ? "
                    "WHERE key = ? RETURNING 1",
                    names)
             .isValid())
        connection_.run(
            "INSERT INTO custom_sets (name_key, former_names, wanted_name, key, game, source, "
            "origin) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            names +
                QVariantList{sqlText(nameOf(game)), sqlText(custom.source.toStdString()),
                             fromBuiltIn ? QVariant() : sqlText(jsonLine(custom.origin->json()))});
}

int CustomSetStore::saveVersion(const CustomSet& custom, const QString& sitting) {
    const std::string definition = jsonLine(custom.set->json());
    const QList<Row> rows = connection_.run(
        "SELECT version, definition, sitting, hash FROM custom_set_versions WHERE set_key = ? "
        "ORDER BY version DESC LIMIT 1",
        {custom.key});
    int version = 1;
    if (!rows.isEmpty()) {
        const Row& latest = rows.first();
        const std::string stored = textOf(latest[1]);
        if (stored == definition)
            return latest[0].toInt();
        const bool rewrites = !sitting.isEmpty() && latest[2].toString() == sitting &&
                              !sets_.wasPlayed(textOf(latest[3]), stored);
        version = latest[0].toInt() + (rewrites ? 0 : 1);
    }
    connection_.run(
        "REPLACE INTO custom_set_versions (set_key, version, saved_at, definition, hash, sitting) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        {custom.key, version, timestampNow(), sqlText(definition), sqlText(custom.set->hash()),
         sitting});
    return version;
}

void CustomSetStore::remove(const QString& key) {
    connection_.run("UPDATE custom_sets SET removed_at = ? WHERE key = ?", {timestampNow(), key});
}

void CustomSetStore::keepNet(const QString& key, const ai::Net* net, const std::string& hash) {
    connection_.run("UPDATE custom_sets SET net = ?, net_hash = ? WHERE key = ?",
                    {net != nullptr ? QByteArray::fromStdString(net->write()) : QVariant(),
                     sqlText(hash), key});
}

std::string CustomSetStore::report(const QString& key, const std::string& hash) {
    return textOf(connection_.value("SELECT report FROM balance_reports WHERE key = ?",
                                    {key + sqlText(hash)}));
}

void CustomSetStore::keepReport(const QString& key, const std::string& hash,
                                const std::string& report) {
    connection_.run("REPLACE INTO balance_reports (key, set_key, report) VALUES (?, ?, ?)",
                    {key + sqlText(hash), key.isEmpty() ? QVariant() : key, sqlText(report)});
}

sets::Pictures CustomSetStore::picturesOf(const CardSet& set) {
    sets::Pictures pictures;
    for (const CardInfo& card : set.cards()) {
        if (pictures.contains(card.art))
            continue;
        if (std::string bytes = pictureIn(connection_, card.art); !bytes.empty())
            pictures[card.art] = std::move(bytes);
    }
    return pictures;
}

std::function<std::string(const std::string&)> CustomSetStore::pictureReader() {
    // No other connection can reach a database that is held in memory.
    if (connection_.path() == Connection::kInMemory) {
        return [held = std::make_shared<const sets::Pictures>(pictures())](const std::string& art) {
            const auto found = held->find(art);
            return found == held->end() ? std::string() : found->second;
        };
    }
    return [path = connection_.path()](const std::string& art) {
        try {
            Connection file(path, Connection::Access::ReadOnly);
            return pictureIn(file, art);
        } catch (const Error&) {
            return std::string();
        }
    };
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

} // namespace rr::db
