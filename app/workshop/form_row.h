#pragma once

#include "app/base/choice_option.h"

namespace rr::app {

namespace Form {
Q_NAMESPACE
QML_ELEMENT

/// From Number to Words, as sets::SetField::Type. Prose is words on several lines.
enum Control { Blank, Number, Flag, Choice, Choices, Words, Prose };
Q_ENUM_NS(Control)
/// Core comes before a card's abilities, and Play after them.
enum Group { Basics, Core, Play, Flavour, Preset, Variants };
Q_ENUM_NS(Group)

} // namespace Form

/// One field of a form.
struct FormRow {
    Q_GADGET
    QML_VALUE_TYPE(formRow)
    RR_FIELD(QString, key)
    RR_FIELD(QString, label)
    RR_FIELD(rr::app::Form::Control, control)
    RR_FIELD(QVariant, value)
    RR_FIELD(QList<rr::app::ChoiceOption>, options)
    RR_FIELD(rr::app::Form::Group, group)
    RR_FIELD(int, least)
    RR_FIELD(int, most)
    /// The number that stands for no limit, if there is one.
    RR_FIELD(QVariant, any)
    /// The value in the set that this one came from, if it differs.
    RR_FIELD(QVariant, before)
    bool operator==(const FormRow&) const = default;
};

/// One line of an ability's sentence: a trigger, a condition or an effect, or the empty place for
/// one more. A part that it lacks is Blank.
struct ClauseRow {
    Q_GADGET
    QML_VALUE_TYPE(clauseRow)
    RR_FIELD(QString, key)
    RR_FIELD(QString, caption) ///< Over the first line of a sentence.
    RR_FIELD(QString, lead)    ///< Such as "then".
    RR_FIELD(rr::app::FormRow, verb)
    /// The verb with its figure or, in an empty place, what may be added there.
    RR_FIELD(QString, words)
    RR_FIELD(rr::app::FormRow, target)
    RR_FIELD(bool, targetFirst)
    RR_FIELD(rr::app::FormRow, argument)
    RR_FIELD(rr::app::FormRow, filters)
    RR_FIELD(rr::app::FormRow, once)
    RR_FIELD(bool, removable)
    bool operator==(const ClauseRow&) const = default;
};

} // namespace rr::app
