#include "tests/support/test_program.h"

int main(int argc, char** argv) {
    return rr::test::runTestClasses(argc, argv);
}
