#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// A member of a gadget that QML may read. Name the type in full, as qmllint needs. The gadget
/// stays an aggregate, so it is built with designated initialisers.
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses.
#define RR_FIELD(Type, name)                                                                       \
    Q_PROPERTY(Type name MEMBER name CONSTANT)                                                     \
public:                                                                                            \
    Type name{};
// NOLINTEND(bugprone-macro-parentheses)
