// Each of these does with a file all that a user can. Failing with a message is fine. Breaking a promise aborts.
#pragma once

#include <string_view>

#include "base/report.h"
#include "base/result.h"
#include "examples/examples.h"

namespace erfscope::fuzz {

// Reads it beside the other examples, and makes every shape and export of it.
void exercise_document(const NamedFile& input);
void exercise_archive(const NamedFile& input);

// The name is an order, "3 text": set the fourth field that can be edited. No other field may change.
void exercise_edit(const NamedFile& input);
// The name is an order in letters: 0, 2 or 3 for a version; c to compress or u not to; p for a password; a to add an
// entry, r to replace one, n to rename one and d to drop one. What is written has to read back as it was ordered.
void exercise_pack(const NamedFile& input);

// Takes it for a CSV, a workbook, a patch, a GFF and the JSON of one.
void exercise_import(const NamedFile& input);

// Takes what its card offers, and undoes it.
void exercise_card(const NamedFile& input);
// Merges it with the example of its name, which is also the base.
void exercise_merge(const NamedFile& input);
// Previews it, and renumbers a row in it.
void exercise_download(const NamedFile& input);

// Opens it and asks every query, with arguments that the name chooses. Each has to answer in JSON.
void exercise_queries(const NamedFile& input);

void require(bool holds, std::string_view promise, std::string_view detail = "");
void require_text(std::string_view text);
void require_text(const Facts& facts, const Diagnostics& diagnostics);

// True for a value. An error has to have a message.
template <typename T>
bool succeeded(const Result<T>& result) {
  if (result) return true;
  require(!result.error().message().empty(), "an error has a message");
  require_text(result.error().message());
  return false;
}

}  // namespace erfscope::fuzz
