#include "app/workshop/clause_rows.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/workshop/field_rows.h"
#include "engine/affinage/vocabulary.h"
#include "engine/cards/ability_fields.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/term_words.h"
#include "engine/core/json.h"

namespace rr::app {
namespace {

bool opensClause(const sets::SetField& field) {
    return field.key.ends_with(".when") || field.key.ends_with(".type");
}

const Term* termChosen(std::span<const Term> terms, const FormRow& row) {
    return sets::termNamed(terms, row.value.toString().toStdString());
}

} // namespace

bool ClauseRows::holds(const sets::SetField& field) {
    return field.key.starts_with("effect") || field.key.starts_with("ability") ||
           field.key.starts_with("requires");
}

ClauseRows::ClauseRows(const CardSet& set, const std::string& id)
    : set_(set), card_(*set.find(id)),
      document_(std::make_shared<const Json>(sets::cardDocument(set, id))) {}

QList<ClauseRow> ClauseRows::of(const CardSet& set, const std::string& id) {
    ClauseRows card(set, id);
    if (card.card_.paper)
        return {};
    std::vector<sets::SetField> verbs;
    for (const sets::SetField& field : sets::cardFields(set, *card.document_)) {
        // What a troop does as it is placed is better made as an ability, which may have
        // conditions.
        const bool isOffered = !field.key.starts_with("effect") || !card.card_.attack ||
                               card.document_->contains("effects");
        if (!holds(field) || !isOffered)
            continue;
        if (opensClause(field))
            verbs.push_back(field);
        card.addPart(field);
    }
    for (int place = 0; place < card.rows_.size(); ++place) {
        card.wordVerb(card.rows_[place], verbs[place]);
        card.introduce(card.rows_[place]);
    }
    return card.rows_;
}

void ClauseRows::addPart(const sets::SetField& field) {
    FormRow part = fieldRow(set_, field, valueAt(*document_, field));
    if (opensClause(field)) {
        const bool isOptional = part.options.removeIf([](const ChoiceOption& option) {
            return option.value.toString().isEmpty();
        }) > 0;
        rows_ << ClauseRow{.key = part.key,
                           .verb = part,
                           .removable = isOptional && !part.value.toString().isEmpty()};
        return;
    }
    for (ChoiceOption& option : part.options) {
        if (!field.phrases.empty())
            option.text =
                inUiLanguage(sets::termWords(field, option.value.toString().toStdString(),
                                             {.feminine = card_.feminine || !card_.attack}));
    }
    ClauseRow& row = rows_.back();
    (field.key.ends_with(".on")            ? row.target
     : field.key.ends_with(".only")        ? row.filters
     : field.key.ends_with(".oncePerTurn") ? row.once
                                           : row.argument) = part;
}

void ClauseRows::wordVerb(ClauseRow& row, const sets::SetField& field) const {
    const Vocabulary& words = sets::vocabularyOf(set_.game());
    const bool isEffect = field.phrases.ends_with(".do");
    const Term* target = termChosen(words.targets, row.target);
    const auto trigger =
        std::ranges::find(rows_, row.key.section('.', 0, 0) + ".when", &ClauseRow::key);
    const Term* when = trigger == rows_.end() ? nullptr : termChosen(words.triggers, trigger->verb);

    // The forms that engine/*/card_text.cpp picks for the same phrases.
    const auto voiceFor = [&](const std::string& option) {
        if (isEffect && target != nullptr && sets::termNamed(words.effects, option)->takes != 0)
            return target->voice;
        if (set_.game() == GameId::Ring)
            return Voice::You;
        if (field.phrases.ends_with(".when"))
            return card_.attack ? Voice::One : Voice::Many;
        const bool isAboutAnother = when != nullptr && (when->gives & affinage::has::kSubject) != 0;
        return !isEffect && isAboutAnother ? Voice::Many : Voice::One;
    };
    for (ChoiceOption& option : row.verb.options) {
        const std::string name = option.value.toString().toStdString();
        option.text =
            inUiLanguage(sets::termWords(field, name, {{}, voiceFor(name), card_.feminine}));
    }
    const std::string chosen = row.verb.value.toString().toStdString();
    if (chosen.empty())
        return;
    sets::TermSetting setting{{}, voiceFor(chosen), card_.feminine};
    if (row.argument.control == Form::Number)
        setting.amount = row.argument.value.toInt();
    else if (row.argument.key.endsWith(".card"))
        setting.token = set_.find(row.argument.value.toString().toStdString());
    row.words = inUiLanguage(sets::termWords(field, chosen, setting));
    row.targetFirst = sets::targetComesFirst(field, chosen, uiLanguage().toStdString());
}

void ClauseRows::introduce(ClauseRow& row) const {
    const QString part = row.key.section('.', -2, -2);
    const bool isFirst = part.endsWith('1');
    const bool isEmpty = row.words.isEmpty();
    if (part.startsWith("ability")) {
        row.caption = isEmpty ? QString() : tr("Ability %1").arg(part.back());
        row.words = isEmpty ? tr("Add an ability") : row.words;
    } else if (part == "effect1") {
        row.caption = isEmpty        ? QString()
                      : card_.attack ? tr("When it is placed")
                                     : tr("When it is played");
        row.words = isEmpty ? tr("Add an effect for when it is played") : row.words;
    } else if (part == "requires1") {
        row.caption = isEmpty ? QString() : tr("Play it only");
        row.words = isEmpty ? tr("Play it only if…") : row.words;
    } else if (isEmpty) {
        const bool isCondition = part.startsWith("if") || part.startsWith("requires");
        row.words = !isCondition ? tr("and…") : isFirst ? tr("if…") : tr("and if…");
    } else if (part != "if1") {
        row.lead = isFirst ? tr("then") : tr("and");
    }
}

} // namespace rr::app
