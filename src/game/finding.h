// What a search, a check or a comparison has found.
#pragma once

#include "game/order/rules.h"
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
  kNoIdColumn,
  kUnknownTable,
  kAddinList,
  kAddinUnlisted,
  kAddinNoFolder,
  kAddinOff,
  kPrerequisite,
  kChargenCopies,
  kChargenMissing,
  kStillPacked,
  kSaveAddin,
  kTalkTableIgnored,
  // Which copy is loaded
  kWinner,
  kHidden,
  kNotLoaded,
  // A download, or a mod's removal
  kNew,
  kReplaces,
  kReturns,
  kNeeded,
};

// Another resource that a finding is about: a link's target, a rival copy.
struct Related {
  ResourceId resource;
  std::string note;
  Spot spot;
  bool is_hidden = false;  // by a copy with other content
  bool is_rival = false;   // the one to compare with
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
  std::optional<Certainty> certainty;  // of the game's rule that it rests on
  std::string effect;                  // what the player would see
  std::string mod;                     // if it is not that of the resource
};

struct Findings {
  std::vector<Finding> found;
  std::vector<std::string> skipped;  // what could not be looked into, and why
  uint64_t examined = 0;             // resources
  std::vector<std::string> meaning;  // the whole in a player's words: a sentence, and then the details
  std::string scope;                 // the campaign and language that it holds for
};

}  // namespace erfscope
