#pragma once

#include "app/base/card_data.h"
#include "app/base/choice_option.h"
#include "app/base/model.h"
#include "engine/draft/draft.h"

namespace rr::app {

/// What a new draft starts from: the cards, the rivals' level and a leader.
class DraftSetup : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY cardsChanged)
    /// The second edition, unless the game is played with a set of the user's.
    Q_PROPERTY(QString setId READ setId WRITE chooseSet NOTIFY cardsChanged)
    Q_PROPERTY(QList<rr::app::ChoiceOption> sets READ sets NOTIFY cardsChanged)
    Q_PROPERTY(QList<rr::app::CardData> leaders READ leaders NOTIFY cardsChanged)
    Q_PROPERTY(int picks READ picks NOTIFY cardsChanged)
    /// Why the set cannot be drafted; empty if it can.
    Q_PROPERTY(QString refusal READ refusal NOTIFY cardsChanged)
    Q_PROPERTY(QString level READ level WRITE setLevel NOTIFY levelChanged)

public:
    using Model::Model;

    [[nodiscard]] Game::Id game() const { return game_; }
    void setGame(Game::Id game);
    [[nodiscard]] QString setId() const { return setId_; }
    void chooseSet(const QString& id);
    [[nodiscard]] QList<ChoiceOption> sets() const;
    [[nodiscard]] QList<CardData> leaders() const;
    [[nodiscard]] int picks() const;
    [[nodiscard]] QString refusal() const;
    [[nodiscard]] QString level() const;
    void setLevel(const QString& level);

    /// With that one of the leaders, if there are any. Empty if the set is refused.
    [[nodiscard]] std::optional<draft::Draft> newDraft(int leader) const;

signals:
    void cardsChanged();
    void levelChanged();

private:
    void begin() override;

    Game::Id game_ = Game::None;
    QString setId_;
    std::optional<draft::Dealer> dealer_;
    Text refusal_;
};

} // namespace rr::app
