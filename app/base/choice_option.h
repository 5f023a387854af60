#pragma once

#include "app/base/field.h"

#include <QVariant>

namespace rr::app {

/// One of the `options` of a Choice, a Picker or an OptionList.
struct ChoiceOption {
    Q_GADGET
    QML_VALUE_TYPE(choiceOption)
    RR_FIELD(QVariant, value)
    RR_FIELD(QString, text)
    RR_FIELD(QString, icon)
    /// Ends the option's object name, where its value would not read well.
    RR_FIELD(QString, name)
    bool operator==(const ChoiceOption&) const = default;
};

} // namespace rr::app
