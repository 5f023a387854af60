#include "app/learn/move_guide.h"

#include "app/base/language.h"

namespace rr::app {
namespace {

bool namesACell(const QString& target) {
    return target.back().isDigit();
}

QString spotOfTarget(const QString& target) {
    return (namesACell(target) ? "cell:" : "lane:") + target;
}

QString wordsOfTarget(const QString& target) {
    if (!target.startsWith('x'))
        return namesACell(target) ? target : MoveGuide::tr("your lane %1").arg(target);
    return (namesACell(target) ? MoveGuide::tr("the enemy’s %1")
                               : MoveGuide::tr("the enemy’s lane %1"))
        .arg(target.mid(1));
}

} // namespace

MoveGuide MoveGuide::of(const QString& notation, const CardSet& set, const QString& mainButton) {
    QStringList targets = notation.split(' ');
    const QString verb = targets.takeFirst();
    if (targets.isEmpty() || notation == "attack sweep")
        return {tr("Press “%1”").arg(mainButton), {"action"}};

    MoveGuide guide;
    QString card;
    if (verb != "move" && verb != "attack") {
        const QString id = targets.takeFirst();
        card = inUiLanguage(set.find(id.toStdString())->name);
        guide.spots << "card:" + id;
    }
    for (QString& target : targets) {
        guide.spots << spotOfTarget(target);
        target = wordsOfTarget(target);
    }

    if (verb == "move") {
        guide.words = tr("Move the chief from %1 to %2").arg(targets[0], targets[1]);
    } else if (verb == "attack") {
        guide.words = tr("Aim at %1").arg(targets[0]);
    } else if (verb == "spit") {
        guide.words = tr("Put %1 in the bucket").arg(card);
        guide.spots << "bucket";
    } else if (verb == "discard") {
        guide.words = tr("Discard %1").arg(card);
    } else if (targets.isEmpty()) {
        guide.words = tr("Play %1").arg(card);
    } else {
        guide.words = tr("Play %1 on %2").arg(card, targets.join(tr(", then on ")));
    }
    return guide;
}

} // namespace rr::app
