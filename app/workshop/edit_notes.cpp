#include "app/workshop/edit_notes.h"

#include "app/base/language.h"
#include "engine/core/json.h"

#include <set>

namespace rr::app {
namespace {

/// The conditions and effects of the card.
int clauseCount(const CardSet& set, const std::string& id) {
    int count = 0;
    for (const Json& card : set.json().at("cards")) {
        const Json leaves = card.at("id") == id ? card.flatten() : Json::object();
        for (const auto& leaf : leaves.items())
            count += leaf.key().ends_with("/type") ? 1 : 0;
    }
    return count;
}

std::set<std::string> idsOfWordedCards(const CardSet& set) {
    std::set<std::string> ids;
    for (const Json& card : set.json().at("cards")) {
        if (card.contains("wording"))
            ids.insert(card.at("id").get<std::string>());
    }
    return ids;
}

} // namespace

QString EditNotes::between(const CardSet& before, const CardSet& after, const std::string& id,
                           const QString& key) {
    QStringList notes{onStandardDeck(before, after, key == "deck" || key == "max" ? id : "")};
    if (!key.startsWith("wording."))
        notes << onWordings(before, after);
    if (!key.isEmpty() && clauseCount(after, id) < clauseCount(before, id))
        notes << tr("What no longer made sense was taken out.");
    if (!key.isEmpty() && after.cards().size() > before.cards().size())
        notes << tr("A token was added to the set, at the end of the list.");
    notes.removeAll({});
    return notes.join(' ');
}

QString EditNotes::onStandardDeck(const CardSet& before, const CardSet& after,
                                  const std::string& spared) {
    QStringList changes;
    for (const CardInfo& card : after.cards()) {
        const CardInfo* was = before.find(card.id);
        if (was != nullptr && card.id != spared && was->standardCopies != card.standardCopies)
            changes << QString::asprintf("%+d\u00a0", card.standardCopies - was->standardCopies)
                               .replace('-', QChar(u'−')) +
                           inUiLanguage(card.name);
    }
    return changes.isEmpty() ? QString()
                             : tr("To keep the standard deck legal: %1.").arg(changes.join(", "));
}

QString EditNotes::onWordings(const CardSet& before, const CardSet& after) {
    const std::set<std::string> kept = idsOfWordedCards(after);
    QStringList names;
    for (const std::string& id : idsOfWordedCards(before)) {
        if (const CardInfo* card = after.find(id); card != nullptr && !kept.contains(id))
            names << inUiLanguage(card->name);
    }
    return names.isEmpty()
               ? QString()
               : tr("%1: its own wording no longer held, and was dropped. Ctrl+Z goes back.")
                     .arg(names.join(", "));
}

} // namespace rr::app
