#pragma once

#include "app/base/field.h"

#include <QCoreApplication>

namespace rr::app {

struct GlossaryTerm {
    Q_GADGET
    QML_VALUE_TYPE(glossaryTerm)
    RR_FIELD(QString, icon)
    RR_FIELD(QString, term)
    RR_FIELD(QString, meaning)
    bool operator==(const GlossaryTerm&) const = default;
};

/// What the kinds and keywords on the cards mean.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(rr::app::Glossary)

public:
    /// Blank for a word that needs no explaining.
    static GlossaryTerm entry(const QString& word);
};

} // namespace rr::app
