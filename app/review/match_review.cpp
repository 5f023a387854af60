#include "app/review/match_review.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "database/worker.h"

namespace rr::app {
namespace {

constexpr int kRefreshMillis = 120;

QString inPoints(double chance) {
    return QString::number(qRound(100 * chance));
}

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
        emit verdictChanged();
    });
    connect(&replay_, &Replay::opened, this, [this] {
        if (!replay_.stored())
            return;
        grades_ = replay_.stored()->grades;
        graded_ = static_cast<int>(grades_.size());
        grades_.resize(replay_.length());
        refresh();
        start();
    });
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
                                {Job::threads(), stop, onGrade});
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
        refresh();
    } else if (!soon_.isActive()) {
        soon_.start(kRefreshMillis);
    }
}

bool MatchReview::isGraded(int index) const {
    return index < std::ssize(grades_) && !grades_[index].move.empty();
}

/// -1 until it is known.
double MatchReview::chanceAt(int position) const {
    const Seat viewer = replay_.viewer();
    if (position < replay_.length()) {
        if (!isGraded(position))
            return -1;
        const review::Grade& grade = grades_[position];
        return grade.player == viewer ? grade.winChance : grade.otherChance;
    }
    if (position == 0 || !isGraded(position - 1))
        return -1;
    if (const std::optional<Result>& result = replay_.stored()->saved.record.result)
        return result->winner == kNobody ? 0.5 : result->winner == viewer ? 1 : 0;
    const review::Grade& last = grades_.back();
    return last.player == viewer ? last.winChance - last.loss : last.otherChance;
}

void MatchReview::refresh() {
    const StoredMatchPtr& stored = replay_.stored();
    if (!stored)
        return;
    shownFor_ = replay_.viewer();
    const Lineup lineup = replay_.lineup();
    QList<ReviewMove> rows;
    int lastTurn = 0;
    for (int index = 0; index < std::ssize(grades_); ++index) {
        const review::Label label = grades_[index].label;
        if (mistakesOnly_ && label == review::Label::None)
            continue;
        const int turn = stored->turns[index];
        const std::string& card = stored->words[index].cardId;
        rows << ReviewMove{.key = QString::number(index),
                           .move = index,
                           .turn = std::exchange(lastTurn, turn) == turn ? 0 : turn,
                           .text = inUiLanguage(stored->words[index].text),
                           .art =
                               card.empty() ? QString() : CardData(stored->saved.set, card).art(),
                           .side = lineup.sideOf(stored->movers[index]),
                           .label = static_cast<GradeLabel::Id>(label),
                           .labelName = labelName(label),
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
                                .lost = player.lost,
                                .luck = player.luck};
    }
    return players;
}

QString MatchReview::labelName(review::Label label) {
    return std::array{QString(), tr("Inaccuracy"), tr("Mistake"),
                      tr("Blunder")}[static_cast<int>(label)];
}

ReviewVerdict MatchReview::closingWords() const {
    const std::optional<Result>& result = replay_.stored()->saved.record.result;
    const TableVerdict ending = replay_.match()->verdict();
    ReviewVerdict words{.move = ending.headline.isEmpty() ? tr("The match stops here")
                                                          : ending.headline,
                        .text = ending.detail};
    if (isComplete() && !grades_.empty()) {
        const review::PlayerSummary player = review::summarise(grades_, result)[replay_.viewer()];
        words.text = (words.text + ' ' +
                      tr("Skill is the win chance, in points, that a player’s own moves gave "
                         "away. Luck is the rest of the swing from an even start: the draws, "
                         "and guesses at hidden cards."))
                         .trimmed();
        words.change =
            player.luck >= 0 ? tr("Luck was with this side.") : tr("Luck was against this side.");
        if (std::abs(player.luck) < 0.1)
            words.change = tr("Luck played little part.");
    }
    return words;
}

ReviewVerdict MatchReview::verdict() const {
    const int index = replay_.position();
    if (!replay_.stored())
        return {};
    if (index == replay_.length())
        return closingWords();
    const Seat mover = replay_.stored()->movers[index];
    ReviewVerdict words{.move = inUiLanguage(replay_.stored()->words[index].text),
                        .mover = replay_.lineup().name(mover),
                        .own = mover == replay_.viewer()};
    if (!isGraded(index)) {
        words.text = tr("This move has not been graded yet.");
        return words;
    }
    const review::Grade& grade = grades_[index];
    words.label = static_cast<GradeLabel::Id>(grade.label);
    words.labelName = labelName(grade.label);
    if (grade.label != review::Label::None) {
        words.text = inUiLanguage(grade.why);
        words.change = tr("Win chance: from %1% to %2% (± %3)")
                           .arg(inPoints(grade.winChance), inPoints(grade.winChance - grade.loss),
                                inPoints(2 * grade.error));
        return words;
    }
    words.change = tr("Win chance: %1%").arg(inPoints(grade.winChance));
    if (grade.forced)
        words.text = tr("The only legal move.");
    else if (grade.best == grade.move)
        words.text = tr("The computer finds nothing better.");
    else if (grade.loss < 0.05)
        words.text = tr("A good move, within five points of the best.");
    else
        words.text = tr("Another move may be better, but the gap is within the sampling error.");
    return words;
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
