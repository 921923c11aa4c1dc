// Problems: what to look at before publishing or installing a mod. Each finding says what to do about it.
#pragma once

#include "workspace/job.h"
#include "workspace/references.h"

namespace erfscope {

std::unique_ptr<Job> problems_job(Resources& resources);

// The checks that look at several files together.
void check_tables(GameRules& rules, std::vector<Finding>& found);
void check_strings(Resources& resources, GameRules& rules, std::vector<Finding>& found);
void check_plots(Resources& resources, GameRules& rules, std::vector<Finding>& found);
void check_packages(Resources& resources, std::vector<Finding>& found);

inline Finding problem(Severity severity, std::string_view kind, Resource resource, std::string text,
                       std::string_view advice) {
  return {.kind = std::string(kind),
          .resource = resource,
          .text = std::move(text),
          .advice = std::string(advice),
          .severity = severity};
}

}  // namespace erfscope
