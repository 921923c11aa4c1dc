#include "support/support.h"

#include <filesystem>
#include <fstream>

#include "base/reflection.h"
#include "shapes/tree/tree_path.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// The tests run in the project's folder.
std::filesystem::path samples_folder() {
  const char* chosen = std::getenv("ERFSCOPE_SAMPLES");
  return chosen != nullptr ? chosen : "../shared/samples";
}

}  // namespace

Bytes from_hex(std::string_view digits) {
  Bytes bytes;
  for (const std::string_view word : split_words(digits)) {
    for (size_t at = 0; at < word.size(); at += 2) {
      bytes.push_back(static_cast<uint8_t>(parse_unsigned(cat("0x", word.substr(at, 2))).value_or(0)));
    }
  }
  return bytes;
}

Node node_at(const Document& document, std::string_view path) {
  return must(resolve_path(*document.tree, path)).back();
}

std::string text_at(const Document& document, std::string_view path) {
  if (!document.tree) return "no tree: " + messages_of(document.diagnostics);
  const auto trail = resolve_path(*document.tree, path);
  return trail ? to_text(document.tree->value(trail->back())) : trail.error().message();
}

std::string fact_of(const Facts& facts, std::string_view label) {
  for (const Fact& fact : facts.all()) {
    if (fact.label == label) return fact.text;
  }
  return "(no such fact)";
}

std::string messages_of(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& one : diagnostics.all()) append(text, enumerator_name(one.severity), ": ", one.message, "\n");
  return text;
}

bool has_samples() { return std::filesystem::exists(samples_folder()); }

Bytes read_sample(std::string_view path) {
  std::ifstream file(samples_folder() / path, std::ios::binary);
  EXPECT_TRUE(file.is_open()) << path;
  return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<std::string> samples_in(std::string_view folder) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(samples_folder() / folder)) {
    if (entry.is_regular_file()) paths.push_back(entry.path().lexically_relative(samples_folder()).string());
  }
  std::ranges::sort(paths);
  return paths;
}

DocumentPtr FakeLookup::add(std::string name, Bytes bytes) {
  const ResName key(name);
  return documents_[key.text()] = read_document(std::move(name), std::move(bytes));
}

DocumentPtr FakeLookup::find(std::string_view name) {
  const auto found = documents_.find(ResName(name).text());
  return found == documents_.end() ? nullptr : found->second;
}

std::vector<std::string> FakeLookup::names_with_extension(std::string_view extension) {
  std::vector<std::string> names;
  for (const auto& [name, document] : documents_) {
    if (extension_of(name) == extension) names.push_back(name);
  }
  return names;
}

std::optional<std::string> FakeLookup::talk_text(uint32_t id) {
  const auto found = talk.find(id);
  return found == talk.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace erfscope
