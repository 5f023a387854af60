#pragma once

#include "app/base/card_data.h"
#include "app/base/row_list.h"
#include "app/play/common/narrator.h"
#include "app/play/common/redraw_choice.h"

#include <deque>

namespace rr::app {

/// The forecasts of the decision at hand, each worked out once.
template <class Forecast>
class ForecastCache {
public:
    /// The result stays valid until clear().
    const Forecast& of(std::optional<Move> move, const std::function<Forecast()>& workOut) {
        const auto found = std::ranges::find(known_, move, &Known::first);
        return found != known_.end() ? found->second : known_.emplace_back(move, workOut()).second;
    }
    void clear() { known_.clear(); }

private:
    using Known = std::pair<std::optional<Move>, Forecast>;
    std::deque<Known> known_;
};

/// What both tables share: the hand, the forecast's notes and the main button.
/// It is fed only one player's views, and turns that player's clicks into one of their options.
class TableModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")
    Q_PROPERTY(rr::app::RowList* hand READ hand CONSTANT)
    Q_PROPERTY(rr::app::RowList* notes READ notes CONSTANT)
    Q_PROPERTY(rr::app::RowList* powers READ powers CONSTANT)
    Q_PROPERTY(bool deciding READ isDeciding NOTIFY changed)
    Q_PROPERTY(bool atRest READ isAtRest NOTIFY changed)
    Q_PROPERTY(QString selectedCard READ selectedCard NOTIFY changed)
    Q_PROPERTY(bool playsAtOnce READ playsAtOnce NOTIFY changed)
    Q_PROPERTY(bool halfChosen READ isHalfChosen NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString notesTitle READ notesTitle NOTIFY changed)
    Q_PROPERTY(QString actionText READ actionText NOTIFY changed)
    Q_PROPERTY(bool actionHurts READ actionHurts NOTIFY changed)
    Q_PROPERTY(bool actionHinted READ actionHinted NOTIFY changed)
    Q_PROPERTY(bool canAct READ canAct NOTIFY changed)

public:
    /// Starts afresh at `now`, which `past` leads to from `start`.
    void reset(const Lineup& lineup, const PlayerView& start, const std::vector<Event>& past,
               const PlayerView& now);
    /// Follows a step. Nothing reaches the screen until refresh().
    void follow(const Step& step);
    /// Shows a position at rest, in which the viewer may choose among `options`. `later` are those
    /// of viewAfterCards, which stand in for the move that leads there.
    void offer(const PlayerView& view, std::vector<Option> options,
               const std::vector<Option>& later = {});
    /// The next move of the player's last gesture, once, if it is among these next options.
    std::optional<Move> takeFollowUp(const std::vector<Option>& options);
    [[nodiscard]] bool hasFollowUp() const { return !followUps_.empty(); }
    void withdraw();
    void setHandHidden(bool hidden) { handHidden_ = hidden; }
    void setAsksFirst(bool asks) { asksFirst_ = asks; }
    void setNotNow(const QString& words) { notNow_ = words; }
    /// Points out one of the options.
    void showHint(Move move);
    void showHint(const std::string& notation);
    [[nodiscard]] QString hintText() const;
    void refresh();

    /// A move for the actor, whose view this is, if the match is decided whatever they choose.
    [[nodiscard]] virtual std::optional<Move> formality(const PlayerView& /*view*/) const {
        return std::nullopt;
    }
    /// What to tell a player whose single move is made for them; may be empty.
    [[nodiscard]] virtual QString passNotice(const PlayerView& /*view*/) const { return {}; }
    [[nodiscard]] const PlayerView& view() const { return *view_; }

    Q_INVOKABLE rr::app::CardData card(const QString& id) const;
    /// As printed, at that cost unless it is empty.
    Q_INVOKABLE rr::app::TableCloseUp closeUp(const QString& id, const QString& cost = {}) const;
    /// The card of the hand, with why it cannot be played.
    Q_INVOKABLE rr::app::TableCloseUp closeUpInHand(const QString& key) const;
    /// Lifts a card of the hand or a power, or says why it cannot be used. In the redraw, marks it.
    Q_INVOKABLE void select(const QString& key);
    /// A click: lifts the card; on a lifted card, plays it if it needs no target, or lowers it.
    Q_INVOKABLE void pick(const QString& key);
    /// The same for the viewer's leader.
    Q_INVOKABLE void pickLeader();
    /// Plays the lifted card if it needs no target.
    Q_INVOKABLE void playSelected();
    /// Forecasts for a card while it is pointed at.
    Q_INVOKABLE void previewCard(const QString& key, bool pointedAt);
    Q_INVOKABLE void cancel();
    /// The main button.
    Q_INVOKABLE void act();
    /// Makes the move that confirmationNeeded asked about.
    Q_INVOKABLE void confirm();

    [[nodiscard]] RowList* hand() { return &hand_; }
    [[nodiscard]] RowList* notes() { return &notes_; }
    [[nodiscard]] RowList* powers() { return &powers_; }
    [[nodiscard]] bool isDeciding() const { return !options_.empty(); }
    /// False for the view of a step, which may fall between two decisions.
    [[nodiscard]] bool isAtRest() const { return atRest_; }
    [[nodiscard]] QString selectedCard() const { return idOf(selected()); }
    [[nodiscard]] bool playsAtOnce() const { return untargeted(selected()) != nullptr; }
    [[nodiscard]] virtual bool isHalfChosen() const {
        return selected() != kNoCard || !redraw_.isEmpty();
    }
    [[nodiscard]] QString prompt() const { return words_.prompt; }
    [[nodiscard]] QString notesTitle() const { return words_.notesTitle; }
    [[nodiscard]] QString actionText() const { return words_.action; }
    [[nodiscard]] bool actionHurts() const { return words_.actionHurts; }
    [[nodiscard]] bool actionHinted() const;
    [[nodiscard]] bool canAct() const { return mainOption() != nullptr; }

signals:
    void changed();
    void chosen(rr::Move move);
    void refused(const QString& why);
    void confirmationNeeded(const QString& title, const QString& message, const QString& goOn);

protected:
    struct Words {
        QString prompt{};
        QString action{};
        bool actionHurts = false;
        QString notesTitle{};
        QList<TableNote> notes{};
    };
    struct Warning {
        QString title;
        QString message;
        QString goOn;
    };

    using QObject::QObject;

    virtual void restart(const PlayerView& start) = 0;
    virtual void track(const Event& event) = 0;
    /// Updates the game's own models, and returns what to say.
    virtual Words present() = 0;
    virtual void forgetChoice() {}
    /// Adds to the row of a card that has an option.
    virtual void decorate(TableCard& /*row*/, CardIndex /*card*/) const {}
    virtual std::optional<Warning> warningFor(const Option& option) = 0;
    [[nodiscard]] virtual QString describe(const Option& option) const = 0;

    /// Makes the move, after asking if it has a warning.
    void choose(const Option& option);
    void refuse(CardIndex card, Cell target = kNoCell);
    void refuseForLesson();
    [[nodiscard]] const Option* find(Verb verb, CardIndex card = kNoCard) const;
    [[nodiscard]] bool isRedrawing() const { return find(Verb::Keep) != nullptr; }
    [[nodiscard]] const Option* mainOption() const;
    [[nodiscard]] const Option* untargeted(CardIndex card) const;
    [[nodiscard]] const std::vector<Option>& options() const { return options_; }
    [[nodiscard]] const std::optional<Move>& hint() const { return hint_; }
    [[nodiscard]] CardIndex selected() const { return cardsByKey_.value(selectedKey_, kNoCard); }
    [[nodiscard]] CardIndex previewed() const { return cardsByKey_.value(previewKey_, kNoCard); }

    [[nodiscard]] const Lineup& lineup() const { return lineup_; }
    [[nodiscard]] Narrator narrator() const { return {lineup_, *view_}; }
    [[nodiscard]] TablePlayer playerOn(int side) const;
    [[nodiscard]] QString idOf(CardIndex card) const;
    [[nodiscard]] QList<int> targetsOf(CardIndex card) const;
    /// The cells that the option is made on, as bits.
    [[nodiscard]] virtual std::uint32_t cellsOf(const Option& /*option*/) const { return 0; }

private:
    void make(Move move);
    void makeInTurn(const std::vector<Move>& moves);
    [[nodiscard]] bool hasUse(CardIndex card) const;
    void showHand();
    void showPowers();
    [[nodiscard]] TableCard handRow(CardIndex card, int copy, int copies) const;

    RowList hand_{TableCard{}, this};
    RowList notes_{TableNote{}, this};
    RowList powers_{TablePower{}, this};
    QHash<QString, CardIndex> cardsByKey_; ///< For the viewer's hand and powers.
    Lineup lineup_;
    std::optional<PlayerView> view_;
    std::vector<Option> options_;
    std::optional<Move> hint_;
    QString selectedKey_;
    QString previewKey_;
    std::optional<Move> unconfirmed_;
    std::vector<Move> later_; ///< The options that take a first move to reach.
    std::deque<Move> followUps_;
    RedrawChoice redraw_;
    QString notNow_;
    Words words_;
    bool atRest_ = false;
    bool handHidden_ = false;
    bool asksFirst_ = true;
    bool refreshing_ = false;
    bool stale_ = false;
};

} // namespace rr::app
