#include "app/review/verdict_words.h"

#include "app/base/language.h"
#include "engine/review/wording.h"

namespace rr::app {

QString VerdictWords::labelName(review::Label label) {
    return std::array{QString(), tr("Inaccuracy"), tr("Mistake"),
                      tr("Blunder")}[static_cast<int>(label)];
}

QString VerdictWords::comment(const review::Grade& grade) {
    if (grade.label != review::Label::None)
        return inUiLanguage(grade.why);
    if (grade.forced)
        return tr("There was nothing else to do.");
    if (grade.best == grade.move)
        return tr("The best move.");
    return review::labelFor(grade.loss, 0) == review::Label::None
               ? tr("A good move.")
               : tr("Another move might be better, but it is too close to call.");
}

QString VerdictWords::details(const PlayerView& view, const review::Grade& grade) {
    const auto percent = [](double share) { return qRound(100 * share); };
    QStringList sentences{
        tr("The best move gives a win chance of %1%, and this one %2%, give or take %3.")
            .arg(percent(grade.winChance))
            .arg(percent(grade.winChance - grade.loss))
            .arg(std::max(1, percent(2 * grade.error)))};
    if (grade.share > 0)
        sentences << tr("The reason given accounts for about %1% of the difference.")
                         .arg(10 * qRound(10 * grade.share));
    QStringList moves;
    Match match = view.imagine(0);
    for (const std::string& move : grade.bestLine) {
        const PlayerView now = match.view(view.seat());
        const std::vector<Option> options = now.options();
        if (std::ranges::count(options, move, &Option::notation) == 0)
            break;
        moves << inUiLanguage(review::describeMove(now, move).text);
        match.play(move);
    }
    sentences << tr("In full: %1.").arg(moves.join(" · "));
    return sentences.join(' ');
}

/// The steps lie between the accuracies of the four levels, which docs/learning.md gives.
QString VerdictWords::skill(const review::PlayerSummary& player) {
    if (player.choices == 0)
        return {};
    if (player.labels[static_cast<int>(review::Label::Blunder)] == 0 && player.accuracy >= 0.94)
        return player.accuracy >= 0.98 ? tr("Near-perfect play") : tr("Strong play");
    if (player.accuracy >= 0.88)
        return tr("Good play, with slips");
    return player.accuracy >= 0.75 ? tr("Uneven play") : tr("Costly mistakes");
}

/// A win with no fault on either side is half a match of luck, and quite ordinary.
QString VerdictWords::luck(const review::PlayerSummary& player) {
    if (std::abs(player.luck) < 0.2)
        return tr("Luck played little part");
    if (std::abs(player.luck) < 0.6)
        return player.luck > 0 ? tr("A little lucky") : tr("A little unlucky");
    return player.luck > 0 ? tr("Very lucky") : tr("Very unlucky");
}

} // namespace rr::app
