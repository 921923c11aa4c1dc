// Search inside: parsed values and not raw bytes.
#pragma once

#include "jobs/job.h"
#include "jobs/stand_ins.h"

namespace erfscope {

struct SearchQuery {
  std::string text;   // may be empty if a field is given
  std::string field;  // a part of a field's or column's name, or a GFF4 id
  std::string type;   // "string", "int", "float", a part of any type's name, or a file's extension
  std::optional<std::vector<uint32_t>> spoken;  // lines_saying() the text, if another worker has found them already
};

// A string id is found by its text too, and a number that points into a table by its row's name.
Result<std::unique_ptr<Job>> search_job(GameFiles& game, const SearchQuery& query);

}  // namespace erfscope
