#pragma once

#include "app/base/job.h"
#include "app/play/common/lineup.h"
#include "app/review/stored_match.h"

namespace rr::app {

/// A review in a few words.
struct DigestWords {
    Q_GADGET
    QML_VALUE_TYPE(digestWords)
    RR_FIELD(double, accuracy) ///< From 0 to 1, or -1 with no choice made.
    RR_FIELD(QString, mistakes)
    RR_FIELD(int, move) ///< The turning point, as a review counts moves.
    RR_FIELD(QString, when)
    RR_FIELD(QString, text) ///< Empty if no move was made.
    RR_FIELD(rr::app::CardData, card)
    bool operator==(const DigestWords&) const = default;
};

/// Reviews a finished match in the background, for its result screen. The review is kept, so that
/// the whole of it then opens at once.
class MatchDigest : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Job* job READ job CONSTANT)
    Q_PROPERTY(bool ready MEMBER ready_ NOTIFY changed)
    Q_PROPERTY(rr::app::DigestWords words MEMBER words_ NOTIFY changed)

public:
    using Model::Model;

    /// `key` is the one that the table saved the match under.
    Q_INVOKABLE void read(const QString& key);
    [[nodiscard]] Job* job() { return &job_; }

signals:
    void changed();

private:
    void begin() override { job_.attach(services()); }
    void grade(const StoredMatchPtr& stored);
    void show(const StoredMatch& stored, const std::vector<review::Grade>& grades);
    static QString tell(const StoredMatch& stored, std::span<const review::Grade> grades, int move);

    Job job_{this};
    DigestWords words_{.accuracy = -1};
    bool ready_ = false;
};

} // namespace rr::app
