// What a search, a check or a comparison has found.
#pragma once

#include "shapes/diff.h"
#include "workspace/workspace.h"

namespace erfscope {

// Their names are released, in the JSON of every report.
enum class FindingKind : uint8_t {
  // Search
  kMatch,
  // References
  kReference,
  kCandidate,
  kMissing,
  kReferrer,
  kCandidateReferrer,
  // Conflicts
  kConflict,
  kUndecided,
  kIdentical,
  // Comparison
  kChanged,
  kAdded,
  kRemoved,
  // Name recovery
  kName,
  // Checks
  kUnreadable,
  kFile,
  kManifest,
  kManifestFolders,
  kMissingReference,
  kStringIdTwice,
  kPlotGuid,
  kIdClash,
  kIdOverride,
  kIdTooHigh,
  kIdRange,
  kColumnsDiffer,
};

// Another resource that a finding is about: a link's target, a rival copy.
struct Related {
  ResourceId resource;
  std::string note;
  Spot spot;
};

// Searches, references, conflicts, checks and comparisons all answer with these.
struct Finding {
  FindingKind kind = FindingKind::kMatch;
  ResourceId resource;
  Spot spot;
  std::string label;  // the spot, for people
  std::string text;   // the value, or the message
  std::string advice;
  std::optional<Severity> severity;
  std::optional<std::string> before;  // of a change
  std::vector<Related> related;
};

}  // namespace erfscope
