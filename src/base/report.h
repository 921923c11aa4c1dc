// What a reader says about a file: headline facts, and what is wrong with it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/result.h"

namespace erfscope {

struct Fact {
  std::string label;  // in lower case: "rows", "module id"
  std::string text;
  std::optional<uint64_t> count;
};

class Facts {
 public:
  void add(std::string_view label, std::string text);
  void add_count(std::string_view label, uint64_t count);
  const std::vector<Fact>& all() const { return facts_; }

 private:
  std::vector<Fact> facts_;
};

// `check` fails on warnings and errors, never on notes.
enum class Severity : uint8_t { kNote, kWarning, kError };

struct Diagnostic {
  Severity severity = Severity::kError;
  std::string message;
  std::optional<uint64_t> offset;
  std::optional<uint32_t> line;
  std::string path;  // of the field at fault, where there is one
};

// Keeps the first hundred of each severity, and counts the rest.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic);
  void add(Severity severity, const Error& error);
  bool keeps_another(Severity severity) const;
  std::vector<Diagnostic> all() const;

 private:
  std::vector<Diagnostic> kept_;
  std::array<uint64_t, 3> seen_{};  // by severity
};

}  // namespace erfscope
