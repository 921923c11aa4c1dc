#include "shapes/summary/summary.h"

namespace erfscope {

void Summary::Card::add(std::string_view section, Item item) {
  if (item.label.empty() || item.text.empty()) return;
  if (sections.empty() || sections.back().title != section) sections.push_back({std::string(section)});
  sections.back().items.push_back(std::move(item));
}

std::string to_text(const Summary& summary) {
  std::string out;
  for (const Summary::Card& card : summary.cards) {
    append(out, out.empty() ? "" : "\n", card.title, "\n");
    if (!card.description.empty()) append(out, card.description, "\n");
    for (const Summary::Section& section : card.sections) {
      append(out, "\n", section.title, section.title.empty() ? "" : "\n");
      for (const Summary::Item& item : section.items) {
        append(out, "  ", item.label, ": ", item.text, item.note.empty() ? "" : cat(" (", item.note, ")"), "\n");
      }
    }
  }
  return out;
}

}  // namespace erfscope
