#pragma once

#include "game/cards/card.h"
#include "support/open_files.h"

namespace erfscope {

class CardTest : public WorkspaceTest {
 protected:
  // The first line with that label, in a group or a section of that name.
  CardLine line_of(ResourceId resource, std::string_view label, std::string_view within = "") {
    for (const CardSection& section : must(card_of(game, resource)).sections) {
      if (!within.empty() && section.group != within && section.title != within) continue;
      const auto found = std::ranges::find(section.lines, label, &CardLine::label);
      if (found != section.lines.end()) return *found;
    }
    return {.text = "(no such line)"};
  }

  std::vector<std::string> texts_of(ResourceId resource, std::string_view title) {
    std::vector<std::string> texts;
    for (const CardSection& section : must(card_of(game, resource)).sections) {
      for (const CardLine& line : section.title == title ? section.lines : std::vector<CardLine>())
        texts.push_back(cat(line.label, ": ", line.text));
    }
    return texts;
  }

  void type_into(ResourceId resource, const CardLine& line, std::string value) {
    CardEdit edit = line.change.value().edit;
    edit.value = std::move(value);
    must(apply_card_edit(game, resource, edit));
  }
};

}  // namespace erfscope
