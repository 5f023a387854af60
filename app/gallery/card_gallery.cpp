#include "app/gallery/card_gallery.h"

#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "engine/cards/query_words.h"
#include "engine/core/unicode.h"

#include <set>

namespace rr::app {
namespace {

constexpr int kDearestChip = 4;

QString inAppLanguage(const Text& text) {
    return inUiLanguage(text);
}

} // namespace

CardGallery::CardGallery(QObject* parent) : RowModel({"card"}, parent) {
    for (const CardSetPtr& set : Services::instance().cardSets())
        searches_.emplace(set->game(), set);
    connect(this, &CardGallery::filterChanged, this, &CardGallery::refresh);
    connect(&Settings::instance(), &Settings::languageChanged, this, [this] {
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
    // One game's kinds find nothing in the other.
    if (matches(game_).empty())
        clearKind();
    refresh();
}

QVariantMap CardGallery::fault() const {
    if (!parsed_.fault)
        return {};
    const QByteArray bytes = query_.toUtf8();
    const auto placeOf = [&](std::size_t byte) {
        return QString::fromUtf8(bytes.left(static_cast<qsizetype>(byte))).size();
    };
    return {{"start", placeOf(parsed_.fault->start)},
            {"end", placeOf(parsed_.fault->end)},
            {"hint", inAppLanguage(parsed_.fault->hint)}};
}

QVariantList CardGallery::kinds() const {
    QVariantList chips;
    for (const QString& kind : Services::instance().kindsOf(game_)) {
        chips << QVariantMap{{"kind", kind},
                             {"name", Names::kindPlural(kind)},
                             {"filter", inAppLanguage(kindFilter(kind.toStdString()))}};
    }
    return chips;
}

QVariantList CardGallery::costs() const {
    std::set<int> costs;
    for (const CardInfo& card : Services::instance().cardSet(game_)->cards()) {
        if (!card.starting)
            costs.insert(std::min(card.cost, kDearestChip));
    }
    QVariantList chips;
    for (const int cost : costs) {
        const bool orMore = cost == kDearestChip;
        chips << QVariantMap{{"cost", cost},
                             {"name", QString::number(cost) + (orMore ? "+" : "")},
                             {"filter", inAppLanguage(costFilter(cost, orMore))}};
    }
    return chips;
}

QVariantMap CardGallery::held() const {
    QVariantMap held;
    for (const QVariant& chip : kinds() + costs()) {
        const QString filter = chip.toMap()["filter"].toString();
        held[filter] = queryHolds(query_.toStdString(), filter.toStdString());
    }
    return held;
}

bool CardGallery::anyKind() const {
    const std::string query = query_.toStdString();
    return withoutFilters(query, QueryKey::Kind) == plainSpaced(query);
}

QVariantList CardGallery::examples() const {
    QVariantList examples;
    for (const QueryExample& example : queryExamples()) {
        if (example.game == nameOf(game_))
            examples << QVariantMap{{"query", inAppLanguage(example.query)},
                                    {"meaning", inAppLanguage(example.meaning)}};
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

std::vector<const CardInfo*> CardGallery::matches(GameId game) const {
    std::vector<const CardInfo*> cards = searches_.at(game).find(parsed_);
    // Starting cards show only where they are all that was asked for.
    if (forDecks_ && !std::ranges::all_of(cards, &CardInfo::starting))
        std::erase_if(cards, [](const CardInfo* card) { return card->starting; });
    return cards;
}

void CardGallery::sort(std::vector<const CardInfo*>& cards) const {
    const bool seeksWords = std::ranges::any_of(parsed_.root.parts, [](const QueryNode& part) {
        return part.type == QueryNode::Type::Term && part.term.key <= QueryKey::Name;
    });
    if (order_ == "cost" || order_ == "kind" || (forDecks_ && !seeksWords))
        std::ranges::stable_sort(cards, {}, &CardInfo::cost);
    if (order_ == "kind") {
        const QStringList kinds = Services::instance().kindsOf(game_);
        std::ranges::stable_sort(
            cards, {}, [&](const CardInfo* card) { return kinds.indexOf(qt(card->kind)); });
    } else if (order_ == "power") {
        std::ranges::stable_sort(cards, std::greater(), [](const CardInfo* card) {
            return std::pair(card->attack ? card->attack : card->damage, card->defence);
        });
    } else if (order_ == "name") {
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
    sort(cards);
    const CardSetPtr& set = Services::instance().cardSet(game_);
    QList<Row> rows;
    for (const CardInfo* card : cards)
        rows << Row{{"key", qt(card->id)}, {"card", QVariant::fromValue(CardData(set, *card))}};
    setRows(rows);
}

} // namespace rr::app
