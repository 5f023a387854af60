#pragma once

#include "engine/match/record.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <variant>

namespace rr::app {

/// Who takes a seat in a new match. With no player, a person moves first against the Pro level.
struct Entrant {
    Seating seating{};
    CardIds deck{}; ///< Unless both seats have one, the standard decks are played.
    qint64 deckVersion = 0;
    bool operator==(const Entrant&) const = default;
};

struct NewMatch {
    GameId game = GameId::Affinage;
    std::array<Entrant, 2> seats{};
    std::optional<std::string> position{}; ///< JSON text, in place of the game and the deal.
    std::optional<std::uint64_t> seed{};
    CardSetPtr cards{}; ///< In place of the set that the game is now played with.
    bool operator==(const NewMatch&) const = default;
};

struct ResumedMatch {
    qint64 id = 0;
    bool operator==(const ResumedMatch&) const = default;
};

/// Plays on from a stored match's start after `moves`, as practice against the computer.
struct BranchedMatch {
    qint64 id = 0;
    std::vector<std::string> moves{};
    Seat seat = 0;
    bool operator==(const BranchedMatch&) const = default;
};

/// A match of a run or a draft. It is resumed if the history holds its key, and else begun.
struct ModeMatch {
    QString key{}; ///< From db::modeMatchKey.
    CardSetPtr set{};
    Record record{};
    bool operator==(const ModeMatch& other) const { return key == other.key; }
};

/// The table screen's `request`. QML only carries it there from the model that built it.
struct TableRequest {
    Q_GADGET
    QML_VALUE_TYPE(tableRequest)

public:
    std::variant<NewMatch, ResumedMatch, BranchedMatch, ModeMatch> match{};
    bool operator==(const TableRequest&) const = default;
};

class TableRequests : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// `key` is that of a row of the history.
    Q_INVOKABLE static rr::app::TableRequest resume(const QString& key) {
        return {ResumedMatch{key.toLongLong()}};
    }
};

} // namespace rr::app
