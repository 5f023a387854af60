#pragma once

#include "app/base/model.h"
#include "app/play/match_controller.h"
#include "app/play/table_request.h"

namespace rr::app {

/// Opens the match that another screen asked for.
class MatchLauncher : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT

public:
    using Model::Model;

    Q_INVOKABLE void launch(rr::app::MatchController* match, const rr::app::TableRequest& request);

signals:
    void failed(const QString& why);

private:
    void openStored(MatchController* match, qint64 id, const std::optional<BranchedMatch>& branch);
    void openForMode(MatchController* match, const ModeMatch& request);
    void attempt(const std::function<void()>& opening);
    void refuse(const Text& cause);
};

} // namespace rr::app
