// A compiled script as its views and the jobs see it. It is decompiled when that is first asked for.
#pragma once

#include "formats/script/decompiler/source.h"
#include "shapes/diff.h"

namespace erfscope {

class CompiledScript {
 public:
  // `bytes` have to outlive it.
  CompiledScript(ByteView bytes, CodePage page, Family family) : bytes_(bytes), page_(page), family_(family) {}

  const Result<script::Program>& program() const;
  // Without the comments that name numbers. Null if the code cannot be decoded.
  const script::Source* source() const;

 private:
  ByteView bytes_;
  CodePage page_;
  Family family_;
  mutable std::optional<Result<script::Program>> program_;
  mutable std::optional<script::Source> source_;
};

// The listing with the engine functions' names, and for each of its lines that of the source.
struct NamedListing {
  Text text;
  std::vector<uint32_t> source_lines;
};
NamedListing named_listing(const Document& document);

// Function by function, wherever each lies and whatever number it has.
Changes diff_scripts(const script::Source& a, const script::Source& b);

// Tells from a script's bytes whether its source can have a text, without decompiling it.
class ScriptFilter {
 public:
  explicit ScriptFilter(std::string_view text);
  // By the names that the decompiler writes. Its constants are in its bytes, as in any file.
  bool passes(ByteView bytes) const;

 private:
  std::vector<bool> is_wanted_;  // by the number of an engine function
  bool passes_all_ = false;
};

}  // namespace erfscope
