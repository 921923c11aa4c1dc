// Builds conversations, plots, compiled scripts, saves and manifests from a description of what they hold.
#pragma once

#include <string>
#include <vector>

#include "base/bytes.h"
#include "shapes/value.h"

namespace erfscope::story {

struct Hook {
  std::string plot;
  int32_t flag = -1;
  bool is_set = true;
  std::string script;
};

struct Line {
  std::string speaker;  // "PLAYER" makes it a reply
  uint32_t talk_id = kNoTalkId;
  std::vector<uint16_t> next;
  Hook condition;
  Hook action;
  std::optional<std::string> inline_text;
  uint8_t visibility = 0;
};

Bytes conversation(const std::vector<uint16_t>& starts, const std::vector<Line>& lines);
// Dragon Age II's. The wheel shows the string after that of each reply.
Bytes sequel_conversation(const std::vector<uint16_t>& starts, const std::vector<Line>& lines);
// A guard asks, and the player's one reply leads back to the question.
Bytes aurora_conversation();

struct Flag {
  int32_t number = 0;
  std::string name;
  uint32_t journal_id = kNoTalkId;
  bool ends_plot = false;
};

struct Plot {
  std::string guid;
  std::vector<Flag> flags;
  uint32_t name_id = kNoTalkId;
  std::string script;
  std::array<uint32_t, 4> starting_bits{};
};

Bytes plot(const Plot& described);
Bytes sequel_plot(const Plot& described);

// Each piece is hex digits, or after a `"` the text of a string constant.
Bytes compiled_script(const std::vector<std::string>& pieces);

struct Save {
  struct Companion {
    std::string resource;
    uint32_t name_id = kNoTalkId;
    bool is_active = true;
  };

  std::string name = "Test";
  std::string hero = "Wren";
  std::string area;
  std::string area_tag;
  std::string story;
  int32_t level = 1;
  int32_t seconds = 0;
  int32_t copper = 0;
  std::vector<Companion> companions;
  std::vector<std::string> backpack;
  std::vector<std::pair<std::string, std::string>> add_ins;  // UID and title
  bool has_face = false;
};

// The hero is a female elf mage.
Bytes save_state(const Save& save);
Bytes save_meta(const Save& save);

// An AddInItem element, and a manifest around some.
std::string add_in_item(std::string_view uid, std::string_view title, std::string_view extends = "Single Player");
Bytes manifest(std::string_view items);

}  // namespace erfscope::story
