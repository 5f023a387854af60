#include "database/deck_store.h"

#include "database/connection.h"
#include "database/custom_set_store.h"
#include "database/deck_edits.h"
#include "database/deck_order.h"
#include "database/set_library.h"
#include "engine/core/unicode.h"
#include "engine/decks/deck_code.h"

#include <QDateTime>

#include <algorithm>

namespace rr::db {
namespace {

constexpr const char* kLatest = "v.id = (SELECT max(id) FROM deck_versions WHERE deck_id = d.id)";

QString nameKey(std::string_view name) {
    return sqlText(name).normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// A longer pause between two edits ends a sitting.
constexpr std::chrono::seconds kLongestPause = std::chrono::hours(1);

QStringList linesOf(const QVariant& column) {
    return column.toString().split('\n', Qt::SkipEmptyParts);
}

template <class Texts>
QString asLines(const Texts& texts) {
    std::string lines;
    for (const std::string& text : texts)
        lines += trimmed(text) + '\n';
    return sqlText(lines);
}

QString asCountedLines(const CardCounts& cards) {
    std::vector<std::string> lines;
    for (const auto& [id, copies] : cards) {
        if (copies > 0)
            lines.push_back(id + ' ' + std::to_string(copies));
    }
    return asLines(lines);
}

/// From the columns in the order that writeLabels has them.
DeckLabels labelsOf(const Row& columns) {
    DeckLabels labels{{}, textOf(columns[1]), columns[2].toBool(), textOf(columns[3])};
    for (const QString& tag : linesOf(columns[0]))
        labels.tags.push_back(tag.toStdString());
    for (const QString& card : linesOf(columns[4]))
        labels.locked.insert(card.toStdString());
    for (const QString& line : linesOf(columns[5]))
        labels.maybe[line.section(' ', 0, -2).toStdString()] = line.section(' ', -1).toInt();
    return labels;
}

void writeLabels(Connection& connection, qint64 id, const DeckLabels& labels) {
    connection.run("UPDATE decks SET tags = ?, notes = ?, favourite = ?, cover = ?, locked = ?, "
                   "maybe = ? WHERE id = ?",
                   {asLines(labels.tags), sqlText(labels.notes), labels.favourite ? 1 : 0,
                    sqlText(labels.cover), asLines(labels.locked), asCountedLines(labels.maybe),
                    id});
}

std::vector<SavedDeck> selectDecks(Connection& connection, const QString& condition,
                                   const QVariantList& values) {
    std::vector<SavedDeck> decks;
    QStringList ids;
    std::map<qint64, std::size_t> places;
    for (const Row& row : connection.run(
             "SELECT d.id, v.id, d.game, d.name, v.saved_at, v.name, v.awaited_set, v.card_set, "
             "d.tags, d.notes, d.favourite, d.cover, d.locked, d.maybe FROM decks d "
             "JOIN deck_versions v ON v.deck_id = d.id WHERE " +
                 condition + " ORDER BY d.game, d.name_key, v.id DESC",
             values)) {
        places[row[1].toLongLong()] = decks.size();
        ids << QString::number(row[1].toLongLong());
        decks.push_back(
            {row[0].toLongLong(), row[1].toLongLong(),
             Deck{gameNamed(textOf(row[2])), textOf(row[3]), {}, row[6].toInt(), textOf(row[7])},
             row[4].toString(), labelsOf(row.sliced(8)), textOf(row[5])});
    }
    // Asked apart, so that a deck's columns are not read again for each card. A version never
    // changes.
    for (const Row& row :
         connection.run("SELECT version_id, card_id, copies FROM deck_cards WHERE version_id IN (" +
                        ids.join(',') + ')'))
        decks[places.at(row[0].toLongLong())].deck.cards[textOf(row[1])] = row[2].toInt();
    return decks;
}

std::string freeName(Connection& connection, qint64 id, const Deck& deck) {
    // A deck of the first edition keeps a name that a later edition has taken.
    const std::vector<BuiltInDeck> builtIn =
        deck.setId.empty() ? builtInDecks(*CardSet::builtIn(deck.game)) : builtInDecks(deck.game);
    const auto isTaken = [&](const std::string& name) {
        const QString key = nameKey(name);
        return std::ranges::any_of(builtIn,
                                   [&](const BuiltInDeck& one) { return one.isCalled(name); }) ||
               connection
                   .value("SELECT 1 FROM decks WHERE name_key = ? AND game = ? AND id <> ? "
                          "AND removed_at IS NULL",
                          {key, sqlText(nameOf(deck.game)), id})
                   .isValid();
    };
    std::string wanted = tidyDeckName(deck.name);
    if (wanted.empty())
        wanted = "Deck";
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        const std::string suffix = " (" + std::to_string(number) + ")";
        name = tidyDeckName(firstCharacters(wanted, kMaxDeckName - std::ssize(suffix))) + suffix;
    }
    return name;
}

void addVersion(Connection& connection, qint64 id, const CardCounts& cards, const Deck& deck) {
    const qint64 version = connection.insert(
        "INSERT INTO deck_versions (deck_id, saved_at, awaited_set, card_set) VALUES (?, ?, ?, ?)",
        {id, timestampNow(), deck.awaitedSet, sqlText(deck.setId)});
    for (const auto& [card, copies] : cards)
        connection.run("INSERT INTO deck_cards (version_id, card_id, copies) VALUES (?, ?, ?)",
                       {version, sqlText(card), copies});
}

} // namespace

std::vector<std::string> tagsIn(std::string_view typed) {
    std::vector<std::string> tags;
    for (const QString& part : sqlText(typed).replace(';', ',').split(',')) {
        const std::string tag = trimmed(part.toStdString());
        if (!tag.empty() && std::ranges::count(tags, tag) == 0)
            tags.push_back(tag);
    }
    return tags;
}

qint64 versionHolding(Connection& connection, const Deck& deck) {
    const std::vector<SavedDeck> found = selectDecks(
        connection,
        QString("d.name_key = ? AND d.game = ? AND d.removed_at IS NULL AND ") + kLatest,
        {nameKey(deck.name), sqlText(nameOf(deck.game))});
    return !found.empty() && found.front().deck.cards == deck.cards ? found.front().version : 0;
}

QString labKey(const CardSet& set, const CardCounts& cards) {
    std::string key = set.hash();
    for (const auto& [id, copies] : cards) {
        if (copies > 0)
            key.append(" ").append(id).append(":").append(std::to_string(copies));
    }
    return sqlText(key);
}

std::vector<CardSetPtr> setsNumbered(std::span<const CustomSet> sets, GameId game, int number) {
    std::vector<CardSetPtr> found;
    for (const CustomSet& custom : sets) {
        if (!custom.key.isEmpty() && custom.set->game() == game &&
            std::ranges::count(custom.names(), number, setNumberOf) > 0)
            found.push_back(custom.set);
    }
    return found;
}

std::vector<SavedDeck> DeckStore::select(const QString& condition, const QVariantList& values) {
    std::vector<SavedDeck> decks = selectDecks(connection_, condition, values);
    std::optional<std::vector<CustomSet>> sets;
    for (SavedDeck& saved : decks) {
        if (saved.deck.awaitedSet == 0)
            continue;
        if (!sets)
            sets = sets_.all();
        const auto fitting = setsNumbered(*sets, saved.deck.game, saved.deck.awaitedSet);
        if (fitting.size() == 1) {
            saved.deck = withCardsOf(*fitting.front(), saved.deck);
            saved.deck.setId = setIdIn(*sets, *fitting.front());
        }
    }
    return decks;
}

std::optional<SavedDeck> DeckStore::latest(qint64 id) {
    std::vector<SavedDeck> found = select(QString("d.id = ? AND ") + kLatest, {id});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

SavedDeck DeckStore::add(const Deck& deck) {
    return update(0, deck);
}

SavedDeck DeckStore::update(qint64 id, const Deck& deck, const std::optional<DeckLabels>& labels) {
    Transaction transaction(connection_);
    SavedDeck saved = write(latest(id), deck, labels);
    transaction.commit();
    return saved;
}

SavedDeck DeckStore::edit(qint64 id, const SavedDeck& before, const SavedDeck& after) {
    Transaction transaction(connection_);
    std::optional<SavedDeck> stored = latest(id);
    const SavedDeck edited = stored ? withEdits(*stored, before, after) : after;
    if (stored && stored->deck.cards != edited.deck.cards && isReplaceable(*stored)) {
        connection_.run("DELETE FROM deck_cards WHERE version_id = ?", {stored->version});
        connection_.run("DELETE FROM deck_versions WHERE id = ?", {stored->version});
        // Edits that lead back to the version before leave no new one.
        if (std::optional<SavedDeck> earlier = latest(id))
            stored = std::move(earlier);
    }
    SavedDeck saved = write(stored, edited.deck, edited.labels);
    transaction.commit();
    // A deck that arrives whole, as a copy or an import, keeps that first version.
    const bool wasBuilt = before.deck.cards != after.deck.cards || after.deck.cards.empty();
    if (wasBuilt && (!stored || saved.version != stored->version))
        lastEdits_[saved.id] = saved.version;
    return saved;
}

bool DeckStore::isReplaceable(const SavedDeck& stored) {
    const auto last = lastEdits_.find(stored.id);
    const std::chrono::seconds pause(
        QDateTime::fromString(stored.savedAt, Qt::ISODate).secsTo(QDateTime::currentDateTimeUtc()));
    return last != lastEdits_.end() && last->second == stored.version &&
           stored.versionName.empty() && (pause < kLongestPause || stored.deck.cards.empty()) &&
           !connection_
                .value("SELECT 1 FROM matches WHERE deck_version0 = ? OR deck_version1 = ?",
                       {stored.version, stored.version})
                .isValid();
}

void DeckStore::nameVersion(qint64 version, std::string_view name) {
    connection_.run("UPDATE deck_versions SET name = ? WHERE id = ?",
                    {sqlText(tidyDeckName(name)), version});
}

SavedDeck DeckStore::replace(const Deck& deck, const DeckLabels& labelsIfNew) {
    Transaction transaction(connection_);
    std::optional<SavedDeck> stored;
    for (SavedDeck& namesake : named(deck.name)) {
        if (namesake.deck.game == deck.game)
            stored = std::move(namesake);
    }
    SavedDeck saved = write(stored, deck, stored ? std::nullopt : std::optional(labelsIfNew));
    transaction.commit();
    return saved;
}

SavedDeck DeckStore::write(const std::optional<SavedDeck>& stored, const Deck& deck,
                           const std::optional<DeckLabels>& labels) {
    CardCounts cards = deck.cards;
    std::erase_if(cards, [](const auto& entry) { return entry.second <= 0; });

    const bool isNew = !stored || stored->deck.game != deck.game;
    qint64 id = isNew ? 0 : stored->id;
    const std::string name = freeName(connection_, id, deck);
    if (isNew)
        id = connection_.insert("INSERT INTO decks (game, name, name_key) VALUES (?, ?, ?)",
                                {sqlText(nameOf(deck.game)), sqlText(name), nameKey(name)});
    else
        connection_.run("UPDATE decks SET name = ?, name_key = ?, removed_at = NULL WHERE id = ?",
                        {sqlText(name), nameKey(name), id});
    if (isNew || stored->deck.cards != cards || stored->deck.awaitedSet != deck.awaitedSet ||
        stored->deck.setId != deck.setId)
        addVersion(connection_, id, cards, deck);
    if (labels)
        writeLabels(connection_, id, *labels);
    return *latest(id);
}

void DeckStore::remove(qint64 id) {
    connection_.run("UPDATE decks SET removed_at = ? WHERE id = ? AND removed_at IS NULL",
                    {timestampNow(), id});
}

std::optional<SavedDeck> DeckStore::restore(qint64 id) {
    const std::optional<SavedDeck> removed = latest(id);
    return removed ? std::optional(update(id, removed->deck)) : std::nullopt;
}

std::vector<SavedDeck> DeckStore::list(std::optional<GameId> game) {
    const QString condition = QString("d.removed_at IS NULL AND ") + kLatest;
    std::vector<SavedDeck> decks =
        game ? select(condition + " AND d.game = ?", {sqlText(nameOf(*game))})
             : select(condition, {});
    const ByDeckName byName;
    std::ranges::stable_sort(decks, std::cref(byName));
    return decks;
}

std::optional<SavedDeck> DeckStore::find(qint64 id) {
    const QVariant live =
        connection_.value("SELECT 1 FROM decks WHERE id = ? AND removed_at IS NULL", {id});
    return live.isValid() ? latest(id) : std::nullopt;
}

std::optional<SavedDeck> DeckStore::findByVersion(qint64 version) {
    return find(connection_.value("SELECT deck_id FROM deck_versions WHERE id = ?", {version})
                    .toLongLong());
}

std::vector<SavedDeck> DeckStore::named(std::string_view name) {
    return select(QString("d.name_key = ? AND d.removed_at IS NULL AND ") + kLatest,
                  {nameKey(tidyDeckName(name))});
}

std::vector<SavedDeck> DeckStore::versions(qint64 id) {
    return select("d.id = ?", {id});
}

void DeckStore::keepLabResult(const CardSet& set, const CardCounts& cards,
                              const LabResult& result) {
    connection_.run("REPLACE INTO lab_results VALUES (?, ?, ?, ?, ?, ?)",
                    {labKey(set, cards), result.score, result.margin, result.games,
                     sqlText(result.player), timestampNow()});
}

std::optional<LabResult> DeckStore::labResult(const CardSet& set, const CardCounts& cards) {
    const QList<Row> rows = connection_.run(
        "SELECT score, margin, games, player, tested_at FROM lab_results WHERE key = ?",
        {labKey(set, cards)});
    if (rows.isEmpty())
        return std::nullopt;
    const Row& row = rows.first();
    return LabResult{row[0].toDouble(), row[1].toDouble(), row[2].toInt(), textOf(row[3]),
                     row[4].toString()};
}

std::map<QString, double> DeckStore::labScores() {
    std::map<QString, double> scores;
    for (const Row& row : connection_.run("SELECT key, score FROM lab_results"))
        scores[row[0].toString()] = row[1].toDouble();
    return scores;
}

} // namespace rr::db
