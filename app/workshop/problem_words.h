#pragma once

#include <QCoreApplication>

namespace rr::app {

/// The engine words a card set's faults in English, for scripts. This words them for the user.
class ProblemWords {
    Q_DECLARE_TR_FUNCTIONS(rr::app::ProblemWords)

public:
    /// The card and the field keep the names that they have in the file. A cause that is not
    /// known here stays in English.
    static QString of(const std::string& problem);
    /// Without the card and the field, for a form that shows them.
    static QString causeOf(const std::string& problem);

private:
    static QString translated(const QString& cause);
};

} // namespace rr::app
