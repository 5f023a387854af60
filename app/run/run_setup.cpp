#include "app/run/run_setup.h"

#include "app/base/fresh_seed.h"
#include "app/base/language.h"
#include "app/base/reading.h"
#include "app/base/settings.h"
#include "app/run/run_words.h"
#include "database/worker.h"

#include <QDate>

namespace rr::app {

void RunSetup::begin() {
    connect(&settings(), &Settings::languageChanged, this, &RunSetup::refresh);
}

void RunSetup::load(Game::Id game, bool daily) {
    const auto take = [this, game, daily](const std::vector<db::RunFacts>& runs) {
        runs_ = runs;
        loaded_ = true;
        deal_ = {.game = Game::id(game), .seed = freshSeed() & run::kMaxRunSeed};
        deal_.tier = std::min(clearedTier() + 1, run::kTiers);
        takeDeal(deal_, false);
        if (daily)
            takeDaily();
    };
    readOrEmpty(services(), this, [](db::Database& stored) { return stored.runs().facts(); }, take);
}

void RunSetup::takeDeal(const run::Deal& deal, bool isDealt) {
    const db::RunFacts* begun =
        deal.daily ? dailyOf(deal.game, static_cast<qint64>(deal.seed)) : nullptr;
    if (begun != nullptr)
        return emit ready(begun->key);
    deal_ = deal;
    isDealt_ = isDealt;
    const auto last = std::ranges::find(runs_, deal.game, &db::RunFacts::game);
    QList<CardData> leaders;
    for (const run::Camp& camp : run::Book::of(deal.game, deal.book)->camps)
        leaders << CardData(CardSet::builtIn(deal.game, Edition::Second), camp.leader);
    if (std::exchange(leaders_, leaders) != leaders) {
        const auto lastLeader = std::ranges::find_if(leaders, [&](const CardData& card) {
            return last != runs_.end() && card.info().id == last->leader;
        });
        leader_ = lastLeader == leaders.end() ? 0 : static_cast<int>(lastLeader - leaders.begin());
        emit leadersChanged();
    }
    refresh();
}

void RunSetup::takeDaily() {
    takeDeal(run::dailyDeal(deal_.game, QDate::currentDate().toJulianDay()), true);
}

QString RunSetup::takeCode(const QString& text) {
    try {
        const run::Deal deal = run::readCode(text.toStdString());
        // Somewhere on Earth it is tomorrow already.
        if (deal.daily && std::cmp_greater(deal.seed, QDate::currentDate().toJulianDay() + 1))
            return tr("That daily run’s day has not come yet.");
        const auto isInTheWay = [&](const db::RunFacts& run) {
            return run.game == deal.game && run.day == 0 && !run.over;
        };
        if (!deal.daily && std::ranges::any_of(runs_, isInTheWay))
            return tr("That code is for a game in which you have a run under way. Finish it, or "
                      "give it up, first.");
        takeDeal(deal, true);
        return {};
    } catch (const InputError& error) {
        return inUiLanguage(error.problem().worded());
    }
}

void RunSetup::start() {
    if (loaded_)
        database().run(
            this, [run = asBegun()](db::Database& stored) { return stored.runs().begin(run).key; },
            [this](const QString& key) { emit ready(key); });
}

void RunSetup::setLeader(int leader) {
    if (leader >= 0 && leader < leaders_.size() && std::exchange(leader_, leader) != leader)
        refresh();
}

void RunSetup::setTier(int tier) {
    if (isDealt_ || tier < 1 || tier > std::min(clearedTier() + 1, run::kTiers))
        return;
    deal_.tier = tier;
    refresh();
}

int RunSetup::clearedTier() const {
    return db::clearedTier(runs_, deal_.game);
}

QString RunSetup::dailyStanding() const {
    const db::RunFacts* today = dailyOf(deal_.game, QDate::currentDate().toJulianDay());
    if (today == nullptr)
        return tr("Three fights, the same for everyone today.");
    if (!today->over)
        return tr("Under way: fight %1 of %2.").arg(today->wins + 1).arg(today->fights);
    return today->won ? tr("You won today’s. Come back tomorrow!")
                      : tr("Today’s is over. Come back tomorrow!");
}

const db::RunFacts* RunSetup::dailyOf(GameId game, qint64 day) const {
    const auto found =
        std::ranges::find(runs_, db::RunStore::dailyKey(game, day), &db::RunFacts::key);
    return found == runs_.end() ? nullptr : &*found;
}

run::Run RunSetup::asBegun() const {
    return {CardSet::builtIn(deal_.game, Edition::Second), {deal_, leaders_[leader_].info().id}};
}

void RunSetup::refresh() {
    if (!loaded_)
        return;
    const run::Run run = asBegun();
    view_ = RunWords(run).view({});
    emit changed();
}

} // namespace rr::app
