#include "base/report.h"

#include "base/limits.h"
#include "base/reflection.h"

namespace erfscope {

void Facts::add(std::string_view label, std::string text) { facts_.push_back({std::string(label), std::move(text)}); }

void Facts::add_count(std::string_view label, uint64_t count) {
  facts_.push_back({std::string(label), grouped(count), count});
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (++seen_[static_cast<size_t>(diagnostic.severity)] <= limits::kDiagnosticsKept)
    kept_.push_back(std::move(diagnostic));
}

void Diagnostics::add(Severity severity, const Error& error) { add({severity, error.message(), error.offset()}); }

bool Diagnostics::keeps_another(Severity severity) const {
  return seen_[static_cast<size_t>(severity)] < limits::kDiagnosticsKept;
}

std::vector<Diagnostic> Diagnostics::all() const {
  std::vector<Diagnostic> all = kept_;
  for (const Severity severity : {Severity::kError, Severity::kWarning, Severity::kNote}) {
    const uint64_t seen = seen_[static_cast<size_t>(severity)];
    if (seen > limits::kDiagnosticsKept)
      all.push_back(
          {severity, "and " + counted(seen - limits::kDiagnosticsKept, cat("more ", enumerator_name(severity)))});
  }
  return all;
}

}  // namespace erfscope
