#include "app/review/match_review.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/review/verdict_words.h"
#include "database/worker.h"

namespace rr::app {
namespace {

constexpr int kRefreshMillis = 120;

} // namespace

MatchReview::MatchReview(QObject* parent) : RowList(ReviewMove(), parent) {}

void MatchReview::begin() {
    replay_.attach(services());
    job_.attach(services());
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &MatchReview::refresh);
    connect(this, &MatchReview::optionsChanged, this, &MatchReview::refresh);
    connect(&settings(), &Settings::languageChanged, this, &MatchReview::refresh);
    connect(&replay_, &Replay::changed, this, [this] {
        if (shownFor_ != replay_.viewer())
            refresh();
        if (replay_.position() != 0 || replay_.isPlaying())
            seeksTurningPoint_ = false;
        emit verdictChanged();
    });
    connect(this, &MatchReview::verdictChanged, this, &MatchReview::arrowsChanged);
    connect(replay_.match(), &MatchController::rested, this, &MatchReview::arrowsChanged);
    connect(&replay_, &Replay::opened, this, [this] {
        if (!replay_.stored())
            return;
        grades_ = replay_.stored()->grades;
        graded_ = static_cast<int>(grades_.size());
        grades_.resize(replay_.length());
        if (isComplete())
            return finish();
        refresh();
        start();
    });
}

void MatchReview::open(qint64 id, const QString& key, int move) {
    seeksTurningPoint_ = move < 0;
    replay_.open(id, key, move);
}

void MatchReview::finish() {
    turningPoint_ = review::turningPoint(grades_, replay_.stored()->saved.record.result);
    refresh();
    if (std::exchange(seeksTurningPoint_, false))
        replay_.seek(turningPoint_);
}

void MatchReview::start() {
    if (isComplete() || job_.running())
        return;
    job_.start(
        [this, stored = replay_.stored()](const std::stop_token& stop, const Job::Report& report) {
            int done = 0;
            const auto onGrade = [&](int index, const review::Grade& grade) {
                report(static_cast<double>(++done) / stored->length(),
                       [this, index, grade] { take(index, grade); });
            };
            review::reviewMatch(stored->saved.set, stored->saved.record,
                                {Job::threads(), stop, onGrade, stored->formerGrades});
        });
}

void MatchReview::take(int index, const review::Grade& grade) {
    if (isGraded(index))
        return;
    grades_[index] = grade;
    ++graded_;
    if (isComplete()) {
        database().post([id = replay_.matchId(), grades = grades_](db::Database& database) {
            database.learning().keepReview(id, grades);
        });
        finish();
    } else if (!soon_.isActive()) {
        soon_.start(kRefreshMillis);
    }
}

bool MatchReview::isGraded(int index) const {
    return index < std::ssize(grades_) && !grades_[index].move.empty();
}

/// After that many moves; -1 until it is known. The graph, the list and the verdict all show this.
double MatchReview::chanceAt(int position) const {
    const Seat viewer = replay_.viewer();
    if (!isGraded(std::max(0, position - 1)) ||
        (position < replay_.length() && !isGraded(position)))
        return -1;
    if (position == 0)
        return grades_[0].player == viewer ? grades_[0].winChance : grades_[0].otherChance;
    const std::optional<Result>& result = replay_.stored()->saved.record.result;
    // A concession is no move, and says nothing of the last one.
    if (position == replay_.length() && result && result->by != Ending::Concede)
        return result->winner == kNobody ? 0.5 : result->winner == viewer ? 1 : 0;
    return review::chanceAfter(grades_, position - 1, viewer);
}

void MatchReview::refresh() {
    const StoredMatchPtr& stored = replay_.stored();
    if (!stored)
        return;
    shownFor_ = replay_.viewer();
    const Lineup lineup = replay_.lineup();
    QList<ReviewMove> rows;
    QString lastTurn;
    for (int index = 0; index < std::ssize(grades_); ++index) {
        const review::Label label = grades_[index].label;
        const bool isListed = stored->isChoice[index] || index == turningPoint_;
        if (label == review::Label::None && (mistakesOnly_ || !isListed))
            continue;
        const QString turn = stored->when(index);
        const std::string& card = stored->words[index].cardId;
        rows << ReviewMove{.key = QString::number(index),
                           .move = index,
                           .when = std::exchange(lastTurn, turn) == turn ? QString() : turn,
                           .text = inUiLanguage(stored->words[index].text),
                           .art =
                               card.empty() ? QString() : CardData(stored->saved.set, card).art(),
                           .side = lineup.sideOf(stored->movers[index]),
                           .label = static_cast<GradeLabel::Id>(label),
                           .labelName = VerdictWords::labelName(label),
                           .chance = chanceAt(index + 1)};
    }
    setRows(rows);
    emit gradesChanged();
    emit verdictChanged();
}

QList<double> MatchReview::chances() const {
    QList<double> known;
    for (int position = 0; position <= replay_.length() && chanceAt(position) >= 0; ++position)
        known << chanceAt(position);
    return known;
}

QList<ReviewMark> MatchReview::marks() const {
    QList<ReviewMark> marks;
    for (int index = 0; isGraded(index); ++index) {
        if (grades_[index].label != review::Label::None &&
            grades_[index].player == replay_.viewer())
            marks << ReviewMark{index, static_cast<GradeLabel::Id>(grades_[index].label)};
    }
    return marks;
}

QList<ReviewPlayer> MatchReview::players() const {
    if (!replay_.stored() || !isComplete())
        return {};
    const auto summaries = review::summarise(grades_, replay_.stored()->saved.record.result);
    QList<ReviewPlayer> players;
    for (const int side : {0, 1}) {
        const review::PlayerSummary& player = summaries[replay_.lineup().seatOn(side)];
        players << ReviewPlayer{.accuracy = player.choices > 0 ? player.accuracy : -1,
                                .inaccuracies = player.labels[GradeLabel::Inaccuracy],
                                .mistakes = player.labels[GradeLabel::Mistake],
                                .blunders = player.labels[GradeLabel::Blunder],
                                .skill = VerdictWords::skill(player),
                                .luck = VerdictWords::luck(player)};
    }
    return players;
}

ReviewVerdict MatchReview::closingWords() const {
    const TableVerdict ending = replay_.match()->verdict();
    return {.move = ending.headline.isEmpty() ? tr("The match stops here") : ending.headline,
            .text = ending.detail,
            .chance = -1};
}

ReviewVerdict MatchReview::verdict() const {
    const int index = replay_.position();
    const StoredMatchPtr& stored = replay_.stored();
    if (!stored)
        return {.chance = -1};
    if (index == replay_.length())
        return closingWords();
    const Seat mover = stored->movers[index];
    ReviewVerdict words{.move = inUiLanguage(stored->words[index].text),
                        .mover = replay_.lineup().name(mover),
                        .own = mover == replay_.viewer(),
                        .text = tr("This move has not been graded yet."),
                        .when = stored->when(index),
                        .turningPoint = index == turningPoint_,
                        .chance = chanceAt(index + 1)};
    if (!isGraded(index))
        return words;
    const review::Grade& grade = grades_[index];
    words.label = static_cast<GradeLabel::Id>(grade.label);
    words.labelName = VerdictWords::labelName(grade.label);
    words.text = VerdictWords::comment(grade);
    if (grade.label != review::Label::None)
        words.details = VerdictWords::details(stored->views[index], grade);
    else if (words.turningPoint)
        words.text = tr("The match turned here, on the cards rather than on a mistake.");
    return words;
}

QList<CoachArrow> MatchReview::arrows() const {
    const int index = replay_.position();
    if (!isGraded(index) || replay_.isInVariation() || replay_.isPlaying() ||
        replay_.match()->isAnimating())
        return {};
    return arrowsToDraw(grades_[index].arrows, replay_.lineup(), replay_.viewer());
}

bool MatchReview::seekMistake() {
    for (int step = 1; step <= replay_.length() + 1; ++step) {
        const int index = (replay_.position() + step) % (replay_.length() + 1);
        if (isGraded(index) && grades_[index].label != review::Label::None &&
            grades_[index].player == replay_.viewer()) {
            replay_.seek(index);
            return true;
        }
    }
    return false;
}

void MatchReview::showBetterLine() {
    if (isGraded(replay_.position()))
        replay_.showLine(grades_[replay_.position()].bestLine);
}

} // namespace rr::app
