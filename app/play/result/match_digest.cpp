#include "app/play/result/match_digest.h"

#include "app/base/language.h"
#include "database/worker.h"

namespace rr::app {

void MatchDigest::read(const QString& key) {
    openStoredMatch(services(), this, 0, key, [this](const StoredMatchPtr& stored) {
        if (!stored) {
            ready_ = true;
            emit changed();
        } else if (std::ssize(stored->grades) == stored->length()) {
            show(*stored, stored->grades);
        } else {
            grade(stored);
        }
    });
}

void MatchDigest::grade(const StoredMatchPtr& stored) {
    job_.start([this, stored](const std::stop_token& stop, const Job::Report& report) {
        int done = 0;
        const auto onGrade = [&](int /*index*/, const review::Grade& /*grade*/) {
            report(static_cast<double>(++done) / stored->length(), [] {});
        };
        const std::vector<review::Grade> grades = review::reviewMatch(
            stored->saved.set, stored->saved.record, {Job::threads(), stop, onGrade});
        report(1, [this, stored, grades] {
            database().post([id = stored->id, grades](db::Database& database) {
                database.learning().keepReview(id, grades);
            });
            show(*stored, grades);
        });
    });
}

void MatchDigest::show(const StoredMatch& stored, const std::vector<review::Grade>& grades) {
    const Record& record = stored.saved.record;
    const Lineup lineup(record.seats);
    const Seat own = lineup.seatOn(0);
    const review::PlayerSummary player = review::summarise(grades, record.result)[own];
    const int mistakes = player.labels[static_cast<int>(review::Label::Mistake)] +
                         player.labels[static_cast<int>(review::Label::Blunder)];
    words_ = {.accuracy = player.choices > 0 ? player.accuracy : -1,
              .mistakes =
                  mistakes == 0 ? tr("No mistakes") : tr("%n mistake(s)", nullptr, mistakes)};
    if (!lineup.isYou(own))
        words_.mistakes = lineup.name(own);
    if (const int move = review::turningPoint(grades, record.result); move >= 0) {
        words_.move = move;
        words_.when = stored.when(move);
        words_.text = tell(stored, grades, move);
        words_.card = CardData(stored.saved.set, stored.words[move].cardId);
    }
    ready_ = true;
    emit changed();
}

QString MatchDigest::tell(const StoredMatch& stored, std::span<const review::Grade> grades,
                          int move) {
    const Lineup lineup(stored.saved.record.seats);
    const review::Grade& grade = grades[move];
    const QString played = inUiLanguage(stored.words[move].text);
    const QString mover = lineup.name(grade.player);
    const bool slipped = grade.label != review::Label::None;
    if (slipped && lineup.isYou(grade.player))
        return tr("You had better than “%1”. %2").arg(played, inUiLanguage(grade.why));
    if (slipped && lineup.isPerson(grade.player))
        return tr("%1 had better than “%2”. %3").arg(mover, played, inUiLanguage(grade.why));

    const Seat viewer = lineup.sharesScreen() ? grade.player : lineup.seatOn(0);
    const QString chance = QString::number(qRound(100 * review::chanceAfter(grades, move, viewer)));
    if (!stored.isChoice[move] && !lineup.sharesScreen())
        return tr("After “%1”, your chance to win was %2%.").arg(played, chance);
    if (lineup.sharesScreen())
        return tr("%1 chose “%2”, for a %3% chance to win.").arg(mover, played, chance);
    if (viewer == grade.player)
        return tr("You chose “%1”, which took your chance to win to %2%.").arg(played, chance);
    return (slipped ? tr("%1 slipped with “%2”, which took your chance to win to %3%.")
                    : tr("%1 chose “%2”, which took your chance to win to %3%."))
        .arg(mover, played, chance);
}

} // namespace rr::app
