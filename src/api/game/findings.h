// Findings, as hosts get them.
#pragma once

#include "api/common.h"

namespace erfscope::api {

struct RelatedPlace {
  Spread<Located> place;
  std::string note;
  std::optional<std::string> mod;
  Flag hidden;
  Flag rival;
};

// A Finding.
struct Found {
  FindingKind kind = FindingKind::kMatch;
  std::optional<Severity> severity;
  Spread<Located> place;
  std::string label;
  std::string text;
  std::optional<std::string> before;
  std::optional<std::string> advice;
  std::vector<RelatedPlace> related;
  std::optional<Certainty> certainty;
  std::optional<std::string> effect;
  std::optional<std::string> mod;
  std::optional<std::string> named_label;  // where the released label is a path of numbers
};

struct BatchReport {
  uint64_t examined = 0;             // resources
  std::vector<std::string> skipped;  // what could not be looked into, and why
  std::vector<Found> findings;
  std::optional<std::string> scope;
  std::vector<std::string> meaning;
};

BatchReport report_of(Session& session, Findings findings);

}  // namespace erfscope::api
