#pragma once

#include "app/play/common/narrator.h"
#include "engine/ring/table.h"

namespace rr::app {

/// A card of the latest exchange.
struct RingLink {
    Q_GADGET
    QML_VALUE_TYPE(ringLink)
    RR_FIELD(QString, key)
    RR_FIELD(QString, cardId)
    RR_FIELD(int, side)
    RR_FIELD(QString, label)
    RR_FIELD(QString, outcome)
    RR_FIELD(bool, landed)
    RR_FIELD(bool, spent) ///< Spat or discarded, so what it says did not happen.
    RR_FIELD(bool, spat)
    RR_FIELD(int, damage) ///< Of its punch as it was thrown; -1 if it threw none.
    bool operator==(const RingLink&) const = default;
};

/// Follows the events, to tell which cards make up the latest exchange and what came of each.
class RingExchange {
    Q_DECLARE_TR_FUNCTIONS(RingExchange)

public:
    void restart(const ring::Table& first);
    void track(const Event& event, const PlayerView& view);

    [[nodiscard]] QList<RingLink> rows(const PlayerView& view, const Lineup& lineup) const;
    [[nodiscard]] bool awaitsAnswerToRiposte() const {
        return openPunch_ && links_[*openPunch_].role == Link::Role::Riposte;
    }

private:
    struct Link {
        enum class Role : std::uint8_t {
            Lead,
            Riposte,
            Dodge,
            Brace,
            Remise,
            Recovery,
            Stance,
            Spit,
            Discard
        };
        enum class End : std::uint8_t { None, Stopped, Landed };

        int key = 0;
        Seat player = kNobody;
        CardIndex card = kNoCard;
        Role role = Role::Lead;
        End end = End::None;
        int amount = 0; ///< The damage that landed, or the energy that a spit gave.
        int thrown = -1;
    };

    void addLink(const Event& event, Link::Role role);
    [[nodiscard]] Link::Role roleOf(const std::string& kind) const;
    /// Null if that player has no such card in the exchange, as when a far host sends nonsense.
    Link* latestLink(Seat player, CardIndex card);
    void endPunch(Link::End end, int damage);
    static QString outcomeText(const Link& link);
    static QString linkText(const Link& link, const Lineup& lineup);

    std::vector<Link> links_;
    int lastLinkKey_ = 0;
    std::optional<std::size_t> openPunch_; ///< The link that awaits its answer.
};

} // namespace rr::app
