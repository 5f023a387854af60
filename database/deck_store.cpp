#include "database/deck_store.h"

#include "database/connection.h"
#include "engine/decks/unicode.h"

#include <algorithm>

namespace rr::db {
namespace {

constexpr const char* kLatest = "v.id = (SELECT max(id) FROM deck_versions WHERE deck_id = d.id)";

QString nameKey(std::string_view name) {
    return sqlText(name).normalized(QString::NormalizationForm_C).toCaseFolded();
}

DeckLabels labelsOf(const QVariant& tags, const QVariant& notes) {
    DeckLabels labels{{}, textOf(notes)};
    for (const QString& tag : tags.toString().split('\n', Qt::SkipEmptyParts))
        labels.tags.push_back(tag.toStdString());
    return labels;
}

void writeLabels(Connection& connection, qint64 id, const DeckLabels& labels) {
    std::string tags;
    for (const std::string& tag : labels.tags)
        tags += trimmed(tag) + '\n';
    connection.run("UPDATE decks SET tags = ?, notes = ? WHERE id = ?",
                   {sqlText(tags), sqlText(labels.notes), id});
}

std::vector<SavedDeck> selectDecks(Connection& connection, const QString& condition,
                                   const QVariantList& values) {
    std::vector<SavedDeck> decks;
    QStringList ids;
    std::map<qint64, std::size_t> places;
    for (const Row& row : connection.run(
             "SELECT d.id, v.id, d.game, d.name, v.saved_at, d.tags, d.notes FROM decks d "
             "JOIN deck_versions v ON v.deck_id = d.id WHERE " +
                 condition + " ORDER BY d.game, d.name_key, v.id DESC",
             values)) {
        places[row[1].toLongLong()] = decks.size();
        ids << QString::number(row[1].toLongLong());
        decks.push_back({row[0].toLongLong(), row[1].toLongLong(),
                         Deck{gameNamed(textOf(row[2])), textOf(row[3]), {}}, row[4].toString(),
                         labelsOf(row[5], row[6])});
    }
    // Asked apart, so that a deck's columns are not read again for each card. A version never
    // changes.
    for (const Row& row :
         connection.run("SELECT version_id, card_id, copies FROM deck_cards WHERE version_id IN (" +
                        ids.join(',') + ')'))
        decks[places.at(row[0].toLongLong())].deck.cards[textOf(row[1])] = row[2].toInt();
    return decks;
}

/// Removed or not.
std::optional<SavedDeck> latestOf(Connection& connection, qint64 id) {
    std::vector<SavedDeck> found =
        selectDecks(connection, QString("d.id = ? AND ") + kLatest, {id});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::string freeName(Connection& connection, qint64 id, const Deck& deck) {
    const std::vector<BuiltInDeck> builtIn = builtInDecks(*CardSet::builtIn(deck.game));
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

void addVersion(Connection& connection, qint64 id, const CardCounts& cards) {
    const qint64 version = connection.insert(
        "INSERT INTO deck_versions (deck_id, saved_at) VALUES (?, ?)", {id, timestampNow()});
    for (const auto& [card, copies] : cards)
        connection.run("INSERT INTO deck_cards (version_id, card_id, copies) VALUES (?, ?, ?)",
                       {version, sqlText(card), copies});
}

} // namespace

SavedDeck DeckStore::add(const Deck& deck) {
    return update(0, deck);
}

SavedDeck DeckStore::update(qint64 id, const Deck& deck, const std::optional<DeckLabels>& labels) {
    CardCounts cards = deck.cards;
    std::erase_if(cards, [](const auto& entry) { return entry.second <= 0; });

    Transaction transaction(connection_);
    const std::optional<SavedDeck> before = latestOf(connection_, id);
    const bool isNew = !before || before->deck.game != deck.game;
    const std::string name = freeName(connection_, isNew ? 0 : id, deck);
    if (isNew)
        id = connection_.insert("INSERT INTO decks (game, name, name_key) VALUES (?, ?, ?)",
                                {sqlText(nameOf(deck.game)), sqlText(name), nameKey(name)});
    else
        connection_.run("UPDATE decks SET name = ?, name_key = ?, removed_at = NULL WHERE id = ?",
                        {sqlText(name), nameKey(name), id});
    if (isNew || before->deck.cards != cards)
        addVersion(connection_, id, cards);
    if (labels)
        writeLabels(connection_, id, *labels);
    SavedDeck saved = *latestOf(connection_, id);
    transaction.commit();
    return saved;
}

void DeckStore::remove(qint64 id) {
    connection_.run("UPDATE decks SET removed_at = ? WHERE id = ? AND removed_at IS NULL",
                    {timestampNow(), id});
}

std::optional<SavedDeck> DeckStore::restore(qint64 id) {
    const std::optional<SavedDeck> removed = latestOf(connection_, id);
    return removed ? std::optional(update(id, removed->deck)) : std::nullopt;
}

std::vector<SavedDeck> DeckStore::list(std::optional<GameId> game) {
    const QString condition = QString("d.removed_at IS NULL AND ") + kLatest;
    return game ? selectDecks(connection_, condition + " AND d.game = ?", {sqlText(nameOf(*game))})
                : selectDecks(connection_, condition, {});
}

std::optional<SavedDeck> DeckStore::find(qint64 id) {
    const QVariant live =
        connection_.value("SELECT 1 FROM decks WHERE id = ? AND removed_at IS NULL", {id});
    return live.isValid() ? latestOf(connection_, id) : std::nullopt;
}

std::vector<SavedDeck> DeckStore::named(std::string_view name) {
    return selectDecks(connection_,
                       QString("d.name_key = ? AND d.removed_at IS NULL AND ") + kLatest,
                       {nameKey(tidyDeckName(name))});
}

std::vector<SavedDeck> DeckStore::versions(qint64 id) {
    return selectDecks(connection_, "d.id = ?", {id});
}

} // namespace rr::db
