#pragma once

#include <QObject>

#include <memory>

namespace rr::test {

using TestMaker = std::unique_ptr<QObject> (*)();

bool addTestClass(const char* name, TestMaker make) noexcept;

enum class Warnings { Pass, Fail };

/// Runs the class that the first argument names, or else every class. The other arguments are Qt
/// Test's, such as a function's name. Returns the program's exit status.
int runTestClasses(int argc, char** argv, Warnings warnings = Warnings::Pass);

} // namespace rr::test

/// Follows a test class, and adds it to its program.
#define RR_TEST_CLASS(Class)                                                                       \
    [[maybe_unused]] const bool kAdded##Class = rr::test::addTestClass(                            \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
