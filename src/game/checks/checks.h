// Problems: what to look at before publishing or installing a mod. Each finding says what to do about it.
#pragma once

#include "game/finding.h"
#include "game/references.h"

namespace erfscope {

// The checks that look at several files together.
void check_tables(GameRules& rules, std::vector<Finding>& found);
void check_strings(GameFiles& game, GameRules& rules, std::vector<Finding>& found);
void check_plots(GameFiles& game, GameRules& rules, std::vector<Finding>& found);
void check_packages(GameFiles& game, std::vector<Finding>& found);

inline Finding problem(Severity severity, FindingKind kind, ResourceId resource, std::string text,
                       std::string_view advice) {
  return {
      .kind = kind, .resource = resource, .text = std::move(text), .advice = std::string(advice), .severity = severity};
}

}  // namespace erfscope
