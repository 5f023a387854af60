#pragma once

#include "app/base/field.h"
#include "engine/core/types.h"

#include <QCoreApplication>
#include <QStringList>

namespace rr::app {

struct GlossaryTerm {
    Q_GADGET
    QML_VALUE_TYPE(glossaryTerm)
    RR_FIELD(QString, id)
    RR_FIELD(QString, icon)
    RR_FIELD(QString, term)
    RR_FIELD(QString, meaning)
    bool operator==(const GlossaryTerm&) const = default;
};

/// The games' words, from resources/cards/glossary.json, in the app's language. A card's kind and
/// its keywords are ids.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(rr::app::Glossary)

public:
    /// Blank for a word that needs no explaining.
    static GlossaryTerm entry(const QString& id);
    static QStringList ids(GameId game);
    /// How the word stands in running text, in lower case. None if it is too common to mark.
    static QStringList forms(const QString& id);
};

} // namespace rr::app
