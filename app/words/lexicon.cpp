#include "app/words/lexicon.h"

namespace rr::app {

Lexicon::Lexicon(const CardSetPtr& set, bool withWords) {
    for (const CardInfo& info : set->cards()) {
        const CardData card(set, info);
        if (!card.name().isEmpty())
            byName_[card.name()] = ofCard(card);
    }
    for (const QString& id : withWords ? Glossary::ids(set->game()) : QStringList()) {
        for (const QString& form : Glossary::forms(id))
            byForm_[form] = ofWord(id);
    }

    QStringList spellings = byName_.keys() + byForm_.keys();
    std::ranges::stable_sort(spellings, std::greater{}, &QString::size);
    for (QString& spelling : spellings) {
        const QString literal = QRegularExpression::escape(spelling);
        spelling = byForm_.contains(spelling) ? "(?i:" + literal + ')' : literal;
    }
    pattern_ = QRegularExpression(R"((?<![\w-])(?:)" + spellings.join('|') + R"()(?![\w-]))",
                                  QRegularExpression::UseUnicodePropertiesOption);
}

QList<Lexicon::Mention> Lexicon::mentionsIn(const QString& text) const {
    QList<Mention> mentions;
    for (const QRegularExpressionMatch& match : pattern_.globalMatch(text)) {
        const QString found = match.captured();
        const Explanation explanation = byName_.value(found, byForm_.value(found.toLower()));
        if (!explanation.key.isEmpty())
            mentions << Mention{static_cast<int>(match.capturedStart()),
                                static_cast<int>(found.size()), explanation};
    }
    return mentions;
}

Explanation Lexicon::ofWord(const QString& id) {
    const GlossaryTerm term = Glossary::entry(id);
    if (term.term.isEmpty())
        return {};
    return {.key = "word:" + id, .title = term.term, .meaning = term.meaning, .term = term};
}

Explanation Lexicon::ofCard(const CardData& card) {
    return {.key = "named:" + card.cardId(),
            .title = card.name(),
            .meaning = card.spoken(),
            .card = card};
}

} // namespace rr::app
