#pragma once

#include "app/play/ring_forecast.h"
#include "app/play/table_model.h"

namespace rr::app {

/// Ring's table.
class RingModel : public rr::app::TableModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")
    Q_PROPERTY(rr::app::RowModel* chain READ chain CONSTANT)
    Q_PROPERTY(rr::app::RowModel* rounds READ rounds CONSTANT)
    /// The same in a few columns, of which the first adds up the earlier rounds.
    Q_PROPERTY(rr::app::RowModel* latestRounds READ latestRounds CONSTANT)
    Q_PROPERTY(rr::app::RowModel* turns READ turns CONSTANT)
    Q_PROPERTY(QString latestCard READ latestCard NOTIFY changed)
    Q_PROPERTY(int round MEMBER round_ NOTIFY changed)
    Q_PROPERTY(QVariantMap punch MEMBER punch_ NOTIFY changed)
    Q_PROPERTY(bool knockedOut MEMBER knockedOut_ NOTIFY changed)
    Q_PROPERTY(bool canSpit MEMBER canSpit_ NOTIFY changed)
    Q_PROPERTY(bool spitEndsCombat MEMBER spitEndsCombat_ NOTIFY changed)
    Q_PROPERTY(bool spitHinted READ spitHinted NOTIFY changed)
    Q_PROPERTY(QString spitNote MEMBER spitNote_ NOTIFY changed)
    Q_PROPERTY(QString playText READ playText NOTIFY changed)

public:
    explicit RingModel(QObject* parent = nullptr);

    /// Spits the lifted card, or says why not.
    Q_INVOKABLE void spitSelected();
    /// Forecasts a spit in place of playing the lifted card.
    Q_INVOKABLE void previewSpit(bool shown);

    [[nodiscard]] RowModel* chain() { return &chain_; }
    [[nodiscard]] RowModel* rounds() { return &rounds_; }
    [[nodiscard]] RowModel* latestRounds() { return &latestRounds_; }
    [[nodiscard]] RowModel* turns() { return &turns_; }
    [[nodiscard]] QString latestCard() const {
        return links_.empty() ? QString() : idOf(links_.back().card);
    }
    [[nodiscard]] bool spitHinted() const { return hint() && hint()->verb == Verb::Spit; }
    /// What playing the lifted card is called; empty if it cannot be played.
    [[nodiscard]] QString playText() const;
    [[nodiscard]] QString passNotice(const PlayerView& view) const override;

private:
    /// A card of the latest exchange.
    struct Link {
        enum class Role : std::uint8_t { Lead, Riposte, Dodge, Remise, Recovery, Spit, Discard };
        enum class End : std::uint8_t { None, Stopped, Landed };

        int key = 0;
        Seat player = kNobody;
        CardIndex card = kNoCard;
        Role role = Role::Lead;
        End end = End::None;
        int damage = 0;
    };

    // ring_model.cpp
    void restart(const PlayerView& start) override;
    void track(const Event& event) override;
    void addLink(const Event& event, Link::Role role);
    void endPunch(Link::End end, int damage);
    Words present() override;
    [[nodiscard]] RowModel::Row figuresOf(Seat seat) const override;
    [[nodiscard]] QList<RowModel::Row> chainRows() const;
    [[nodiscard]] RowModel::Row scoreRow(int first, int last) const;
    [[nodiscard]] QList<RowModel::Row> roundRows(int columns) const;
    [[nodiscard]] QList<RowModel::Row> turnRows() const;
    [[nodiscard]] const Option* previewedOption() const;
    [[nodiscard]] const RingForecast& forecastFor(const Option& option) const;
    [[nodiscard]] const ring::Table& table() const { return view().table<ring::Table>(); }

    // ring_words.cpp
    void decorate(RowModel::Row& row, CardIndex card) const override;
    std::optional<Warning> warningFor(const Option& option) override;
    [[nodiscard]] QString describe(const Option& option) const override;
    [[nodiscard]] Words words() const;
    [[nodiscard]] QString promptText() const;
    [[nodiscard]] QString answerAdvice(const RingForecast& taken) const;
    [[nodiscard]] QString spitText() const;
    [[nodiscard]] QString linkText(const Link& link) const;
    [[nodiscard]] std::vector<Note> moveNotes(const Option& option) const;
    [[nodiscard]] Note roundNote(const ring::Table& table) const;

    RowModel chain_;
    RowModel rounds_;
    RowModel latestRounds_;
    RowModel turns_;
    std::vector<Link> links_;
    int lastLinkKey_ = 0;
    std::optional<std::size_t> openPunch_; ///< The link that awaits its answer.
    std::map<int, Seat> roundWinners_;
    mutable std::map<std::string, RingForecast> forecasts_; ///< By move, for the decision at hand.
    bool previewsSpit_ = false;
    bool warnedOfCombat_ = false;

    int round_ = 1;
    /// While one awaits its answer: {side, target, atYou, family, damage}, and for the player who
    /// answers {advice, life, lifeAfter}.
    QVariantMap punch_;
    bool knockedOut_ = false;
    bool canSpit_ = false;
    bool spitEndsCombat_ = false;
    QString spitNote_;
};

} // namespace rr::app
