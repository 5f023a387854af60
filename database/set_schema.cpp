#include "database/schema.h"

namespace rr::db {

Migration customSetTables() {
    return {};
}

} // namespace rr::db
