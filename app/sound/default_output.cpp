#include "app/sound/default_output.h"

#include <QDeadlineTimer>
#include <QMediaDevices>

#if __has_include(<pulse/pulseaudio.h>)
#include <pulse/pulseaudio.h>
#endif

namespace rr::app {
namespace {

/// Qt 6.4 keeps the default that it saw first, so PulseAudio, or PipeWire in its place, is asked.
QByteArray defaultSinkName() {
    QByteArray name;
#if __has_include(<pulse/pulseaudio.h>)
    constexpr int kStepMicros = 50'000;
    const QDeadlineTimer patience(std::chrono::milliseconds(500));
    pa_mainloop* loop = pa_mainloop_new();
    pa_context* server = pa_context_new(pa_mainloop_get_api(loop), "rindring");
    const auto advance = [&] {
        return !patience.hasExpired() && PA_CONTEXT_IS_GOOD(pa_context_get_state(server)) != 0 &&
               pa_mainloop_prepare(loop, kStepMicros) >= 0 && pa_mainloop_poll(loop) >= 0 &&
               pa_mainloop_dispatch(loop) >= 0;
    };
    const auto keepName = [](pa_context*, const pa_server_info* info, void* kept) {
        if (info != nullptr)
            *static_cast<QByteArray*>(kept) = info->default_sink_name;
    };

    pa_context_connect(server, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr);
    while (pa_context_get_state(server) != PA_CONTEXT_READY && advance()) {
    }
    if (pa_operation* question = pa_context_get_server_info(server, keepName, &name)) {
        while (pa_operation_get_state(question) == PA_OPERATION_RUNNING && advance()) {
        }
        pa_operation_unref(question);
    }
    pa_context_disconnect(server);
    pa_context_unref(server);
    pa_mainloop_free(loop);
#endif
    return name;
}

} // namespace

QAudioDevice defaultOutput() {
    const QList<QAudioDevice> outputs = QMediaDevices::audioOutputs();
    if (outputs.size() > 1) {
        if (const auto named = std::ranges::find(outputs, defaultSinkName(), &QAudioDevice::id);
            named != outputs.end())
            return *named;
    }
    return QMediaDevices::defaultAudioOutput();
}

} // namespace rr::app
