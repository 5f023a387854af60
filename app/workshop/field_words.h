#pragma once

#include "app/workshop/form_row.h"

#include <QCoreApplication>

namespace rr::app {

/// What the workshop calls a card set's fields and their values, by the keys of sets::SetField.
class FieldWords {
    Q_DECLARE_TR_FUNCTIONS(rr::app::FieldWords)

public:
    /// The key itself if it is not known.
    static QString label(const QString& key);
    static QString option(const QString& key, const QString& value);
    static Form::Group group(const QString& key);

private:
    static QString labelInSentence(const QString& key);
};

} // namespace rr::app
