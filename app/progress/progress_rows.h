#pragma once

#include "app/base/card_data.h"

#include <set>

namespace rr::app {

/// As progress::LookKind.
namespace LookKind {
Q_NAMESPACE
QML_ELEMENT
enum Id { Avatar, Gloves, Back };
Q_ENUM_NS(Id)
} // namespace LookKind

struct LookRow {
    Q_GADGET
    QML_VALUE_TYPE(lookRow)
    RR_FIELD(rr::app::LookKind::Id, kind)
    /// Empty for the plain look of its kind.
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    /// Empty for the plain card back, which depends on the game.
    RR_FIELD(QString, art)
    RR_FIELD(bool, owned)
    RR_FIELD(bool, worn)
    /// Its name and its achievement's task; empty for one that everyone has.
    RR_FIELD(QString, howToEarn)
    bool operator==(const LookRow&) const = default;
};

struct AchievementRow {
    Q_GADGET
    QML_VALUE_TYPE(achievementRow)
    RR_FIELD(QString, key)
    RR_FIELD(QString, title)
    RR_FIELD(QString, task)
    /// None if either game will do.
    RR_FIELD(rr::app::Game::Id, game)
    RR_FIELD(int, done)
    RR_FIELD(int, goal)
    RR_FIELD(bool, earned)
    /// The date, once it is earned.
    RR_FIELD(QString, when)
    RR_FIELD(rr::app::LookRow, reward)
    QString source{}; ///< See db::Headway.
    bool operator==(const AchievementRow&) const = default;
};

/// The cards that have been in the deck of a winning run.
struct GoldCards {
    Q_GADGET
    QML_VALUE_TYPE(goldCards)
    Q_PROPERTY(int count READ count CONSTANT)

public:
    using Ids = std::set<std::pair<GameId, std::string>>;

    /// Shared, since every card on the screen takes a copy of this.
    std::shared_ptr<const Ids> ids = std::make_shared<const Ids>();

    [[nodiscard]] int count() const { return static_cast<int>(ids->size()); }
    Q_INVOKABLE bool has(const rr::app::CardData& card) const {
        return card.valid() && ids->contains({Game::id(card.game()), card.info().id});
    }
    bool operator==(const GoldCards&) const = default;
};

} // namespace rr::app
