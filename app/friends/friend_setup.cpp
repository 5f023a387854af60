#include "app/friends/friend_setup.h"

#include "app/base/language.h"
#include "app/base/settings.h"
#include "app/progress/outfit.h"
#include "database/worker.h"
#include "engine/remote/ticket.h"

namespace rr::app {

void FriendSetup::begin() {
    decks_.attach(services());
    connect(&decks_, &DeckLibrary::decksChanged, this, &FriendSetup::changed);
}

QString FriendSetup::choice(const QString& name) const {
    return settings().value("friends." + name).toString();
}

void FriendSetup::choose(const QString& name, const QString& value) {
    settings().setValue("friends." + name, value);
    emit changed();
}

QString FriendSetup::name() const {
    return settings().value("friends.name", outfitOf(settings()).name).toString();
}

QString FriendSetup::problem() const {
    return inUiLanguage(problem_);
}

void FriendSetup::setProblem(Text problem) {
    problem_ = std::move(problem);
    emit changed();
}

const db::SavedDeck* FriendSetup::chosenDeck() const {
    if (!decks_.loaded())
        return nullptr;
    std::vector<const db::SavedDeck*> candidates{decks_.find(choice("deck")), &decks_.standard()};
    std::ranges::copy(decks_.decks(), std::back_inserter(candidates));
    const auto found = std::ranges::find_if(candidates, [this](const db::SavedDeck* deck) {
        return deck != nullptr && decks_.isLegal(*deck);
    });
    return found == candidates.end() ? nullptr : *found;
}

QString FriendSetup::deck() const {
    const db::SavedDeck* chosen = chosenDeck();
    return chosen == nullptr ? QString() : DeckLibrary::keyOf(*chosen);
}

void FriendSetup::sitDown(remote::Ticket ticket) {
    const db::SavedDeck* chosen = chosenDeck();
    if (chosen == nullptr)
        return;
    const std::string typed = remote::tidyName(name().toStdString());
    ticket.seating = {std::string(kHumanPlayer),
                      typed.empty() ? defaultName().toStdString() : typed, chosen->deck.name};
    ticket.avatar = wornLook(settings(), progress::LookKind::Avatar).id;
    ticket.deck = cardIds(chosen->deck.cards);
    ticket.deckVersion = chosen->version;
    // The match is stored only when it ends, and no edit may replace its version until then.
    database().post([id = chosen->id](db::Database& stored) { stored.decks().endSitting(id); });
    emit ready({std::make_shared<const remote::Ticket>(std::move(ticket))});
}

} // namespace rr::app
