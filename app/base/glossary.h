#pragma once

#include <QCoreApplication>
#include <QVariantMap>

namespace rr::app {

/// What the kinds and keywords on the cards mean.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(rr::app::Glossary)

public:
    /// {term, icon, meaning}, or empty for an unknown word.
    static QVariantMap entry(const QString& word);
};

} // namespace rr::app
