#include "app/play/hint_reason.h"

#include "app/base/language.h"
#include "app/base/settings.h"

namespace rr::app {

void HintReason::begin() {
    connect(&settings(), &Settings::languageChanged, this, &HintReason::changed);
}

void HintReason::ask(const PlayerView& view, const std::string& move, const Lineup& lineup) {
    forget();
    work_ = offThread([this, view, move, lineup](const std::stop_token&, const Deliver& deliver) {
        deliver([this, lineup, seat = view.seat(), told = review::explainHint(view, move)] {
            text_ = told.text;
            arrows_ = arrowsToDraw(told.arrows, lineup, seat);
            emit changed();
            emit found();
        });
    });
}

void HintReason::forget() {
    work_.request_stop();
    if (text_.byLanguage.empty())
        return;
    text_ = {};
    arrows_.clear();
    emit changed();
}

QString HintReason::text() const {
    return inUiLanguage(text_);
}

} // namespace rr::app
