#include "database/match_filter.h"

#include "database/connection.h"
#include "engine/core/unicode.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rr::db {
namespace {

constexpr int kMostSearchWords = 12;

QString searchForm(const QString& text) {
    return sqlText(folded(text.toStdString()));
}

/// SQLite cannot fold accents, so the words are matched here, against the few distinct labels.
void addSearch(Condition& condition, Connection& connection, const MatchFilter& filter) {
    const QString typed = filter.search.trimmed();
    if (typed.isEmpty())
        return;
    std::map<QString, QString> labels;
    for (const Row& row : connection.run("SELECT label FROM match_labels")) {
        const QString label = row[0].toString();
        const auto alias = filter.aliases.find(label);
        const QString shown = alias == filter.aliases.end() ? label : alias->second;
        labels[label] = searchForm(shown) + ' ' + shown;
    }
    // A deck is also found by the name that it has now.
    std::map<qint64, QString> decks;
    for (const Row& row : connection.run("SELECT id, name FROM decks"))
        decks[row[0].toLongLong()] = searchForm(row[1].toString()) + ' ' + row[1].toString();
    // A name made only of signs or emoji folds to nothing, and is then looked for as typed.
    const QString words = searchForm(typed).isEmpty() ? typed : searchForm(typed);
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts).mid(0, kMostSearchWords)) {
        QJsonArray found;
        for (const auto& [label, text] : labels) {
            if (text.contains(word))
                found.append(label);
        }
        QJsonArray ids;
        for (const auto& [id, text] : decks) {
            if (text.contains(word))
                ids.append(id);
        }
        QStringList places;
        const auto lookIn = [&](const char* column, const QJsonArray& values) {
            places << QString("+%1 IN (SELECT value FROM json_each(?))").arg(column);
            condition.values << QString(QJsonDocument(values).toJson(QJsonDocument::Compact));
        };
        for (const char* column : {"deck", "foe_deck", "foe", "name", "game"})
            lookIn(column, found);
        for (const char* column : {"deck_key", "foe_deck_key"})
            lookIn(column, ids);
        condition.sql += " AND (" + places.join(" OR ") + ")";
    }
}

} // namespace

QString columnOf(Facet facet) {
    constexpr std::array kColumns{"game", "deck_key", "version", "foe_deck_key", "foe", "seat"};
    return kColumns[static_cast<int>(facet)];
}

Condition conditionFor(Connection& connection, const MatchFilter& filter) {
    Condition condition{"1", {}};
    const auto require = [&](const QString& test, const QVariant& value) {
        condition.sql += " AND " + test + " ?";
        condition.values << value;
    };
    if (filter.game)
        require("game =", sqlText(nameOf(*filter.game)));
    if (filter.finished)
        require(*filter.finished ? "outcome <" : "outcome =",
                static_cast<int>(Outcome::Unfinished));
    if (filter.kind)
        require("kind =", static_cast<int>(*filter.kind));
    if (filter.outcome)
        require("outcome =", static_cast<int>(*filter.outcome));
    if (filter.sinceDay > 0)
        require("day >=", filter.sinceDay);
    for (const auto& [facet, value] : filter.facets)
        require(columnOf(facet) + " =", value.toString().isEmpty() ? QVariant("") : value);
    addSearch(condition, connection, filter);
    return condition;
}

} // namespace rr::db
