#include "app/draft/draft_setup.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "engine/match/editions.h"

namespace rr::app {

void DraftSetup::begin() {
    connect(&settings(), &Settings::languageChanged, this, &DraftSetup::cardsChanged);
}

void DraftSetup::setGame(Game::Id game) {
    game_ = Game::of(Game::id(game));
    const db::CustomSet& active = cardSets().active(Game::id(game));
    chooseSet(active.key.isEmpty() ? qt(setIdOf(Edition::Second)) : active.id());
}

void DraftSetup::chooseSet(const QString& id) {
    const db::CustomSet* chosen = cardSets().find(Game::id(game_), id);
    if (chosen == nullptr)
        return;
    setId_ = id;
    refusal_ = {};
    try {
        dealer_.emplace(chosen->set);
    } catch (const InputError& error) {
        refusal_ = error.problem().worded();
    }
    emit cardsChanged();
}

QList<ChoiceOption> DraftSetup::sets() const {
    QList<ChoiceOption> options;
    for (const db::CustomSet& custom : cardSets().all()) {
        if (custom.set->game() == Game::id(game_))
            options << ChoiceOption{custom.id(), inUiLanguage(setTitle(*custom.set)),
                                    custom.key.isEmpty() ? "deck" : "edit"};
    }
    return options;
}

QList<CardData> DraftSetup::leaders() const {
    QList<CardData> cards;
    if (!dealer_)
        return cards;
    for (const draft::Places& start : dealer_->starts()) {
        for (const int leader : start)
            cards << CardData(dealer_->set(), dealer_->set()->cards()[leader]);
    }
    return cards;
}

int DraftSetup::picks() const {
    return dealer_ ? draft::picksLeft(*dealer_->set(), {}) : 0;
}

QString DraftSetup::refusal() const {
    return inUiLanguage(refusal_);
}

QString DraftSetup::level() const {
    const QString stored = settings().value("draft.level").toString();
    const bool isKnown = std::ranges::any_of(
        ai::kLevels, [&](ai::Level level) { return qt(ai::nameOf(level)) == stored; });
    return isKnown ? stored : qt(ai::nameOf(ai::Level::Amateur));
}

void DraftSetup::setLevel(const QString& level) {
    settings().setValue("draft.level", level);
    emit levelChanged();
}

std::optional<draft::Draft> DraftSetup::newDraft(int leader) const {
    if (!dealer_)
        return std::nullopt;
    const std::vector<draft::Places>& starts = dealer_->starts();
    return draft::Draft::begin(*dealer_, freshSeed(), ai::levelNamed(level().toStdString()),
                               starts[std::clamp(leader, 0, static_cast<int>(starts.size()) - 1)]);
}

} // namespace rr::app
