#include "app/base/names.h"

namespace rr::app {

QString Names::gameName(Game::Id game) {
    return Game::id(game) == GameId::Ring ? tr("Ring") : tr("Affinage");
}

QString Names::levelName(const QString& level) {
    const QHash<QString, QString> names{{"novice", tr("Novice")},
                                        {"amateur", tr("Amateur")},
                                        {"pro", tr("Pro")},
                                        {"champion", tr("Champion")}};
    return names.value(level, level);
}

QString Names::kindName(const QString& kind) {
    const QHash<QString, QString> names{
        {"chief", tr("Chief")},     {"troop", tr("Troop")},       {"bonus", tr("Bonus")},
        {"spell", tr("Spell")},     {"attack", tr("Attack")},     {"dodge", tr("Dodge")},
        {"riposte", tr("Riposte")}, {"recovery", tr("Recovery")}, {"stance", tr("Stance")},
        {"leader", tr("Leader")},   {"token", tr("Token")},       {"power", tr("Power")}};
    return names.value(kind, kind);
}

QString Names::familyName(const QString& family) {
    const QHash<QString, QString> names{{"straight", tr("Straight")},
                                        {"hook", tr("Hook")},
                                        {"uppercut", tr("Uppercut")},
                                        {"none", tr("No family")}};
    return names.value(family, family);
}

QString Names::kindPlural(const QString& kind) {
    const QHash<QString, QString> names{
        {"chief", tr("Chiefs")},     {"troop", tr("Troops")},        {"bonus", tr("Bonuses")},
        {"spell", tr("Spells")},     {"attack", tr("Attacks")},      {"dodge", tr("Dodges")},
        {"riposte", tr("Ripostes")}, {"recovery", tr("Recoveries")}, {"stance", tr("Stances")},
        {"leader", tr("Leaders")},   {"token", tr("Tokens")},        {"power", tr("Powers")}};
    return names.value(kind, kind);
}

} // namespace rr::app
