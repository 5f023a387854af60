#pragma once

#include "app/shell/card_data.h"
#include "app/shell/row_model.h"
#include "engine/decks/card_search.h"

namespace rr::app {

/// One game's cards, narrowed by words, kind and cost. Roles: key (the card's id), card.
class CardGallery : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString game READ game WRITE setGame NOTIFY gameChanged)
    Q_PROPERTY(QString query MEMBER query_ NOTIFY filterChanged)
    /// Empty for every kind.
    Q_PROPERTY(QString kind MEMBER kind_ NOTIFY filterChanged)
    /// -1 for any cost. The last of `costs` also takes all that cost more.
    Q_PROPERTY(int cost MEMBER cost_ NOTIFY filterChanged)
    /// Only the cards that a deck may hold, cheapest first.
    Q_PROPERTY(bool forDecks MEMBER forDecks_ NOTIFY filterChanged)
    /// The chips to offer: [{kind, name}] and [{cost, name}].
    Q_PROPERTY(QVariantList kinds READ kinds NOTIFY chipsChanged)
    Q_PROPERTY(QVariantList costs READ costs NOTIFY chipsChanged)
    /// The other game, if the words find cards there and none here.
    Q_PROPERTY(QString foundIn READ foundIn NOTIFY rowsChanged)

public:
    explicit CardGallery(QObject* parent = nullptr);

    [[nodiscard]] QString game() const;
    void setGame(const QString& game);
    [[nodiscard]] QVariantList kinds() const;
    [[nodiscard]] QVariantList costs() const;
    [[nodiscard]] QString foundIn() const;

    Q_INVOKABLE void clearFilters();

signals:
    void gameChanged();
    void filterChanged();
    void chipsChanged();

private:
    void refresh();
    [[nodiscard]] std::vector<const CardInfo*> matches(GameId game) const;

    GameId game_ = kGames.front();
    QString query_;
    QString kind_;
    int cost_ = -1;
    bool forDecks_ = false;
    std::map<GameId, CardSearch> searches_;
};

} // namespace rr::app
