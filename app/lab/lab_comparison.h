#pragma once

#include "app/base/job.h"
#include "app/lab/compared_deck.h"
#include "app/lab/lab_conditions.h"

namespace rr::app {

/// Two decks' win rates on the same deals.
struct LabPair {
    Q_GADGET
    QML_VALUE_TYPE(labPair)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(qreal, first)
    RR_FIELD(qreal, second)
    /// 1 if the first is surely better, -1 if the second is, and 0 if chance could explain the gap.
    RR_FIELD(int, lean)
    bool operator==(const LabPair&) const = default;
};

/// Compares any two decks or versions: a LabPair for each opponent. A finished comparison is
/// stored, and comes back with the same two lists of cards.
class LabComparison : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A DeckLab makes it")
    Q_PROPERTY(rr::app::ComparedDeck* first READ first CONSTANT)
    Q_PROPERTY(rr::app::ComparedDeck* second READ second CONSTANT)
    Q_PROPERTY(rr::app::Job* job READ job CONSTANT)
    /// Whether there are two legal decks, which differ.
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    /// Blank until a match has been played.
    Q_PROPERTY(rr::app::LabPair total READ total NOTIFY changed)
    /// The result in plain words, or else what to do to get one.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// The cards by which the two differ.
    Q_PROPERTY(QString changes READ changes NOTIFY changed)
    Q_PROPERTY(QString conditions READ conditions NOTIFY changed)

public:
    LabComparison(LabConditions* conditions, QObject* parent);

    void follow(DeckEditor* editor);
    /// Each deck plays this many matches.
    void setDeals(int deals) { deals_ = deals; }

    [[nodiscard]] ComparedDeck* first() const { return sides_[0]; }
    [[nodiscard]] ComparedDeck* second() const { return sides_[1]; }
    [[nodiscard]] Job* job() { return &job_; }
    [[nodiscard]] bool ready() const { return obstacle().isEmpty(); }
    [[nodiscard]] LabPair total() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString changes() const;
    [[nodiscard]] QString conditions() const;

    /// The editor's deck against that one. Without a key, against its own last different version,
    /// or else a built-in deck.
    void setUp(const QString& key, int version);
    Q_INVOKABLE void start();

signals:
    void changed();

private:
    using Result = lab::Trial<lab::Comparison>;

    void begin() override;
    [[nodiscard]] QString obstacle() const;
    [[nodiscard]] QString titleOf(int side) const;
    void followSides();
    void show(const Result& result);

    LabConditions* conditions_;
    QPointer<DeckEditor> editor_;
    std::array<ComparedDeck*, 2> sides_{new ComparedDeck(this), new ComparedDeck(this)};
    /// It tells a gap of 2 wins in 100 from chance.
    int deals_ = 4000;
    std::string topic_;
    std::string subject_;
    Result result_;
    Job job_;
};

} // namespace rr::app
