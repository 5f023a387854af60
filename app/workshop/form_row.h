#pragma once

#include "app/base/choice_option.h"

namespace rr::app {

namespace Form {
Q_NAMESPACE
QML_ELEMENT

/// After Blank, as sets::SetField::Type.
enum Control { Blank, Number, Flag, Choice, Choices, Words };
Q_ENUM_NS(Control)
enum Group { Basics, Play, Flavour, Variants };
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

} // namespace rr::app
