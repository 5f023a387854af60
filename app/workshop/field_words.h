#pragma once

#include <QCoreApplication>

namespace rr::app {

/// What the workshop calls a card set's fields and their values, by the keys of sets::SetField.
class FieldWords {
    Q_DECLARE_TR_FUNCTIONS(rr::app::FieldWords)

public:
    /// The key itself if it is not known.
    static QString label(const QString& key);
    static QString option(const QString& key, const QString& value);
    /// The part of the form that holds the field: "basics", "play", "words" or "variants".
    static QString group(const QString& key);
};

} // namespace rr::app
