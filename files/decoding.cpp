#include "files/reader.h"

#include "engine/core/unicode.h"

#include <wx/convauto.h>

#include <mutex>

namespace rr::files {

TextFile decodeText(std::string bytes, std::size_t limit) {
    // Plain UTF-8 would come back as it is, after taking eight times its size in memory.
    if (bytes.size() > limit ||
        (!bytes.starts_with("\uFEFF") && QByteArrayView(bytes).isValidUtf8()))
        return {std::move(bytes)};
    static std::mutex oneAtATime; // wxWidgets keeps its converters' names in unguarded tables.
    const std::scoped_lock lock(oneAtATime);
    const wxConvAuto converter(wxFONTENCODING_CP1252);
    std::size_t length = 0;
    const wxWCharBuffer wide = converter.cMB2WC(bytes.data(), bytes.size(), &length);
    if (wide.data() == nullptr)
        return {std::move(bytes)};
    TextFile file{
        QString::fromWCharArray(wide.data(), static_cast<qsizetype>(length)).toStdString()};
    if (converter.IsUsingFallbackEncoding() && isText(file.text))
        file.note = Problem{phrase("file.old-encoding")};
    return file;
}

} // namespace rr::files
