#pragma once

#include "tests/support/printing.h"
#include "tests/support/test_program.h"

#include <QTest>

#include <algorithm>
#include <source_location>
#include <string>
#include <vector>

// What the tests need beside Qt Test's own macros.
namespace rr {

using Strings = std::vector<std::string>;

/// The values in words, for QVERIFY2 and QFAIL.
template <class... Values>
QByteArray about(const Values&... values) {
    QString text;
    (QDebug(&text).noquote() << ... << values);
    return text.trimmed().toUtf8();
}

/// Logs the values if the test fails while it lives, to tell which turn of a loop it was.
class FailureNote {
public:
    template <class... Values>
    explicit FailureNote(const Values&... values) : text_(about(values...)) {}
    ~FailureNote();
    Q_DISABLE_COPY_MOVE(FailureNote)

private:
    QByteArray text_;
    bool hadFailed_ = QTest::currentTestFailed();
};

/// A text of any of the usual types, in UTF-8.
struct AnyText {
    AnyText(const char* text) : bytes(text) {}
    AnyText(std::string text) : bytes(std::move(text)) {}
    AnyText(std::string_view text) : bytes(text) {}
    AnyText(const QString& text) : bytes(text.toStdString()) {}
    AnyText(const QByteArray& text) : bytes(text.toStdString()) {}

    std::string bytes;
};

// Conditions for QVERIFY. Each logs the values when it does not hold, so never negate one.

bool contains(const AnyText& text, const AnyText& part);
bool lacks(const AnyText& text, const AnyText& part);
bool beginsWith(const AnyText& text, const AnyText& start);
bool fitsPattern(const AnyText& text, const QString& pattern);
bool anyContains(const Strings& texts, const AnyText& part);
/// There is one text for each part, in the same order, and it contains that part.
bool eachContains(const Strings& texts, const std::vector<AnyText>& parts);
bool isNear(double value, double expected, double tolerance);

/// Logs the reason, and returns false.
bool falseBecause(const QByteArray& reason);

template <class List, class Item>
bool includes(const List& list, const Item& item) {
    return std::find(list.begin(), list.end(), item) != list.end() ||
           falseBecause(about(item, "is not among", list));
}

template <class List, class Items>
bool includesAll(const List& list, const Items& items) {
    return std::ranges::all_of(items, [&](const auto& item) { return includes(list, item); });
}

/// To compare lists in any order.
template <class List>
List sorted(List list) {
    std::sort(list.begin(), list.end());
    return list;
}

// QVERIFY and QCOMPARE return, so they cannot stand in a helper that gives a value. These two fail
// the test and go on.

void softVerify(bool holds, const QByteArray& what,
                std::source_location at = std::source_location::current());

template <class Actual, class Expected>
void softCompare(const Actual& actual, const Expected& expected,
                 std::source_location at = std::source_location::current()) {
    QTest::qCompare(actual, expected, "actual", "expected", at.file_name(), at.line());
}

} // namespace rr
