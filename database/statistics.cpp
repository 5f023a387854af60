#include "database/connection.h"
#include "database/learning_store.h"
#include "database/match_store.h"
#include "engine/match/legality.h"
#include "engine/match/match.h"

namespace rr::db {
namespace {

constexpr int kMostStretches = 12;
constexpr int kShortestStretch = 5;

/// A record that cannot be read tells nothing, and must not hide the others.
std::optional<SavedMatch> peekIfReadable(MatchStore& matches, qint64 id) {
    try {
        return matches.peek(id);
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Other)
            throw;
        return std::nullopt;
    }
}

Condition finishedAmong(Connection& connection, MatchFilter filter) {
    filter.finished = true;
    return conditionFor(connection, filter);
}

Outcome outcomeOf(const QVariant& value) {
    return static_cast<Outcome>(value.toInt());
}

bool isDeckId(const QVariant& deckKey) {
    return deckKey.typeId() != QMetaType::QString;
}

void nameDeck(Connection& connection, Slice& slice, const QVariant& deckKey) {
    slice.deck = deckKey.toString();
    if (!isDeckId(deckKey))
        return;
    for (const Row& deck :
         connection.run("SELECT name, removed_at NOTNULL FROM decks WHERE id = ?", {deckKey})) {
        slice.deck = deck[0].toString();
        slice.deckRemoved = deck[1].toBool();
    }
}

void nameVersion(Connection& connection, Slice& slice) {
    for (const Row& version : connection.run(
             "SELECT name, (SELECT count(*) FROM deck_versions WHERE deck_id = v.deck_id AND "
             "id <= v.id) FROM deck_versions v WHERE id = ?",
             {slice.value})) {
        slice.versionName = version[0].toString();
        slice.version = version[1].toInt();
    }
}

/// The ids of the cards that `seat` held, drew and played.
std::array<std::set<std::string>, 3> cardsOf(const SavedMatch& saved, Seat seat) {
    std::array<std::set<std::string>, 3> cards;
    auto& [held, drawn, played] = cards;
    Match match = Match::start(saved.set, saved.record);
    const PlayerView start = match.view(seat);
    const auto addAll = [&](const CardBag& bag, std::set<std::string>& ids) {
        bag.kinds().forEach([&](CardIndex card) { ids.insert(start.card(card).id); });
    };
    addAll(start.piles(seat).hand, drawn);
    addAll(start.piles(seat).unseen, held);
    addAll(start.piles(seat).hand, held);
    for (const std::string& move : saved.record.moves) {
        MoveReport report;
        match.play(move, &report);
        for (const Event& event : report.events) {
            if (event.player == seat && event.type == EventType::Drew)
                drawn.insert(start.card(event.card).id);
            if (event.player == seat && event.type == EventType::Played)
                played.insert(start.card(event.card).id);
        }
    }
    return cards;
}

} // namespace

void Tally::add(Outcome outcome, int count) {
    (outcome == Outcome::Won ? wins : outcome == Outcome::Drawn ? draws : losses) += count;
}

Totals LearningStore::totals(const MatchFilter& filter) {
    const Condition where = conditionFor(connection_, filter);
    Totals totals;
    for (const Row& row : connection_.run("SELECT kind, outcome, count(*) FROM match_facts WHERE " +
                                              where.sql + " GROUP BY kind, outcome",
                                          where.values)) {
        const int count = row[2].toInt();
        totals.all += count;
        if (outcomeOf(row[1]) == Outcome::Unfinished)
            totals.unfinished += count;
        else
            totals.finished.at(row[0].toInt()).add(outcomeOf(row[1]), count);
    }
    return totals;
}

std::vector<Slice> LearningStore::breakdown(const MatchFilter& filter, Facet facet) {
    const Condition where = finishedAmong(connection_, filter);
    // The inner grouping follows the index, which leaves few rows to sort.
    const QStringList indexed{"kind",    "outcome",      "game", "deck_key",
                              "version", "foe_deck_key", "foe"};
    const QString column = columnOf(facet);
    const QString inner = facet == Facet::Seat
                              ? "kind, outcome, seat"
                              : indexed.first(indexed.indexOf(column) + 1).join(", ");
    const QString keys = QString("%1, %2, %3")
                             .arg(facet == Facet::Seat ? "NULL" : "game", column,
                                  facet == Facet::Version ? "deck_key" : "''");
    std::vector<Slice> slices;
    for (const Row& row : connection_.run(
             QString("SELECT %1, sum(n * (outcome = 2)), sum(n * (outcome = 1)), "
                     "sum(n * (outcome = 0)) FROM (SELECT %2, count(*) AS n FROM match_facts "
                     "WHERE %3 GROUP BY %2) GROUP BY 1, 2, 3 ORDER BY sum(n) DESC, 1, 3, 2")
                 .arg(keys, inner, where.sql),
             where.values)) {
        Slice& slice = slices.emplace_back();
        if (!row[0].isNull())
            slice.game = gameNamed(textOf(row[0]));
        slice.value = row[1];
        slice.tally = {row[3].toInt(), row[4].toInt(), row[5].toInt()};
        if (facet == Facet::Deck || facet == Facet::FoeDeck || facet == Facet::Version)
            nameDeck(connection_, slice, facet == Facet::Version ? row[2] : row[1]);
        if (facet == Facet::Version)
            nameVersion(connection_, slice);
    }
    return slices;
}

DeckRecords LearningStore::deckRecords() {
    DeckRecords records;
    for (const Row& row : connection_.run(
             "SELECT game, deck_key, version, outcome, count(*) FROM match_facts "
             "WHERE kind IN (?, ?) AND outcome < ? GROUP BY kind, outcome, game, deck_key, version",
             {static_cast<int>(MatchKind::Solo), static_cast<int>(MatchKind::Assisted),
              static_cast<int>(Outcome::Unfinished)})) {
        const auto count = [&](Tally& tally) { tally.add(outcomeOf(row[3]), row[4].toInt()); };
        if (isDeckId(row[1])) {
            count(records.byDeck[row[1].toLongLong()]);
            count(records.byVersion[row[2].toLongLong()]);
        } else {
            count(records.byName[{gameNamed(textOf(row[0])), textOf(row[1])}]);
        }
    }
    return records;
}

std::vector<Stretch> LearningStore::trend(const MatchFilter& filter) {
    const Condition where = finishedAmong(connection_, filter);
    const QList<Row> rows = connection_.run(
        QString("SELECT outcome, day FROM (SELECT * FROM match_facts "
                "INDEXED BY match_facts_by_date WHERE %1 "
                "ORDER BY played_at DESC, match_id DESC LIMIT %2) ORDER BY played_at, match_id")
            .arg(where.sql, QString::number(kLatestMatches)),
        where.values);
    if (rows.isEmpty())
        return {};
    std::vector<Stretch> stretches(
        std::clamp<qsizetype>(rows.size() / kShortestStretch, 1, kMostStretches));
    for (qsizetype index = 0; index < rows.size(); ++index) {
        Stretch& stretch = stretches[index * std::ssize(stretches) / rows.size()];
        stretch.tally.add(outcomeOf(rows[index][0]));
        stretch.lastDay = rows[index][1].toLongLong();
    }
    return stretches;
}

QVariantList LearningStore::readCards(qint64 match, Seat seat) {
    std::array<std::set<std::string>, 3> cards;
    try {
        if (const std::optional<SavedMatch> saved = peekIfReadable(matches_, match))
            cards = cardsOf(*saved, seat);
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // A record that does not replay tells nothing about cards, and must not hide the others.
    }
    QVariantList lists;
    for (const std::set<std::string>& ids : cards) {
        std::string text;
        for (const std::string& id : ids)
            text += id + ' ';
        lists << sqlText(text);
    }
    return lists;
}

CardRecords LearningStore::cardRecords(const MatchFilter& filter, int mostReplays) {
    const Condition where = finishedAmong(connection_, filter);
    CardRecords records;
    QList<Row> fresh;
    for (const Row& row :
         connection_.run(QString("SELECT match_id, game, seat, outcome, held, drawn, played "
                                 "FROM match_facts INDEXED BY match_facts_by_date "
                                 "LEFT JOIN match_cards USING (match_id) WHERE %1 "
                                 "ORDER BY played_at DESC, match_id DESC LIMIT %2")
                             .arg(where.sql, QString::number(kLatestMatches)),
                         where.values)) {
        QVariantList lists = row.sliced(4);
        if (row[4].isNull()) {
            if (fresh.size() == mostReplays) {
                ++records.unread;
                continue;
            }
            lists = readCards(row[0].toLongLong(), row[2].toInt());
            fresh << lists + Row{row[0]};
        }
        ++records.matches;
        const GameId game = gameNamed(textOf(row[1]));
        for (const auto part : {&CardRecord::held, &CardRecord::drawn, &CardRecord::played}) {
            for (const QString& id : lists.takeFirst().toString().split(' ', Qt::SkipEmptyParts))
                (records.cards[{game, id.toStdString()}].*part).add(outcomeOf(row[3]));
        }
    }
    if (!fresh.isEmpty()) {
        Transaction transaction(connection_);
        for (const Row& row : fresh)
            connection_.run("REPLACE INTO match_cards SELECT id, ?, ?, ? FROM matches WHERE id = ?",
                            row);
        transaction.commit();
    }
    return records;
}

LeaderRecords LearningStore::leaderRecords(const MatchFilter& filter) {
    const Condition where = finishedAmong(connection_, filter);
    LeaderRecords records;
    for (const Row& row : connection_.run(QString("SELECT match_id, seat, outcome FROM match_facts "
                                                  "INDEXED BY match_facts_by_date WHERE %1 "
                                                  "ORDER BY played_at DESC, match_id DESC LIMIT %2")
                                              .arg(where.sql, QString::number(kLatestMatches)),
                                          where.values)) {
        const std::optional<SavedMatch> saved = peekIfReadable(matches_, row[0].toLongLong());
        if (!saved || !saved->record.decks)
            continue;
        const std::array<CardIds, 2>& decks = *saved->record.decks;
        for (const Seat seat : {0, 1}) {
            const CardInfo* leader = leaderOf(*saved->set, countCards(decks[seat]));
            if (leader == nullptr)
                continue;
            LeaderRecord& record =
                records.try_emplace({saved->record.game, leader->id}, LeaderRecord{saved->set})
                    .first->second;
            (seat == row[1].toInt() ? record.with : record.against).add(outcomeOf(row[2]));
        }
    }
    return records;
}

std::map<std::string, CardRecord> LearningStore::cardRecords(GameId game) {
    std::map<std::string, CardRecord> byId;
    for (const auto& [card, record] :
         cardRecords({.game = game, .kind = MatchKind::Solo}, kLatestMatches).cards)
        byId[card.second] = record;
    return byId;
}

} // namespace rr::db
