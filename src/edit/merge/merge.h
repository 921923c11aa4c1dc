// One file with the changes of several: a table by row and cell, a talk table by id, a GFF by field.
#pragma once

#include "formats/document.h"
#include "shapes/diff.h"

namespace erfscope {

// A place that two inputs have changed in different ways.
struct MergeConflict {
  std::string label;
  std::string field;
  std::optional<std::string> base;
  std::vector<std::string> values;  // of each input
};

struct MergeRequest {
  DocumentPtr base;  // without it, whatever differs is a conflict and nothing is removed
  std::vector<DocumentPtr> inputs;
  // The input that wins, from 0: for each conflict in their order, and for the rest. A pick past the last input is
  // none.
  std::vector<uint32_t> picks;
  std::optional<uint32_t> preferred;
};

struct Merged {
  std::vector<MergeConflict> conflicts;
  std::optional<Bytes> bytes;  // only if every conflict is settled
};

Result<Merged> merge_documents(const MergeRequest& request);

}  // namespace erfscope
