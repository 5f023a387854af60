#pragma once

#include "app/shell/card_data.h"

#include <QQmlEngine>

namespace rr::db {
class Error;
class Worker;
} // namespace rr::db

namespace rr::ai {
class Net;
}

namespace rr::app {

class CardSets;

/// What every screen shares: the database, the card sets, and the way to report a failure.
class Services : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The oldest failure that the user has not dismissed, or empty.
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

public:
    explicit Services(const QString& dataFolder);
    ~Services() override;
    /// Reads the card sets, and waits for them. Call it once, when all who listen to the database
    /// have connected.
    void load();
    static Services& instance();
    static Services* create(QQmlEngine*, QJSEngine*);

    [[nodiscard]] db::Worker& database() const { return *database_; }
    /// The set that the game is now played with: see CardSets.
    [[nodiscard]] const CardSetPtr& cardSet(GameId game) const;
    [[nodiscard]] std::span<const CardSetPtr> cardSets() const;
    /// The net that was trained on those cards; null for the shipped one.
    [[nodiscard]] std::shared_ptr<const ai::Net> netFor(const CardSet& set) const;

    Q_INVOKABLE rr::app::CardData card(const QString& game, const QString& id) const;

    // A binding that calls one of these four must also read Settings.language to follow a switch.
    Q_INVOKABLE static QString gameName(const QString& game);
    Q_INVOKABLE static QString levelName(const QString& level);
    Q_INVOKABLE static QString kindName(const QString& kind);
    Q_INVOKABLE static QString familyName(const QString& family);
    static QString kindPlural(const QString& kind);
    /// In the order of the set's cards.
    [[nodiscard]] QStringList kindsOf(GameId game) const;

    [[nodiscard]] QString problem() const;
    Q_INVOKABLE void report(const QString& problem);
    void reportFailure(const db::Error& error);
    Q_INVOKABLE void dismissProblem();

signals:
    void problemChanged();

private:
    /// Worded only when shown, as the database opens before the language is known.
    using Wording = std::function<QString()>;
    void queue(const Wording& problem);
    static QString describe(const db::Error& error);

    std::unique_ptr<db::Worker> database_;
    std::unique_ptr<CardSets> sets_;
    std::vector<Wording> problems_;
};

} // namespace rr::app
