#include "app/history/history_filter.h"

#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/builder/deck_facts.h"
#include "app/history/match_line.h"
#include "engine/ai/player.h"

namespace rr::app {
namespace {

std::map<QString, QString> shownNames(const QString& you) {
    std::map<QString, QString> names{{"human", you}};
    for (const ai::Level level : ai::kLevels)
        names[qt(nameOf(level))] = MatchLine::whoIs(qt(nameOf(level)));
    for (const GameId game : kGames) {
        for (const BuiltInDeck& builtIn : builtInDecks(*CardSet::builtIn(game)))
            names[qt(builtIn.deck.name)] += ' ' + DeckFacts::titleOf(game, builtIn.deck.name);
    }
    return names;
}

} // namespace

HistoryFilter::HistoryFilter(QObject* parent) : QObject(parent) {
    connect(&Settings::instance(), &Settings::languageChanged, this, &HistoryFilter::changed);
}

db::MatchFilter HistoryFilter::filter() const {
    db::MatchFilter filter{.search = search_};
    filter.game = Game::chosen(game_);
    if (kind_ >= 0)
        filter.kind = static_cast<db::MatchKind>(kind_);
    if (outcome_ >= 0)
        filter.outcome = static_cast<db::Outcome>(outcome_);
    if (days_ > 0)
        filter.sinceDay = QDateTime::currentDateTimeUtc().date().toJulianDay() - days_ + 1;
    if (!search_.isEmpty())
        filter.aliases = shownNames(tr("You"));
    for (const auto& [facet, row] : picks_) {
        filter.facets[facet] = row["value"];
        if (facet == db::Facet::Version)
            filter.facets[db::Facet::Deck] = row["deck"];
    }
    return filter;
}

QVariantList HistoryFilter::picks() const {
    QVariantList list;
    for (const auto& [facet, row] : picks_) {
        const QString name = row["name"].toString();
        list << QVariantMap{{"facet", static_cast<int>(facet)},
                            {"text", facet == db::Facet::FoeDeck || facet == db::Facet::Foe
                                         ? tr("Against %1").arg(name)
                                         : name}};
    }
    return list;
}

QVariantList HistoryFilter::picked() const {
    QVariantList rows;
    for (const auto& [facet, row] : picks_)
        rows << row;
    return rows;
}

void HistoryFilter::setPicked(const QVariantList& rows) {
    if (rows == picked())
        return;
    picks_.clear();
    for (const QVariant& row : rows)
        picks_[static_cast<db::Facet>(row.toMap()["facet"].toInt())] = row.toMap();
    emit changed();
}

bool HistoryFilter::isNarrowed() const {
    return kind_ >= 0 || outcome_ >= 0 || days_ > 0 || !search_.isEmpty() || !picks_.empty();
}

void HistoryFilter::pick(const QVariantMap& row) {
    const auto facet = static_cast<db::Facet>(row["facet"].toInt());
    if (facet != db::Facet::Game)
        picks_[facet] = row;
    if (row["game"].toInt() != Game::None)
        game_ = row["game"].value<Game::Id>();
    emit changed();
}

void HistoryFilter::drop(int facet) {
    picks_.erase(static_cast<db::Facet>(facet));
    emit changed();
}

void HistoryFilter::clear() {
    kind_ = outcome_ = -1;
    days_ = 0;
    search_.clear();
    picks_.clear();
    emit changed();
}

} // namespace rr::app
