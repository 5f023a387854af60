#include "app/gallery/card_gallery.h"

#include "app/shell/qt_text.h"
#include "app/shell/services.h"
#include "app/shell/settings.h"

#include <set>

namespace rr::app {
namespace {

constexpr int kDearestChip = 4;

int costChip(const CardInfo& card) {
    return std::min(card.cost, kDearestChip);
}

} // namespace

CardGallery::CardGallery(QObject* parent) : RowModel({"card"}, parent) {
    for (const CardSetPtr& set : Services::instance().cardSets())
        searches_.emplace(set->game(), set);
    connect(this, &CardGallery::filterChanged, this, &CardGallery::refresh);
    connect(&Settings::instance(), &Settings::languageChanged, this, &CardGallery::chipsChanged);
    refresh();
}

QString CardGallery::game() const {
    return qt(nameOf(game_));
}

void CardGallery::setGame(const QString& game) {
    if (std::exchange(game_, gameOf(game)) == game_)
        return;
    kind_.clear();
    cost_ = -1;
    emit gameChanged();
    emit chipsChanged();
    emit filterChanged();
}

QVariantList CardGallery::kinds() const {
    QVariantList chips;
    for (const QString& kind : Services::instance().kindsOf(game_))
        chips << QVariantMap{{"kind", kind}, {"name", Services::kindPlural(kind)}};
    return chips;
}

QVariantList CardGallery::costs() const {
    std::set<int> costs;
    for (const CardInfo& card : Services::instance().cardSet(game_)->cards()) {
        if (!card.starting)
            costs.insert(costChip(card));
    }
    QVariantList chips;
    for (const int cost : costs) {
        const QString name = QString::number(cost) + (cost == kDearestChip ? "+" : "");
        chips << QVariantMap{{"cost", cost}, {"name", name}};
    }
    return chips;
}

QString CardGallery::foundIn() const {
    if (!matches(game_).empty())
        return {};
    const auto* found =
        std::ranges::find_if(kGames, [this](GameId game) { return !matches(game).empty(); });
    return found == kGames.end() ? QString() : qt(nameOf(*found));
}

void CardGallery::clearFilters() {
    query_.clear();
    kind_.clear();
    cost_ = -1;
    emit filterChanged();
}

std::vector<const CardInfo*> CardGallery::matches(GameId game) const {
    std::vector<const CardInfo*> cards = searches_.at(game).find(query_.toStdString());
    if (forDecks_)
        std::erase_if(cards, [](const CardInfo* card) { return card->starting; });
    return cards;
}

void CardGallery::refresh() {
    std::vector<const CardInfo*> cards = matches(game_);
    // A search has its own order, best match first.
    if (forDecks_ && query_.trimmed().isEmpty())
        std::ranges::stable_sort(cards, {}, &CardInfo::cost);

    const CardSetPtr& set = Services::instance().cardSet(game_);
    QList<Row> rows;
    for (const CardInfo* card : cards) {
        if ((kind_.isEmpty() || qt(card->kind) == kind_) && (cost_ < 0 || costChip(*card) == cost_))
            rows << Row{{"key", qt(card->id)}, {"card", QVariant::fromValue(CardData(set, *card))}};
    }
    setRows(rows);
}

} // namespace rr::app
