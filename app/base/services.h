#pragma once

#include "app/base/card_data.h"

#include "app/base/game.h"

#include <QQmlEngine>

namespace rr::db {
class Worker;
} // namespace rr::db

namespace rr::ai {
class Net;
}

namespace rr::app {

class CardSets;

/// What the screens of one app share: the database, and the services that are its children.
class Services : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    explicit Services(const QString& dataFolder);
    ~Services() override;
    /// Reads the card sets, and waits for them. Call it once, when all who listen to the database
    /// have connected.
    void load(std::optional<Edition> edition = {});
    /// Makes these the services of every model that the engine makes.
    void serve(QQmlEngine& engine);
    static Services& of(const QQmlEngine& engine);
    static Services* create(QQmlEngine* engine, QJSEngine*);

    template <class Service>
    [[nodiscard]] Service& get() const {
        return *findChild<Service*>(QString(), Qt::FindDirectChildrenOnly);
    }

    [[nodiscard]] db::Worker& database() const { return *database_; }
    /// The set that the game is now played with: see CardSets.
    [[nodiscard]] const CardSetPtr& cardSet(GameId game) const;
    [[nodiscard]] std::span<const CardSetPtr> cardSets() const;
    /// The net that was trained on those cards; null for the shipped one.
    [[nodiscard]] std::shared_ptr<const ai::Net> netFor(const CardSet& set) const;

    Q_INVOKABLE rr::app::CardData card(rr::app::Game::Id game, const QString& id) const;

    /// In the order of the set's cards.
    [[nodiscard]] QStringList kindsOf(GameId game) const;

private:
    std::unique_ptr<db::Worker> database_;
    std::unique_ptr<CardSets> sets_;
};

/// Hands QML one of the services as a singleton of its engine.
template <class Service>
Service* lentToQml(const QQmlEngine* engine) {
    Service* service = &Services::of(*engine).get<Service>();
    QJSEngine::setObjectOwnership(service, QJSEngine::CppOwnership);
    return service;
}

} // namespace rr::app
