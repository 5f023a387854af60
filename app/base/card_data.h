#pragma once

#include "engine/match/card_set.h"

#include "app/base/game.h"
#include "app/base/glossary.h"

#include <QColor>
#include <QQmlEngine>

namespace rr::app {

/// A school as QML shows it. The key is empty for no school.
struct SchoolData {
    Q_GADGET
    QML_VALUE_TYPE(schoolData)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(QString, flavour)
    RR_FIELD(QColor, color)
    RR_FIELD(QString, art) ///< Its emblem; empty for a designer's own school.
    bool operator==(const SchoolData&) const = default;
};

/// In the app's language, unless another is given. `school` may be null.
SchoolData schoolData(const School* school, const QString& language = {});

/// A card as QML shows it. Cheap to copy, and keeps its set alive.
class CardData {
    Q_GADGET
    QML_VALUE_TYPE(cardData)
    Q_PROPERTY(bool valid READ valid CONSTANT)
    Q_PROPERTY(rr::app::Game::Id game READ game CONSTANT)
    Q_PROPERTY(QString cardId READ cardId CONSTANT)
    Q_PROPERTY(QString kind READ kind CONSTANT)
    Q_PROPERTY(QString kindName READ kindName CONSTANT)
    Q_PROPERTY(rr::app::SchoolData school READ school CONSTANT)
    Q_PROPERTY(bool isLeader READ isLeader CONSTANT)
    /// Of a kind that is shuffled into decks.
    Q_PROPERTY(bool isDrawn READ isDrawn CONSTANT)
    /// False for a token, and for a power that works by itself.
    Q_PROPERTY(bool hasCost READ hasCost CONSTANT)
    Q_PROPERTY(int cost READ cost CONSTANT)
    /// A range for a starting chief, whose cost rises.
    Q_PROPERTY(QString costText READ costText CONSTANT)
    Q_PROPERTY(int maxCopies READ maxCopies CONSTANT)
    Q_PROPERTY(int standardCopies READ standardCopies CONSTANT)
    Q_PROPERTY(bool starting READ starting CONSTANT)
    Q_PROPERTY(QString art READ art CONSTANT)
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString subtitle READ subtitle CONSTANT)
    Q_PROPERTY(QString flavour READ flavour CONSTANT)
    Q_PROPERTY(QString text READ text CONSTANT)
    Q_PROPERTY(QString note READ note CONSTANT)
    Q_PROPERTY(bool hasFigures READ hasFigures CONSTANT)
    Q_PROPERTY(int attack READ attack CONSTANT)
    Q_PROPERTY(int defence READ defence CONSTANT)
    /// -1 for a card that is no punch.
    Q_PROPERTY(int damage READ damage CONSTANT)
    Q_PROPERTY(QString family READ family CONSTANT)
    Q_PROPERTY(QString familyName READ familyName CONSTANT)
    Q_PROPERTY(QStringList stops READ stops CONSTANT)
    Q_PROPERTY(QStringList keywords READ keywords CONSTANT)
    Q_PROPERTY(QList<rr::app::GlossaryTerm> glossary READ glossary CONSTANT)
    /// The whole card in words, for a screen reader.
    Q_PROPERTY(QString spoken READ spoken CONSTANT)

public:
    CardData() = default;
    /// `info` must belong to `set`.
    CardData(CardSetPtr set, const CardInfo& info) : set_(std::move(set)), info_(&info) {}
    /// Not valid if the set has no such card.
    CardData(CardSetPtr set, std::string_view id) : set_(std::move(set)), info_(set_->find(id)) {}

    bool operator==(const CardData&) const = default;

    /// Texts follow the app's language when read, but a value cannot tell a binding to read again.
    /// A binding that calls this with Settings.language does follow a switch.
    Q_INVOKABLE rr::app::CardData inLanguage(const QString& language) const;
    /// In that language, whatever inLanguage is asked afterwards.
    Q_INVOKABLE rr::app::CardData pinnedTo(const QString& language) const;
    /// Explains the card's kind, its keywords, and those that it has gained.
    Q_INVOKABLE QList<rr::app::GlossaryTerm> glossaryWith(const QStringList& gained) const;

    [[nodiscard]] const CardInfo& info() const;
    [[nodiscard]] bool valid() const { return info_ != nullptr; }
    [[nodiscard]] Game::Id game() const;
    [[nodiscard]] QString cardId() const { return QString::fromStdString(info().id); }
    [[nodiscard]] QString kind() const { return QString::fromStdString(info().kind); }
    [[nodiscard]] QString kindName() const;
    [[nodiscard]] SchoolData school() const;
    [[nodiscard]] bool isLeader() const { return info().isLeader(); }
    [[nodiscard]] bool isDrawn() const { return info().isDrawn(); }
    [[nodiscard]] bool hasCost() const;
    [[nodiscard]] int cost() const { return info().cost; }
    [[nodiscard]] QString costText() const;
    [[nodiscard]] int maxCopies() const { return info().maxCopies; }
    [[nodiscard]] int standardCopies() const { return info().standardCopies; }
    [[nodiscard]] bool starting() const { return info().starting; }
    [[nodiscard]] QString art() const { return QString::fromStdString(info().art); }
    [[nodiscard]] QString name() const { return worded(info().name); }
    [[nodiscard]] QString subtitle() const { return worded(info().subtitle); }
    [[nodiscard]] QString flavour() const { return worded(info().flavour); }
    [[nodiscard]] QString text() const { return worded(info().text); }
    [[nodiscard]] QString note() const { return worded(info().note); }
    [[nodiscard]] bool hasFigures() const { return info().attack.has_value(); }
    [[nodiscard]] int attack() const { return info().attack.value_or(0); }
    [[nodiscard]] int defence() const { return info().defence.value_or(0); }
    [[nodiscard]] int damage() const { return info().damage.value_or(-1); }
    [[nodiscard]] QString family() const { return QString::fromStdString(info().family); }
    [[nodiscard]] QString familyName() const;
    [[nodiscard]] QStringList stops() const;
    [[nodiscard]] QStringList keywords() const;
    [[nodiscard]] QList<GlossaryTerm> glossary() const { return glossaryWith({}); }
    [[nodiscard]] QString spoken() const;

private:
    [[nodiscard]] QString worded(const Text& text) const;

    CardSetPtr set_;
    const CardInfo* info_ = nullptr;
    QString language_;
    bool pinned_ = false;
};

} // namespace rr::app
