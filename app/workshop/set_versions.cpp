#include "app/workshop/set_versions.h"

#include "app/base/card_sets.h"
#include "app/base/dates.h"
#include "app/base/qt_text.h"
#include "database/worker.h"
#include "engine/cards/set_edits.h"

namespace rr::app {

QString SetVersions::heading(const db::SetVersion& version) {
    return tr("Version %1").arg(version.version) + " · " +
           (version.title.empty() ? momentText(version.savedAt) : qt(version.title));
}

QList<ChoiceOption> SetVersions::options() const {
    QList<ChoiceOption> listed;
    for (const db::SetVersion& version : versions_)
        listed << ChoiceOption{static_cast<int>(listed.size()), heading(version)};
    return listed;
}

QString SetVersions::title() const {
    return versions_.empty() ? QString() : qt(versions_[place_].title);
}

QString SetVersions::savedAt() const {
    if (versions_.empty())
        return {};
    const db::SetVersion& version = versions_[place_];
    return momentText(version.savedAt) + " · " + tr("%n card(s)", nullptr, version.cards);
}

void SetVersions::list() {
    cardSets().saveNow();
    key_ = editor_->edited().key;
    database().run(
        this,
        [key = key_](db::Database& stored) {
            return stored.customSets().versions(key, kMostListed);
        },
        [this](const std::vector<db::SetVersion>& versions) {
            versions_ = versions;
            place_ = 0;
            sinceThen_ = false;
            emit listChanged();
            compare();
            emit listed();
        });
}

void SetVersions::choose(int place) {
    if (place == place_ || place < 0 || place >= std::ssize(versions_))
        return;
    place_ = place;
    compare();
}

void SetVersions::setSinceThen(bool sinceThen) {
    sinceThen_ = sinceThen;
    compare();
}

void SetVersions::setTitle(const QString& title) {
    if (versions_.empty())
        return;
    db::SetVersion& version = versions_[place_];
    version.title = title.toStdString();
    cardSets().endSitting();
    database().post([key = key_, version](db::Database& stored) {
        stored.customSets().nameVersion(key, version.version, version.title);
    });
    emit listChanged();
    emit chosen();
}

void SetVersions::compare() {
    emit chosen();
    if (versions_.empty())
        return;
    const int number = versions_[place_].version;
    database().run(
        this,
        [key = key_, from = sinceThen_ ? number : number - 1,
         to = sinceThen_ ? versions_.front().version : number](db::Database& stored) {
            return std::pair(stored.customSets().version(key, from),
                             stored.customSets().version(key, to));
        },
        [this](const std::pair<CardSetPtr, CardSetPtr>& pair) {
            const auto& [before, after] = pair;
            differences_.clear();
            // The first version has only its origin before it.
            if (after)
                differences_ = SetDifferences::between(
                    before ? *before : *sets::renamed(*editor_->edited().origin, after->name()),
                    *after);
            emit compared();
        });
}

void SetVersions::restore() {
    if (place_ == 0)
        return;
    database().run(
        this,
        [key = key_, number = versions_[place_].version](db::Database& stored) {
            return stored.customSets().version(key, number);
        },
        [this](const CardSetPtr& cards) {
            db::CustomSet custom = editor_->edited();
            if (!cards || custom.key != key_)
                return;
            custom.set = sets::renamed(*cards, custom.set->name());
            editor_->replaceWith(custom);
        });
}

} // namespace rr::app
