// The summary shape: what matters in a file, as cards of labelled items.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/report.h"

namespace erfscope {

struct Summary {
  struct Item {
    std::string label;
    std::string text;
    std::string path;                 // of the field that it comes from
    std::string resource;             // where that field is, if in another file
    std::string note;                 // in smaller print
    std::optional<uint32_t> talk_id;  // stands for the label, once a talk table has it
  };

  struct Section {
    std::string title;  // the first has none
    std::vector<Item> items;
  };

  struct Card {
    std::string title;
    std::string description;
    std::string picture;  // a resource's name
    std::vector<Section> sections;

    // An item without a label or without anything to say, and a section without items, are left out.
    void add(std::string_view section, Item item);
  };

  std::vector<Card> cards;
};

std::string to_text(const Summary& summary);

}  // namespace erfscope
