#pragma once

#include "app/decks/deck_editor.h"
#include "engine/lab/stored_results.h"

namespace rr::app {

/// Whom the lab plays against, and which computer plays. Both are kept in the settings.
class LabConditions : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A DeckLab makes it")
    /// Pro is stronger than the quick player, and slower.
    Q_PROPERTY(bool byPro READ byPro WRITE setByPro NOTIFY changed)
    /// Keys of the library: the built-in decks, unless others were chosen.
    Q_PROPERTY(QStringList against READ against NOTIFY changed)
    Q_PROPERTY(QString againstInWords READ againstInWords NOTIFY changed)
    /// Whether the opponents are the built-in decks.
    Q_PROPERTY(bool usual READ usual NOTIFY changed)

public:
    using Model::Model;

    static QString titleOf(GameId game, const lab::OpponentName& opponent);
    /// Such as "2,000 matches against 6 decks · Pro".
    static QString inWords(GameId game, int matches, std::span<const lab::OpponentName> opponents,
                           bool byPro);

    void follow(DeckEditor* editor);
    [[nodiscard]] bool byPro() const;
    void setByPro(bool byPro);
    [[nodiscard]] QStringList against() const;
    [[nodiscard]] QString againstInWords() const;
    [[nodiscard]] bool usual() const;

    /// With no seed yet.
    [[nodiscard]] lab::Setup setup() const;
    [[nodiscard]] lab::Opponents field() const;
    [[nodiscard]] std::vector<lab::OpponentName> opponentNames() const;
    /// The same for the same conditions: what stored results go by.
    [[nodiscard]] std::string topic() const { return lab::digestOf(setup(), field()); }

    /// Adds a deck to `against` or takes it out; the last one stays.
    Q_INVOKABLE void toggleOpponent(const QString& key);
    Q_INVOKABLE void useBuiltInDecks() { choose({}); }

signals:
    void changed();

private:
    [[nodiscard]] QString opponentsSetting() const;
    [[nodiscard]] std::vector<const db::SavedDeck*> opponents() const;
    void choose(const QStringList& keys);

    QPointer<DeckEditor> editor_;
};

} // namespace rr::app
