#pragma once

#include "engine/decks/list_message.h"

#include <QCoreApplication>

#include <vector>

namespace rr::app {

/// What the list reader has to say, in the app's language.
class ListWording {
    Q_DECLARE_TR_FUNCTIONS(rr::app::ListWording)

public:
    static QStringList of(const std::vector<ListMessage>& messages);

private:
    static QString withoutLine(const ListMessage& message);
};

} // namespace rr::app
