#pragma once

#include "app/base/card_data.h"
#include "app/base/row_list.h"
#include "engine/cards/card_search.h"

namespace rr::app {

struct FoundCard {
    Q_GADGET
    QML_VALUE_TYPE(foundCard)
    RR_FIELD(QString, key) ///< The card's id.
    RR_FIELD(rr::app::CardData, card)
    bool operator==(const FoundCard&) const = default;
};

/// Where a query is broken, in characters.
struct SearchFault {
    Q_GADGET
    QML_VALUE_TYPE(searchFault)
    RR_FIELD(int, start)
    RR_FIELD(int, end)
    RR_FIELD(QString, hint) ///< Empty for a sound query.
    bool operator==(const SearchFault&) const = default;
};

struct SearchChip {
    Q_GADGET
    QML_VALUE_TYPE(searchChip)
    RR_FIELD(QString, key) ///< A kind, a school or a cost.
    RR_FIELD(QString, name)
    RR_FIELD(QString, filter)
    RR_FIELD(rr::app::SchoolData, school)
    bool operator==(const SearchChip&) const = default;
};

struct SearchExample {
    Q_GADGET
    QML_VALUE_TYPE(searchExample)
    RR_FIELD(QString, query)
    RR_FIELD(QString, meaning)
    bool operator==(const SearchExample&) const = default;
};

/// The cards of one game that a query finds.
class CardGallery : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY gameChanged)
    Q_PROPERTY(QString query MEMBER query_ NOTIFY filterChanged)
    Q_PROPERTY(Order order MEMBER order_ NOTIFY filterChanged)
    /// Only the cards that a deck may hold, cheapest first unless words are sought.
    Q_PROPERTY(bool forDecks MEMBER forDecks_ NOTIFY filterChanged)
    /// With forDecks: the id of the deck's leader, whose school is then among the cards.
    Q_PROPERTY(QString leader MEMBER leader_ NOTIFY filterChanged)
    Q_PROPERTY(rr::app::SearchFault fault READ fault NOTIFY searched)
    Q_PROPERTY(QList<rr::app::SearchChip> kinds READ kinds NOTIFY chipsChanged)
    Q_PROPERTY(QList<rr::app::SearchChip> costs READ costs NOTIFY chipsChanged)
    /// The core cards, then each school; empty for a set with none.
    Q_PROPERTY(QList<rr::app::SearchChip> schools READ schools NOTIFY chipsChanged)
    /// The one chip that shows the powers, which are otherwise left out; empty if there are none.
    Q_PROPERTY(QList<rr::app::SearchChip> powers READ powers NOTIFY chipsChanged)
    /// Those of the chips' filters that the query holds.
    Q_PROPERTY(QStringList held MEMBER held_ NOTIFY heldChanged)
    Q_PROPERTY(bool anyKind READ anyKind NOTIFY searched)
    Q_PROPERTY(QList<rr::app::SearchExample> examples READ examples NOTIFY chipsChanged)
    /// The other game, if the query finds cards there and none here.
    Q_PROPERTY(rr::app::Game::Id foundIn READ foundIn NOTIFY searched)

public:
    /// Best is the search's own.
    enum Order { Best, ByName, ByCost, ByKind, ByPower };
    Q_ENUM(Order)

    explicit CardGallery(QObject* parent = nullptr);

    [[nodiscard]] Game::Id game() const;
    void setGame(Game::Id game);
    [[nodiscard]] SearchFault fault() const;
    [[nodiscard]] QList<SearchChip> kinds() const;
    [[nodiscard]] QList<SearchChip> costs() const;
    [[nodiscard]] QList<SearchChip> schools() const;
    [[nodiscard]] QList<SearchChip> powers() const;
    [[nodiscard]] bool anyKind() const;
    [[nodiscard]] QList<SearchExample> examples() const;
    [[nodiscard]] Game::Id foundIn() const;

    /// Writes a chip's filter into the query, or takes it out.
    Q_INVOKABLE void toggle(const QString& filter);
    Q_INVOKABLE void clearKind();

signals:
    void gameChanged();
    void filterChanged();
    void chipsChanged();
    void heldChanged();
    /// After each search, even one that finds the same cards.
    void searched();

private:
    void begin() override;
    void setQuery(const std::string& query);
    void refresh();
    void dropStrayFilters();
    [[nodiscard]] std::vector<const CardInfo*> find(GameId game, const CardQuery& query) const;
    void putInOrder(std::vector<const CardInfo*>& cards) const;
    [[nodiscard]] std::vector<const CardInfo*> matches(GameId game) const;

    GameId game_ = kGames.front();
    QString query_;
    QString leader_;
    CardQuery parsed_;
    Order order_ = Best;
    QStringList held_;
    bool forDecks_ = false;
    mutable std::map<CardSetPtr, CardSearch> searches_; ///< Each is indexed when first used.
};

} // namespace rr::app
