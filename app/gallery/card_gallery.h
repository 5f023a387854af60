#pragma once

#include "app/base/card_data.h"
#include "app/base/game.h"
#include "app/base/row_model.h"
#include "engine/cards/card_search.h"

namespace rr::app {

/// The cards of one game that a query finds. Roles: key (the card's id), card.
class CardGallery : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY gameChanged)
    Q_PROPERTY(QString query MEMBER query_ NOTIFY filterChanged)
    /// "best" for the search's own order, "name", "cost", "kind" or "power".
    Q_PROPERTY(QString order MEMBER order_ NOTIFY filterChanged)
    /// Only the cards that a deck may hold, cheapest first unless words are sought.
    Q_PROPERTY(bool forDecks MEMBER forDecks_ NOTIFY filterChanged)
    /// What is wrong with the query: {start, end, hint}, or nothing.
    Q_PROPERTY(QVariantMap fault READ fault NOTIFY rowsChanged)
    /// The chips to offer: [{kind, name, filter}] and [{cost, name, filter}].
    Q_PROPERTY(QVariantList kinds READ kinds NOTIFY chipsChanged)
    Q_PROPERTY(QVariantList costs READ costs NOTIFY chipsChanged)
    /// Those of the chips' filters that the query holds.
    Q_PROPERTY(QVariantMap held READ held NOTIFY rowsChanged)
    Q_PROPERTY(bool anyKind READ anyKind NOTIFY rowsChanged)
    /// For the help: [{query, meaning}].
    Q_PROPERTY(QVariantList examples READ examples NOTIFY chipsChanged)
    /// The other game, if the query finds cards there and none here.
    Q_PROPERTY(rr::app::Game::Id foundIn READ foundIn NOTIFY rowsChanged)

public:
    explicit CardGallery(QObject* parent = nullptr);

    [[nodiscard]] Game::Id game() const;
    void setGame(Game::Id game);
    [[nodiscard]] QVariantMap fault() const;
    [[nodiscard]] QVariantList kinds() const;
    [[nodiscard]] QVariantList costs() const;
    [[nodiscard]] QVariantMap held() const;
    [[nodiscard]] bool anyKind() const;
    [[nodiscard]] QVariantList examples() const;
    [[nodiscard]] Game::Id foundIn() const;

    /// Writes a chip's filter into the query, or takes it out.
    Q_INVOKABLE void toggle(const QString& filter);
    Q_INVOKABLE void clearKind();

signals:
    void gameChanged();
    void filterChanged();
    void chipsChanged();

private:
    void setQuery(const std::string& query);
    void refresh();
    void sort(std::vector<const CardInfo*>& cards) const;
    [[nodiscard]] std::vector<const CardInfo*> matches(GameId game) const;

    GameId game_ = kGames.front();
    QString query_;
    CardQuery parsed_;
    QString order_ = "best";
    bool forDecks_ = false;
    std::map<GameId, CardSearch> searches_;
};

} // namespace rr::app
