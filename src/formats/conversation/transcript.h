// A conversation in words: its dialogue, with texts from the open talk tables and flag names from the open plots.
#pragma once

#include <unordered_map>

#include "formats/document.h"
#include "shapes/dialogue/dialogue.h"

namespace erfscope {

class Transcript {
 public:
  struct Row {
    Dialogue::Row place;
    const Dialogue::Line* line = nullptr;
    std::optional<std::string> talk_text;  // what the line's string id stands for
    std::string condition;                 // "lnt000pt_quest: QUEST_ACCEPTED is set"
    std::string action;                    // "set lnt000pt_quest: QUEST_DONE"
    std::vector<std::string> remarks;
  };

  // `dialogue` has to outlive the transcript. `lookup` is not kept.
  Transcript(const Dialogue& dialogue, Lookup& lookup);

  uint32_t size() const { return static_cast<uint32_t>(places_.size()); }
  const Dialogue::Row& place(uint32_t index) const { return places_[index]; }
  Row row(uint32_t index) const;
  const std::string& action_at_end() const { return action_at_end_; }

  // The rows that hold `wanted` in any of their words, without regard to letter case. Links are left out.
  std::vector<uint32_t> find(std::string_view wanted) const;
  // The row that shows the line which a field is, or is part of.
  std::optional<uint32_t> index_of_field(std::string_view path) const;
  // Numbered and indented.
  Result<std::string> to_text() const;

 private:
  void learn_plots(Lookup& lookup);
  void learn_text(Lookup& lookup, std::optional<uint32_t> id);
  std::optional<std::string> talk_text(std::optional<uint32_t> id) const;
  std::string flag_name(const Dialogue::Hook& hook) const;
  std::string word_condition(const Dialogue::Hook& hook, std::string_view branch_script) const;
  std::string word_action(const Dialogue::Hook& hook) const;

  const Dialogue& dialogue_;
  std::vector<Dialogue::Row> places_;
  std::unordered_map<uint32_t, std::string> texts_;
  std::unordered_map<std::string, std::string> names_;  // of plots by GUID, and of flags by "GUID/number"
  std::string action_at_end_;
};

}  // namespace erfscope
