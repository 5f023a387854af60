#include "app/progress/locker.h"

#include "app/base/dates.h"
#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/progress/outfit.h"
#include "database/worker.h"
#include "engine/core/phrases.h"
#include "engine/remote/terms.h"

namespace rr::app {
namespace {

static_assert(LookKind::Back == static_cast<int>(progress::LookKind::Back));

db::Headway headwayOf(const db::Earnings& earnings, const progress::Achievement& achievement) {
    const auto found = earnings.byAchievement.find(achievement.id);
    return found == earnings.byAchievement.end() ? db::Headway() : found->second;
}

bool ownsLook(const db::Earnings& earnings, const progress::Look& look) {
    const progress::Achievement* earner = progress::earnerOf(look);
    return earner == nullptr || std::ssize(headwayOf(earnings, *earner).parts) >= earner->goal;
}

QString artOfLook(const progress::Look& look) {
    if (look.kind == progress::LookKind::Avatar)
        return look.id.empty() ? "parts/face-mouse" : faceOfAvatar(look.id);
    if (look.kind == progress::LookKind::Gloves)
        return "boxers/mouse+" + qt(look.id) + "/gloves";
    return look.id.empty() ? QString() : "backs/" + qt(look.id);
}

LookRow rowOfLook(const progress::Look& look, const db::Earnings& earnings,
                  const Settings& settings) {
    const progress::Achievement* earner = progress::earnerOf(look);
    return {.kind = static_cast<LookKind::Id>(look.kind),
            .key = qt(look.id),
            .name = inUiLanguage(look.name()),
            .art = artOfLook(look),
            .owned = ownsLook(earnings, look),
            .worn = wornLook(settings, look.kind) == look,
            .howToEarn = earner == nullptr
                             ? QString()
                             : inUiLanguage(joined({sentence(look.name()), earner->task()}))};
}

} // namespace

Locker::Locker(db::Worker& database, Settings& settings)
    : database_(database), settings_(settings) {
    connect(&settings, &Settings::languageChanged, this, &Locker::changed);
    // With pauses, so that reading an old history leaves the database free most of the time.
    backlog_.setInterval(std::chrono::milliseconds(250));
    backlog_.setSingleShot(true);
    connect(&backlog_, &QTimer::timeout, this, &Locker::readMore);
    database_.run(
        this, [](db::Database& stores) { return stores.progress().earnings(); },
        [this](db::Earnings earnings) { take(std::move(earnings)); });
}

Locker* Locker::create(QQmlEngine* engine, QJSEngine*) {
    return lentToQml<Locker>(engine);
}

QString Locker::name() const {
    return outfitOf(settings_).name;
}

void Locker::setName(const QString& name) {
    settings_.setValue(kPlayerName, qt(remote::tidyName(name.toStdString())));
    emit outfitChanged();
}

int Locker::longestName() {
    return remote::kMaxNameCharacters;
}

QString Locker::face() const {
    return outfitOf(settings_).face;
}

QString Locker::gloves() const {
    return outfitOf(settings_).gloves;
}

QString Locker::cardBack() const {
    return artOfLook(wornLook(settings_, progress::LookKind::Back));
}

int Locker::achievementCount() {
    return static_cast<int>(progress::achievements().size());
}

int Locker::earnedCount() const {
    return static_cast<int>(
        std::ranges::count_if(progress::achievements(), [this](const progress::Achievement& one) {
            return ownsLook(earnings_, one.reward);
        }));
}

QList<AchievementRow> Locker::achievements() const {
    QList<AchievementRow> rows;
    for (const progress::Achievement& one : progress::achievements()) {
        const db::Headway headway = headwayOf(earnings_, one);
        const LookRow reward = rowOfLook(one.reward, earnings_, settings_);
        rows << AchievementRow{.key = qt(one.id),
                               .title = inUiLanguage(one.title()),
                               .task = inUiLanguage(one.task()),
                               .game = Game::of(one.game),
                               .done = std::min(static_cast<int>(headway.parts.size()), one.goal),
                               .goal = one.goal,
                               .earned = reward.owned,
                               .when = reward.owned ? dateText(QDate::fromJulianDay(headway.day))
                                                    : QString(),
                               .reward = reward,
                               .source = headway.source};
    }
    return rows;
}

QList<LookRow> Locker::looks(LookKind::Id kind) const {
    QList<LookRow> rows;
    for (const progress::Look& look : progress::looksOf(static_cast<progress::LookKind>(kind)))
        rows << rowOfLook(look, earnings_, settings_);
    return rows;
}

void Locker::wear(const LookRow& look) {
    const progress::Look wanted =
        progress::lookNamed(static_cast<progress::LookKind>(look.kind), look.key.toStdString());
    if (!ownsLook(earnings_, wanted))
        return;
    wearLook(settings_, wanted);
    emit outfitChanged();
    emit changed();
}

void Locker::catchUp() {
    ++calls_;
    emit busyChanged();
    readMore();
    // Queued behind the first batch alone, so that a long history keeps no screen waiting.
    database_.run(
        this, [](db::Database&) {},
        [this] {
            --calls_;
            emit busyChanged();
        });
}

void Locker::readMore() {
    database_.run(
        this,
        [today = QDate::currentDate().toJulianDay()](db::Database& stores) {
            const bool more = stores.progress().catchUp(today);
            return std::pair(stores.progress().earnings(), more);
        },
        [this](const std::pair<db::Earnings, bool>& found) {
            take(found.first);
            if (found.second)
                backlog_.start();
        });
}

void Locker::take(db::Earnings earnings) {
    earnings_ = std::move(earnings);
    if (*gold_.ids != earnings_.goldCards) {
        gold_.ids = std::make_shared<const GoldCards::Ids>(earnings_.goldCards);
        emit goldChanged();
    }
    emit changed();
}

} // namespace rr::app
