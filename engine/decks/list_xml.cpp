#include "engine/decks/list_xml.h"

#include "engine/core/unicode.h"
#include "engine/decks/vocabulary.h"

#include <pugixml.hpp>

#include <algorithm>

namespace rr {
namespace {

/// The first of these that the element has, as an attribute or a child.
std::string xmlField(const pugi::xml_node& element, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (const pugi::xml_attribute attribute = element.attribute(key))
            return trimmed(attribute.value());
        if (const pugi::xml_node child = element.child(key))
            return trimmed(child.text().get());
    }
    return {};
}

class XmlDeckWalker : public pugi::xml_tree_walker {
public:
    XmlDeckWalker(std::string_view text, const CardNames& names) : text_(text), names_(names) {}

    bool for_each(pugi::xml_node& node) override {
        const std::string tag = folded(node.name());
        if (tag == "deckname" || (tag == "title" && depth() <= 2)) {
            if (std::string name = trimmed(node.text().get()); !name.empty())
                add({ListLine::Kind::Name, std::move(name)}, node.offset_debug());
        } else if (tag == "card" || (tag == "cards" && !node.first_attribute().empty())) {
            add(cardOfElement(node), node.offset_debug());
        }
        return true;
    }

    /// Offsets must come in rising order.
    void add(ListLine line, std::ptrdiff_t offset) {
        const std::size_t end = std::clamp<std::size_t>(offset, counted_, text_.size());
        number_ +=
            static_cast<int>(std::ranges::count(text_.substr(counted_, end - counted_), '\n'));
        counted_ = end;
        line.number = number_;
        lines_.push_back(std::move(line));
    }

    std::vector<ListLine> takeLines() { return std::move(lines_); }

private:
    [[nodiscard]] ListLine cardOfElement(const pugi::xml_node& card) const {
        std::string name = xmlField(card, {"name", "Name"});
        if (name.empty())
            name = trimmed(card.text().get());
        const std::string copies =
            xmlField(card, {"number", "Quantity", "quantity", "qty", "count"});
        const ListedCount count = copies.empty() ? ListedCount{{}, 1}
                                                 : readListedCount(copies).value_or(ListedCount{
                                                       copies, 0, ListMessage::Type::CountUnclear});

        ListLine line{ListLine::Kind::Card, name, names_.find(name), count};
        line.whole = firstCharacters(trimmed(copies + ' ' + name), 200);
        if (card.attribute("Sideboard").as_bool() ||
            isAsideHeading(folded(card.parent().attribute("name").value())))
            line.kind = ListLine::Kind::Aside;
        else if (!line.card)
            line.kind = ListLine::Kind::Unknown;
        return line;
    }

    std::string_view text_;
    const CardNames& names_;
    std::vector<ListLine> lines_;
    std::size_t counted_ = 0;
    int number_ = 1;
};

} // namespace

std::optional<std::vector<ListLine>> scanXmlList(std::string_view text, const CardNames& names) {
    const std::string start = caseFolded(plainSpaced(firstCharacters(text, 200)));
    if (!start.starts_with("<?xml") && !start.starts_with("<deck") &&
        !start.starts_with("<cockatrice"))
        return std::nullopt;
    // pugixml neither expands entities of the file's own making nor opens other files.
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    XmlDeckWalker walker(text, names);
    if (parsed)
        document.traverse(walker);
    else
        walker.add({.kind = ListLine::Kind::Problem, .problem = ListMessage::Type::BrokenXml},
                   parsed.offset);
    return walker.takeLines();
}

} // namespace rr
