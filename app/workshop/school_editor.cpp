#include "app/workshop/school_editor.h"

#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/workshop/field_rows.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_schools.h"
#include "engine/core/json.h"

namespace rr::app {

void SchoolEditor::componentComplete() {
    connect(editor_, &SetEditor::changed, this, &SchoolEditor::refresh);
    refresh();
}

SchoolData SchoolEditor::school() const {
    return schoolData(editor_ != nullptr ? editor_->set()->school(id_) : nullptr);
}

void SchoolEditor::choose(const QString& id) {
    id_ = id.toStdString();
    refresh();
}

void SchoolEditor::add(const QString& name, bool enrolsCard) {
    const std::string words = name.simplified().toStdString();
    if (editor_->edit({}, [&] {
            const CardSetPtr set =
                sets::withNewSchool(*editor_->set(), {{{"en", words}, {"fr", words}}});
            return enrolsCard ? sets::withCardValue(*set, editor_->cardId().toStdString(), "school",
                                                    set->schools().back().id)
                              : set;
        }))
        choose(qt(editor_->set()->schools().back().id));
}

void SchoolEditor::setValue(const QString& key, const QString& value) {
    editor_->edit(schoolId() + ' ' + key, [&] {
        return sets::withSchoolValue(*editor_->set(), id_, key.section('.', 1).toStdString(),
                                     value.toStdString());
    });
}

void SchoolEditor::remove() {
    const QString name = school().name;
    if (editor_->edit({}, [&] { return sets::withoutSchool(*editor_->set(), id_); }))
        navigation().notify(
            tr("%1 was removed, and its cards are now open to every deck. Ctrl+Z brings it back.")
                .arg(name));
}

void SchoolEditor::refresh() {
    const CardSet& set = *editor_->set();
    if (set.school(id_) == nullptr)
        id_ = set.schools().empty() ? "" : set.schools().front().id;
    options_.clear();
    for (const School& one : set.schools())
        options_ << ChoiceOption{qt(one.id), inUiLanguage(one.name)};
    fields_.setRows(id_.empty() ? QList<FormRow>() : schoolRows(set, id_));
    emit changed();
}

} // namespace rr::app
