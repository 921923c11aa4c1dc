// Helpers for every test.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "formats/registry.h"

namespace erfscope {

// The value of a Result that has to succeed.
template <typename T>
T must(Result<T> result) {
  if (!result) {
    ADD_FAILURE() << result.error().message();
    std::abort();
  }
  return *std::move(result);
}

// The message of a Result that has to fail.
template <typename T>
std::string error_of(const Result<T>& result) {
  return result ? "(no error)" : result.error().message();
}

Bytes from_hex(std::string_view digits);

Node node_at(const Document& document, std::string_view path);
// The value at a path, or the reason why there is none.
std::string text_at(const Document& document, std::string_view path);
std::string fact_of(const Facts& facts, std::string_view label);
// One a line, each as "error: ...".
std::string messages_of(const Diagnostics& diagnostics);

// Real files, which are not part of the project. `path` is relative to the samples folder.
bool has_samples();
Bytes read_sample(std::string_view path);
std::vector<std::string> samples_in(std::string_view folder);  // every file below it, sorted

class FakeLookup final : public Lookup {
 public:
  DocumentPtr add(std::string name, Bytes bytes);
  DocumentPtr find(std::string_view name) override;
  std::vector<std::string> names_with_extension(std::string_view extension) override;
  std::optional<std::string> talk_text(uint32_t id) override;

  std::map<uint32_t, std::string> talk;

 private:
  std::map<std::string, DocumentPtr> documents_;
};

}  // namespace erfscope

#define SKIP_WITHOUT_SAMPLES() \
  if (!::erfscope::has_samples()) GTEST_SKIP() << "no samples folder"
