#include "app/gallery/card_gallery.h"

#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "engine/cards/query_words.h"
#include "engine/core/unicode.h"
#include "engine/match/legality.h"

#include <set>

namespace rr::app {
namespace {

constexpr int kDearestChip = 4;
constexpr std::string_view kPowerKind = "power";

bool isPowerCard(const CardInfo* card) {
    return card->kind == kPowerKind;
}

bool asksForPowers(const QueryNode& node) {
    if (node.type == QueryNode::Type::Term)
        return node.term.key == QueryKey::Kind && node.term.comparison == Comparison::Equal &&
               std::ranges::count(node.term.values, kPowerKind) > 0;
    return node.type != QueryNode::Type::Not && std::ranges::any_of(node.parts, asksForPowers);
}

SearchChip chipOfKind(const QString& kind) {
    return {kind, Names::kindPlural(kind), inUiLanguage(kindFilter(kind.toStdString()))};
}

} // namespace

CardGallery::CardGallery(QObject* parent) : RowList(FoundCard{}, parent) {}

void CardGallery::begin() {
    connect(this, &CardGallery::filterChanged, this, &CardGallery::refresh);
    connect(&settings(), &Settings::languageChanged, this, [this] {
        emit chipsChanged();
        refresh();
    });
    refresh();
}

Game::Id CardGallery::game() const {
    return Game::of(game_);
}

void CardGallery::setGame(Game::Id game) {
    if (std::exchange(game_, Game::id(game)) == game_)
        return;
    emit gameChanged();
    emit chipsChanged();
    dropStrayFilters();
    refresh();
}

/// One game's kinds and schools find nothing in the other.
void CardGallery::dropStrayFilters() {
    for (const QueryKey key : {QueryKey::School, QueryKey::Kind}) {
        if (matches(game_).empty())
            setQuery(withoutFilters(query_.toStdString(), key));
    }
}

SearchFault CardGallery::fault() const {
    if (!parsed_.fault)
        return {};
    const QByteArray bytes = query_.toUtf8();
    const auto placeOf = [&](std::size_t byte) {
        return static_cast<int>(QString::fromUtf8(bytes.left(static_cast<qsizetype>(byte))).size());
    };
    return {placeOf(parsed_.fault->start), placeOf(parsed_.fault->end),
            inUiLanguage(parsed_.fault->hint)};
}

QList<SearchChip> CardGallery::kinds() const {
    QList<SearchChip> chips;
    for (const QString& kind : services().kindsOf(game_)) {
        if (kind != qt(kPowerKind) && !(forDecks_ && (kind == "token" || kind == "leader")))
            chips << chipOfKind(kind);
    }
    return chips;
}

QList<SearchChip> CardGallery::powers() const {
    if (forDecks_ || !services().kindsOf(game_).contains(qt(kPowerKind)))
        return {};
    return {chipOfKind(qt(kPowerKind))};
}

QList<SearchChip> CardGallery::costs() const {
    std::set<int> costs;
    for (const CardInfo& card : services().cardSet(game_)->cards()) {
        if (card.isDrawn())
            costs.insert(std::min(card.cost, kDearestChip));
    }
    QList<SearchChip> chips;
    for (const int cost : costs) {
        const bool orMore = cost == kDearestChip;
        chips << SearchChip{QString::number(cost), QString::number(cost) + (orMore ? "+" : ""),
                            inUiLanguage(costFilter(cost, orMore))};
    }
    return chips;
}

QList<SearchChip> CardGallery::schools() const {
    const std::span<const School> schools = services().cardSet(game_)->schools();
    if (schools.empty())
        return {};
    QList<SearchChip> chips{SearchChip{"core", tr("Core"), inUiLanguage(schoolFilter(nullptr))}};
    for (const School& school : schools) {
        const SchoolData shown = schoolData(&school);
        chips << SearchChip{shown.key, shown.name, inUiLanguage(schoolFilter(&school)), shown};
    }
    return chips;
}

bool CardGallery::anyKind() const {
    const std::string query = query_.toStdString();
    return withoutFilters(query, QueryKey::Kind) == plainSpaced(query);
}

QList<SearchExample> CardGallery::examples() const {
    QList<SearchExample> examples;
    for (const QueryExample& example : queryExamples()) {
        // An example about schools or abilities would only puzzle where the set has none.
        if (example.game == nameOf(game_) &&
            !find(game_, parseQuery(example.query.in("en"))).empty())
            examples << SearchExample{inUiLanguage(example.query), inUiLanguage(example.meaning)};
    }
    return examples;
}

Game::Id CardGallery::foundIn() const {
    if (count() > 0)
        return {};
    const auto* found =
        std::ranges::find_if(kGames, [this](GameId game) { return !matches(game).empty(); });
    return found == kGames.end() ? Game::None : Game::of(*found);
}

void CardGallery::toggle(const QString& filter) {
    setQuery(withFilterToggled(query_.toStdString(), filter.toStdString()));
}

void CardGallery::clearKind() {
    setQuery(withoutFilters(query_.toStdString(), QueryKey::Kind));
}

void CardGallery::setQuery(const std::string& query) {
    query_ = qt(query);
    emit filterChanged();
}

std::vector<const CardInfo*> CardGallery::find(GameId game, const CardQuery& query) const {
    const CardSetPtr& set = services().cardSet(game);
    return searches_.try_emplace(set, set).first->second.find(query);
}

std::vector<const CardInfo*> CardGallery::matches(GameId game) const {
    std::vector<const CardInfo*> cards = find(game, parsed_);
    // The powers belong to runs, and would only crowd the cards that decks are made of.
    if (forDecks_ || !(asksForPowers(parsed_.root) || std::ranges::all_of(cards, isPowerCard)))
        std::erase_if(cards, isPowerCard);
    if (!forDecks_)
        return cards;
    // Cards that the deck cannot hold show only where they are all that was asked for.
    const CardInfo* leader = services().cardSet(game)->find(leader_.toStdString());
    const auto isLeftOut = [leader](const CardInfo* card) { return !suits(*card, leader); };
    if (!std::ranges::all_of(cards, isLeftOut))
        std::erase_if(cards, isLeftOut);
    return cards;
}

void CardGallery::putInOrder(std::vector<const CardInfo*>& cards) const {
    const bool seeksWords = std::ranges::any_of(parsed_.root.parts, [](const QueryNode& part) {
        return part.type == QueryNode::Type::Term && part.term.key <= QueryKey::Name;
    });
    if (order_ == ByCost || order_ == ByKind || (forDecks_ && !seeksWords))
        std::ranges::stable_sort(cards, {}, &CardInfo::cost);
    if (order_ == ByKind) {
        const QStringList kinds = services().kindsOf(game_);
        std::ranges::stable_sort(
            cards, {}, [&](const CardInfo* card) { return kinds.indexOf(qt(card->kind)); });
    } else if (order_ == ByPower) {
        std::ranges::stable_sort(cards, std::greater(), [](const CardInfo* card) {
            return std::pair(card->attack ? card->attack : card->damage, card->defence);
        });
    } else if (order_ == ByName) {
        const std::string language = uiLanguage().toStdString();
        std::multimap<std::string, const CardInfo*> byName;
        for (const CardInfo* card : cards)
            byName.emplace(folded(card->name.in(language)), card);
        std::ranges::transform(byName, cards.begin(),
                               [](const auto& named) { return named.second; });
    }
}

void CardGallery::refresh() {
    parsed_ = parseQuery(query_.toStdString());
    std::vector<const CardInfo*> cards = matches(game_);
    putInOrder(cards);
    const CardSetPtr& set = services().cardSet(game_);
    QList<FoundCard> rows;
    for (const CardInfo* card : cards)
        rows << FoundCard{qt(card->id), {set, *card}};
    setRows(rows);

    QStringList held;
    for (const SearchChip& chip : kinds() + costs() + schools() + powers()) {
        if (queryHolds(query_.toStdString(), chip.filter.toStdString()))
            held << chip.filter;
    }
    if (std::exchange(held_, held) != held)
        emit heldChanged();
    emit searched();
}

} // namespace rr::app
