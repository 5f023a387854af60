#include "app/learn/errand.h"

#include "app/learn/curriculum.h"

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
        return namesACell(target) ? target : Errand::tr("your lane %1").arg(target);
    return (namesACell(target) ? Errand::tr("the enemy’s %1") : Errand::tr("the enemy’s lane %1"))
        .arg(target.mid(1));
}

} // namespace

Errand Errand::of(const QString& notation, const CardSet& set, const QString& mainButton) {
    QStringList targets = notation.split(' ');
    const QString verb = targets.takeFirst();
    if (targets.isEmpty() || notation == "attack sweep")
        return {tr("Press “%1”").arg(mainButton), {"action"}};

    Errand errand;
    QString card;
    if (verb != "move" && verb != "attack") {
        const QString id = targets.takeFirst();
        card = worded(set.find(id.toStdString())->name);
        errand.spots << "card:" + id;
    }
    for (QString& target : targets) {
        errand.spots << spotOfTarget(target);
        target = wordsOfTarget(target);
    }

    if (verb == "move") {
        errand.words = tr("Move the chief from %1 to %2").arg(targets[0], targets[1]);
    } else if (verb == "attack") {
        errand.words = tr("Aim at %1").arg(targets[0]);
    } else if (verb == "spit") {
        errand.words = tr("Put %1 in the bucket").arg(card);
        errand.spots << "bucket";
    } else if (verb == "discard") {
        errand.words = tr("Discard %1").arg(card);
    } else if (targets.isEmpty()) {
        errand.words = tr("Play %1").arg(card);
    } else {
        errand.words = tr("Play %1 on %2").arg(card, targets.join(tr(", then on ")));
    }
    return errand;
}

} // namespace rr::app
