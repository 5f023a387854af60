#include "app/shell/services.h"

#include "app/shell/card_sets.h"
#include "app/shell/qt_text.h"
#include "app/shell/shared_instance.h"
#include "database/worker.h"

#include <QDir>

namespace rr::app {
namespace {

Services* currentServices = nullptr;

} // namespace

Services::Services(const QString& dataFolder)
    : database_(std::make_unique<db::Worker>(dataFolder)) {
    currentServices = this;
    connect(database_.get(), &db::Worker::failed, this, &Services::reportFailure);
    connect(database_.get(), &db::Worker::openFailed, this, [this](const db::Error& error) {
        queue([error] {
            return describe(error) + "\n\n" +
                   tr("You can still play, but nothing will be kept after you quit.");
        });
    });
    connect(database_.get(), &db::Worker::heldInMemory, this, [this](const db::Error& why) {
        // A lock ends by itself, and DataFolder then saves the work.
        if (why.kind() == db::Error::Kind::Busy)
            return;
        queue([why] {
            return describe(why) + "\n\n" +
                   tr("Your work is kept in memory, so you can go on. Save or export it before you "
                      "quit.");
        });
    });
}

void Services::load() {
    sets_ = std::make_unique<CardSets>(*database_);
}

Services::~Services() {
    currentServices = nullptr;
}

Services& Services::instance() {
    return *currentServices;
}

Services* Services::create(QQmlEngine*, QJSEngine*) {
    return lentToQml(instance());
}

const CardSetPtr& Services::cardSet(GameId game) const {
    return cardSets()[static_cast<std::size_t>(game)];
}

std::span<const CardSetPtr> Services::cardSets() const {
    return sets_->activeSets();
}

std::shared_ptr<const ai::Net> Services::netFor(const CardSet& set) const {
    return sets_->netFor(set);
}

CardData Services::card(const QString& game, const QString& id) const {
    return {cardSet(gameOf(game)), id.toStdString()};
}

QString Services::gameName(const QString& game) {
    return gameOf(game) == GameId::Ring ? tr("Ring") : tr("Affinage");
}

QString Services::levelName(const QString& level) {
    const QHash<QString, QString> names{{"novice", tr("Novice")},
                                        {"amateur", tr("Amateur")},
                                        {"pro", tr("Pro")},
                                        {"champion", tr("Champion")}};
    return names.value(level, level);
}

QString Services::kindName(const QString& kind) {
    const QHash<QString, QString> names{{"chief", tr("Chief")},     {"troop", tr("Troop")},
                                        {"bonus", tr("Bonus")},     {"spell", tr("Spell")},
                                        {"attack", tr("Attack")},   {"dodge", tr("Dodge")},
                                        {"riposte", tr("Riposte")}, {"recovery", tr("Recovery")}};
    return names.value(kind, kind);
}

QString Services::familyName(const QString& family) {
    const QHash<QString, QString> names{{"straight", tr("Straight")},
                                        {"hook", tr("Hook")},
                                        {"uppercut", tr("Uppercut")},
                                        {"none", tr("No family")}};
    return names.value(family, family);
}

QString Services::kindPlural(const QString& kind) {
    const QHash<QString, QString> names{
        {"chief", tr("Chiefs")},     {"troop", tr("Troops")},       {"bonus", tr("Bonuses")},
        {"spell", tr("Spells")},     {"attack", tr("Attacks")},     {"dodge", tr("Dodges")},
        {"riposte", tr("Ripostes")}, {"recovery", tr("Recoveries")}};
    return names.value(kind, kind);
}

QStringList Services::kindsOf(GameId game) const {
    QStringList kinds;
    for (const CardInfo& card : cardSet(game)->cards())
        kinds << qt(card.kind);
    kinds.removeDuplicates();
    return kinds;
}

QString Services::problem() const {
    return problems_.empty() ? QString() : problems_.front()();
}

void Services::report(const QString& problem) {
    queue([problem] { return problem; });
}

void Services::reportFailure(const db::Error& error) {
    queue([error] { return describe(error); });
}

void Services::dismissProblem() {
    if (problems_.empty())
        return;
    problems_.erase(problems_.begin());
    emit problemChanged();
}

void Services::queue(const Wording& problem) {
    // A full disk fails every save in the same way.
    if (std::ranges::none_of(problems_, [&](const Wording& told) { return told() == problem(); }))
        problems_.push_back(problem);
    emit problemChanged();
}

QString Services::describe(const db::Error& error) {
    const QString cause = [&] {
        using Kind = db::Error::Kind;
        switch (error.kind()) {
        case Kind::CannotOpen: return tr("The data file cannot be opened.");
        case Kind::Newer:
            return tr(
                "The data file comes from a newer version of the game, and was left as it is.");
        case Kind::Foreign:
            return tr(
                "The data file is damaged or does not belong to this game. It was left as it is.");
        case Kind::Damaged: return tr("The data file is damaged. It was left as it is.");
        case Kind::Missing: return tr("The data file is missing.");
        case Kind::Removed: return tr("The data file was deleted or moved while you were playing.");
        case Kind::Replaced: return tr("Another program has replaced your data.");
        case Kind::DiskFault: return tr("The disk failed to read or write the data file.");
        case Kind::ReadOnly: return tr("The data file is read-only, so changes cannot be saved.");
        case Kind::DiskFull: return tr("The disk is full, so changes cannot be saved.");
        case Kind::Busy: return tr("Another program is holding the data file.");
        case Kind::Other: break;
        }
        return tr("Your data could not be read or saved.");
    }();
    QStringList lines{cause, QDir::toNativeSeparators(error.path()), error.detail()};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace rr::app
