#include "jobs/search.h"

#include "base/limits.h"
#include "filetypes/file_types.h"
#include "formats/script/compiled_script.h"
#include "game/meanings/pointers.h"
#include "jobs/byte_filter.h"
#include "text/encoding.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

// A part of one of these names is enough.
constexpr std::string_view kValueTypes =
    "text talkstring locstring integer number uint8 uint16 uint32 uint64 float32 float64 resource resref bool vector2 "
    "vector3 vector4 quaternion color3 color4 matrix3 matrix4 element attribute comment cdata untyped";

// A long text is cut so that the match can be seen.
std::string excerpt(const Value& value, const Matcher& matcher) {
  constexpr size_t kLead = 60;
  const auto* text = std::get_if<std::string>(&value);
  size_t start = text != nullptr && text->size() > 4 * kLead ? fold_case(*text).find(matcher.folded()) : 0;
  if (start <= kLead || start == std::string::npos) return to_preview(value);
  for (start -= kLead; !starts_character((*text)[start]);) --start;
  return "…" + to_preview(text->substr(start));
}

class Search final : public Scan {
 public:
  Search(GameFiles& game, std::vector<ResourceId> chosen, const SearchQuery& query)
      : Scan(game, std::move(chosen)),
        matcher_(query.text),
        field_(fold_case(query.field)),
        type_(lower(query.type)),
        spoken_(query.spoken ? *query.spoken : lines_saying(game, query.text)),
        named_rows_(rows_named(game, matcher_)),
        scripts_(query.text) {
    for (const auto& [table, rows] : named_rows_) pointing_.add_those_pointing_at(table);
    filter_.add_text(query.text);
    filter_.add_number(matcher_);
    filter_.add_talk_ids(spoken_);
  }

  void note_media(size_t count) {
    if (count > 0)
      left_out_.push_back(
          cat(counted(count, "picture, sound or program", "pictures, sounds and programs"), ": no values to search"));
  }

  void note_unknown_type() {
    left_out_.push_back(cat("all values that are not of the type \"", type_,
                            "\", which is no usual one. Those are string, int, ",
                            "float and resource, or a file's extension"));
  }

 private:
  bool may_matter(ResourceId resource, ByteView bytes) override {
    may_point_ = !pointing_.empty() && pointing_.includes(game_.workspace.name(resource), bytes);
    return may_point_ || filter_.passes(bytes) || scripts_.passes(bytes);
  }

  std::optional<std::string> match_row_name(const Document& document, const HeldValue& held) {
    const std::optional<int64_t> id = may_point_ ? row_id(held.value) : std::nullopt;
    const auto has_id = [&](const auto& table) { return table.second.contains(*id); };
    if (!id || !std::ranges::any_of(named_rows_, has_id) || !is_wanted_type(held.type, held.value)) return {};
    const auto rows = named_rows_.find(table_of_value(game_, document, held));
    if (rows == named_rows_.end() || !has_id(*rows)) return {};
    return cat(rows->second.at(*id), " (", *id, ")");
  }

  bool is_wanted_field(const HeldValue& held) const {
    if (field_.empty() || fold_case(held.name()).contains(field_)) return true;
    const Node* node = held.named_node();
    return node != nullptr && node->id && parse_unsigned(field_) == *node->id;
  }

  bool is_wanted_type(std::string_view type, const Value& value) const {
    if (type_ == "string" || type_ == "text") return std::holds_alternative<std::string>(value);
    if (type_ == "int" || type_ == "integer") return to_integer(value).has_value();
    if (type_ == "number") return to_number(value).has_value();
    return type.contains(type_) || (type_ == "float" && std::holds_alternative<Floats>(value));
  }

  // What is shown of a value that matches.
  std::optional<std::string> match(ResourceId resource, const HeldValue& held) {
    const bool is_any = matcher_.folded().empty();
    if ((is_any || matcher_.matches(held.value)) && is_wanted_type(held.type, held.value))
      return excerpt(held.value, matcher_);
    const std::optional<int64_t> id = held.role == Role::kTalkId ? to_integer(held.value) : std::nullopt;
    if (!id || !std::ranges::binary_search(spoken_, static_cast<uint32_t>(*id))) return {};
    const Value line = game_.strings().text(static_cast<uint32_t>(*id), resource).value_or("");
    // A table that does not answer for the id may have had the words.
    if (!matcher_.matches(line) || !is_wanted_type("talkstring", line)) return {};
    return cat("“", excerpt(line, matcher_), "” (string ", *id, ")");
  }

  void examine(ResourceId resource, const Document& document, Findings& findings) override {
    const size_t most = std::min(findings.found.size() + limits::kMatchesInResource, limits::kMatchesInBatch);
    uint64_t unlisted = 0;
    const auto look_at = [&](const HeldValue& held) {
      std::optional<std::string> shown = match(resource, held);
      if (!shown) shown = match_row_name(document, held);
      if (!shown || !is_wanted_field(held)) return;
      if (findings.found.size() >= most) return void(++unlisted);
      findings.found.push_back({FindingKind::kMatch, resource, held.spot(), held.label(), *std::move(shown)});
    };
    // A number may be a line's id.
    const bool goes_by_lines = document.talk && !matcher_.number() && !matcher_.integer();
    const Status walked = for_each_value(
        document, look_at, [&](uint32_t row) { return !goes_by_lines || may_say(*document.talk, row, filter_); });
    const auto skip = [&](std::string_view why) {
      findings.skipped.push_back(cat(describe_place(game_.workspace, resource), ": ", why));
    };
    if (unlisted > 0) skip(counted(unlisted, "more match is not listed", "more matches are not listed"));
    if (!walked) skip(walked.error().message());
    if (!document.tree && !document.table && !document.text && !document.image && !document.bytes.empty()) {
      const std::vector<Diagnostic> faults = document.diagnostics.all();
      skip(faults.empty() ? "its format is unknown, though its raw bytes may hold a match" : faults[0].message);
    }
  }

  Matcher matcher_;
  std::string field_;
  std::string type_;
  std::vector<uint32_t> spoken_;  // the string ids whose text matches
  NamedRows named_rows_;
  PointingFiles pointing_;
  bool may_point_ = false;  // the resource that is being examined
  ByteFilter filter_;
  ScriptFilter scripts_;
};

}  // namespace

Result<std::unique_ptr<Job>> search_job(GameFiles& game, const SearchQuery& query) {
  if (query.text.empty() && query.field.empty()) return fail(ErrorKind::kInvalid, "there is nothing to look for");
  // People take the type for that of the file as readily as for that of the value.
  const std::string type = lower(query.type.substr(query.type.find_last_of("*.") + 1));
  const bool is_of_values = kValueTypes.contains(type);
  const bool is_of_files = !is_of_values && !file_type_of(cat(".", type)).extensions.empty();
  std::vector<ResourceId> chosen = is_of_files ? game.names.with_extension(type) : game.names.with_values();
  const size_t media = is_of_files ? 0 : game.names.size() - chosen.size();
  auto search = std::make_unique<Search>(
      game, std::move(chosen), SearchQuery{query.text, query.field, is_of_files ? "" : query.type, query.spoken});
  search->note_media(media);
  if (!is_of_values && !is_of_files) search->note_unknown_type();
  return search;
}

}  // namespace erfscope
