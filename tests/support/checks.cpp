#include "tests/support/checks.h"

#include <QRegularExpression>

namespace rr {
namespace {

bool hasPart(const std::string& text, const AnyText& part) {
    return text.find(part.bytes) != std::string::npos;
}

} // namespace

FailureNote::~FailureNote() {
    if (!hadFailed_ && (QTest::currentTestFailed() || std::uncaught_exceptions() > 0))
        qInfo("Failed with: %s", text_.constData());
}

bool contains(const AnyText& text, const AnyText& part) {
    return hasPart(text.bytes, part) || falseBecause(about(part.bytes, "is not in:", text.bytes));
}

bool lacks(const AnyText& text, const AnyText& part) {
    return !hasPart(text.bytes, part) || falseBecause(about(part.bytes, "is in:", text.bytes));
}

bool beginsWith(const AnyText& text, const AnyText& start) {
    return text.bytes.starts_with(start.bytes) ||
           falseBecause(about(start.bytes, "does not begin:", text.bytes));
}

bool fitsPattern(const AnyText& text, const QString& pattern) {
    return QString::fromStdString(text.bytes).contains(QRegularExpression(pattern)) ||
           falseBecause(about(pattern, "does not match:", text.bytes));
}

bool anyContains(const Strings& texts, const AnyText& part) {
    return std::ranges::any_of(texts, [&](const auto& text) { return hasPart(text, part); }) ||
           falseBecause(about(part.bytes, "is in none of", texts));
}

bool eachContains(const Strings& texts, const std::vector<AnyText>& parts) {
    return std::equal(texts.begin(), texts.end(), parts.begin(), parts.end(), hasPart) ||
           falseBecause(about("The texts are", texts));
}

bool isNear(double value, double expected, double tolerance) {
    return std::abs(value - expected) <= tolerance ||
           falseBecause(about(value, "is further than", tolerance, "from", expected));
}

bool falseBecause(const QByteArray& reason) {
    qInfo("%s", reason.constData());
    return false;
}

void softVerify(bool holds, const QByteArray& what, std::source_location at) {
    if (!holds)
        QTest::qFail(what.constData(), at.file_name(), static_cast<int>(at.line()));
}

} // namespace rr
