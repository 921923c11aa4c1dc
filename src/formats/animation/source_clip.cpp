#include "formats/animation/source_clip.h"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/toolset_xml/elements.h"
#include "formats/toolset_xml/schema_check.h"
#include "formats/toolset_xml/value_check.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr std::string_view kSchema =
#include "ani-schema.txt.inc"
    ;

struct SourceType {
  std::string_view name;
  TrackKind kind;
  uint32_t width;
};

const SourceType* source_type(const Field& node) {
  static constexpr auto kTypes = std::to_array<SourceType>({{"Float32", TrackKind::kNumbers, 1},
                                                            {"Vector", TrackKind::kVector, 3},
                                                            {"Quaternion", TrackKind::kRotation, 4},
                                                            {"Color4", TrackKind::kColor, 4}});
  const std::string source = node["@Source"].text();
  for (const SourceType& type : kTypes) {
    if (starts_with_ignoring_case(trim(source), type.name)) return &type;
  }
  return nullptr;
}

std::optional<uint64_t> elements_of(const Field& node) { return parse_unsigned(trim(node["@Elements"].text())); }

std::optional<float> length_of(const Field& root) {
  const Floats numbers = parse_numbers(root["@Length"].text());
  return numbers.empty() ? std::nullopt : std::optional(numbers[0]);
}

class KeyChecker {
 public:
  explicit KeyChecker(Document& document) : document_(document), length_(length_of(toolset_root(document))) {}

  void begin_track(const Field& node, const std::string& path);
  void check_keys(const Field& keys, const std::string& path);

 private:
  uint32_t first_line_of(const Field& keys);
  void check_lines(std::string_view text, uint32_t line, const std::string& path);
  std::optional<Complaint> check_key(std::string_view key);

  Document& document_;
  std::vector<std::string_view> unread_lines_ = split_lines(document_.text->content);
  std::optional<float> length_;
  std::string name_;
  std::optional<uint64_t> elements_;
  std::optional<float> latest_;
};

void KeyChecker::begin_track(const Field& node, const std::string& path) {
  name_ = quoted(node["@ExportName"].text());
  elements_ = elements_of(node);
  latest_.reset();
  const SourceType* type = source_type(node);
  if (type == nullptr || !elements_ || *elements_ == type->width) return;
  report_at_line(document_, Severity::kWarning, node.node().line, path,
                 cat("Elements of ", name_, " is ", *elements_, ", but a ", type->name, " has ", type->width));
}

// A CDATA section may open some lines below its element.
uint32_t KeyChecker::first_line_of(const Field& keys) {
  constexpr std::string_view kOpening = "<![CDATA[";
  if (document_.tree->note(keys.node()).empty()) return keys.node().line;
  for (uint32_t line = keys.node().line; line <= unread_lines_.size(); ++line) {
    std::string_view& text = unread_lines_[line - 1];
    const size_t found = text.find(kOpening);
    text.remove_prefix(found == std::string_view::npos ? text.size() : found + kOpening.size());
    if (found != std::string_view::npos) return line;
  }
  return keys.node().line;
}

std::optional<Complaint> KeyChecker::check_key(std::string_view key) {
  if (std::optional<Complaint> complaint = check_value(key, {ValueType::Kind::kNumbers})) return complaint;
  const Floats numbers = parse_numbers(key);
  const float time = numbers[0];
  const std::optional<float> before = std::exchange(latest_, time);
  if (elements_ && numbers.size() - 1 != *elements_) {
    return Complaint{.message = cat("has ", counted(numbers.size(), "number"), ", but needs ", *elements_ + 1,
                                    ": the time and ", counted(*elements_, "value"))};
  }
  const std::string when = cat("has the time ", shortest(time), ", which is ");
  if (time < 0) return Complaint{.message = when + "before the start"};
  if (before && time < *before) return Complaint{.message = cat(when, "out of order: it follows ", shortest(*before))};
  // Exporters round the last time and the length differently.
  if (length_ && time > *length_ + 1e-4F)
    return Complaint{.message = cat(when, "past the Length of ", shortest(*length_))};
  return {};
}

void KeyChecker::check_lines(std::string_view text, uint32_t line, const std::string& path) {
  for (const std::string_view key : split_lines(text)) {
    if (const auto complaint = trim(key).empty() ? std::nullopt : check_key(key)) {
      report_at_line(document_, complaint->severity, line, path, cat("a key of ", name_, " ", complaint->message));
    }
    ++line;
  }
}

void KeyChecker::check_keys(const Field& keys, const std::string& path) {
  check_lines(keys.text(), first_line_of(keys), path);
  for (const Field part : keys) {
    if (part.tag() == "text" || part.tag() == "cdata") check_lines(part.text(), part.node().line, path);
  }
}

}  // namespace

CurveSet read_source_clip(const Document& document, bool with_keys) {
  constexpr uint64_t kWidest = 16;
  const Field root = toolset_root(document);
  CurveSet clip = {root["@Name"].text(), child_path("", Field(*document.tree), root), length_of(root).value_or(0),
                   parse_truth(trim(root["@Additive"].text())).value_or(false)};
  for (const Field node : root) {
    if (!equals_ignoring_case(node.node().name, "AnimationNode")) continue;
    Track& track = clip.tracks.emplace_back(node["@ExportName"].text(), child_path(clip.path, root, node));
    if (!with_keys) continue;
    const SourceType* type = source_type(node);
    track.kind = type != nullptr ? type->kind : TrackKind::kNumbers;
    track.width = type != nullptr
                      ? type->width
                      : static_cast<uint32_t>(std::clamp<uint64_t>(elements_of(node).value_or(1), 1, kWidest));
    const std::string keys = element_text(node["KeyFrame"]);
    for (const std::string_view line : split_lines(keys)) {
      const Floats numbers = parse_numbers(line);
      if (!numbers.empty()) track.add_key(numbers[0], Floats(numbers.begin() + 1, numbers.end()));
    }
  }
  return clip;
}

void check_source_clip(Document& document) {
  static const Schema kRules(kSchema);
  KeyChecker checker(document);
  check_source(document, kRules, [&](std::string_view name, const Field& element, const std::string& path) {
    if (name == "AnimationNode") checker.begin_track(element, path);
    if (name == "KeyFrame") checker.check_keys(element, path);
  });
}

}  // namespace erfscope
