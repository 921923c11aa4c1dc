#include "formats/toolset_xml/value_check.h"

#include <cmath>

#include "formats/toolset_xml/elements.h"
#include "text/encoding.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

std::optional<Complaint> check_number(std::string_view word, bool is_whole) {
  const std::vector<std::string_view> parts = split(word, ',');
  if (parts.size() == 2 && !parts[1].empty() && parse_double(cat(parts[0], ".", parts[1])) && !is_whole) {
    return Complaint{
        .message = cat("has a decimal comma in ", quoted(word), "; write ", quoted(cat(parts[0], ".", parts[1])))};
  }
  if (parts.size() > 1) return Complaint{.message = cat("has a comma in ", quoted(word), "; spaces separate numbers")};
  const std::optional<double> number = parse_double(word);
  if (!number || !std::isfinite(*number))
    return Complaint{.message = cat("has ", quoted(word), ", which is not a number")};
  if (!is_whole || parse_signed(word)) return {};
  return Complaint{std::floor(*number) == *number ? Severity::kNote : Severity::kError,
                   cat("has ", quoted(word), ", but needs a whole number")};
}

std::optional<Complaint> check_numbers(std::string_view text, ValueType type) {
  using enum ValueType::Kind;
  const std::vector<std::string_view> words = split_words(text);
  const bool is_whole = type.kind == kInteger || type.kind == kIntegers || type.kind == kFlag;
  std::optional<Complaint> mild;
  for (const std::string_view word : words) {
    std::optional<Complaint> complaint = check_number(word, is_whole);
    if (complaint && complaint->severity == Severity::kError) return complaint;
    if (!mild) mild = std::move(complaint);
  }
  const bool takes_any_count = type.kind == kIntegers || type.kind == kNumbers;
  if (takes_any_count || words.size() == type.count || (type.kind == kBox && words.empty())) return mild;
  return Complaint{.message = cat("has ", counted(words.size(), "number"), ", but needs ", type.count)};
}

}  // namespace

std::string quoted(std::string_view text) {
  constexpr size_t kLongest = 48;
  std::string_view rest = text;
  while (!rest.empty() && text.size() - rest.size() < kLongest) take_utf8(rest);
  return cat("\"", text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "…", "\"");
}

std::optional<Complaint> check_value(std::string_view text, ValueType type) {
  using enum ValueType::Kind;
  text = trim(text);
  if (type.kind == kText) return {};
  if (type.kind == kRemoved) return Complaint{Severity::kNote, "is no longer used by the exporter"};
  if (type.kind == kName) {
    if (split_words(text).size() == 1) return {};
    return Complaint{Severity::kNote, text.empty() ? "is empty" : cat("has a space in ", quoted(text))};
  }
  const std::optional<bool> truth = parse_truth(text);
  if (type.kind == kTruth) {
    if (truth) return {};
    return Complaint{.message = cat("has ", quoted(text), ", but needs True or False")};
  }
  if (truth && text.size() > 1 && (type.kind == kFlag || type.kind == kInteger)) {
    return Complaint{Severity::kNote, cat("has ", quoted(text), " where the schema has ", *truth ? 1 : 0)};
  }
  return check_numbers(text, type);
}

}  // namespace erfscope
