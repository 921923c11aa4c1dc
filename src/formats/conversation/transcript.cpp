#include "formats/conversation/transcript.h"

#include <algorithm>

#include "base/byte_source.h"
#include "formats/plot/plot.h"
#include "text/encoding.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// Deeper rows keep this indentation, or a long chain of lines would be mostly spaces.
constexpr uint32_t kDeepestIndent = 60;

std::string script_call(const Dialogue::Hook& hook) {
  return hook.parameter == 0 ? hook.script : cat(hook.script, "(", hook.parameter, ")");
}

std::string spoken_text(const Transcript::Row& row) {
  const Dialogue::Line& line = *row.line;
  if (!line.talk_id) return line.inline_text.empty() ? "(no text)" : line.inline_text;
  if (line.inline_text.empty()) return row.talk_text.value_or(cat("(string ", *line.talk_id, ")"));
  return cat(line.inline_text, " (inline; hides string ", *line.talk_id, row.talk_text ? ": " : "",
             row.talk_text.value_or(""), ")");
}

std::string one_line(const Transcript::Row& row) {
  std::string out = cat(row.line->speaker, ": ", spoken_text(row));
  if (!row.condition.empty()) append(out, " [if ", row.condition, "]");
  if (!row.action.empty()) append(out, " [", row.action, "]");
  for (const std::string& remark : row.remarks) append(out, " [", remark, "]");
  std::ranges::replace_if(out, is_space, ' ');
  return out;
}

}  // namespace

Transcript::Transcript(const Dialogue& dialogue, Lookup& lookup) : dialogue_(dialogue), places_(dialogue.lay_out()) {
  bool uses_plots = !dialogue.at_end.plot.empty();
  for (const Dialogue::Row& place : places_) {
    const Dialogue::Line& line = dialogue.lines[place.line];
    uses_plots = uses_plots || !line.condition.plot.empty() || !line.action.plot.empty();
    learn_text(lookup, line.talk_id);
    if (place.branch != nullptr) learn_text(lookup, place.branch->wheel_talk_id);
  }
  if (uses_plots) learn_plots(lookup);
  action_at_end_ = word_action(dialogue.at_end);
}

void Transcript::learn_text(Lookup& lookup, std::optional<uint32_t> id) {
  if (!id || texts_.contains(*id)) return;
  if (std::optional<std::string> text = lookup.talk_text(*id)) texts_[*id] = std::move(*text);
}

void Transcript::learn_plots(Lookup& lookup) {
  for (const std::string& name : lookup.names_with_extension("plo")) {
    const DocumentPtr document = lookup.find(name);
    if (!document) continue;
    for (const Plot& plot : plots_of(*document)) {
      names_[lower(plot.guid)] = stem_of(name);
      for (const Plot::Flag& flag : plot.flags) {
        if (!flag.name.empty()) names_[cat(lower(plot.guid), "/", flag.number)] = flag.name;
      }
    }
  }
}

std::optional<std::string> Transcript::talk_text(std::optional<uint32_t> id) const {
  const auto found = texts_.find(id.value_or(kNoTalkId));
  if (found == texts_.end()) return {};
  return found->second;
}

std::string Transcript::flag_name(const Dialogue::Hook& hook) const {
  const auto plot = names_.find(lower(hook.plot));
  const auto flag = names_.find(cat(lower(hook.plot), "/", hook.flag));
  return cat(plot == names_.end() ? cat("plot ", hook.plot) : plot->second, ": ",
             flag == names_.end() ? cat("flag ", hook.flag) : flag->second);
}

std::string Transcript::word_condition(const Dialogue::Hook& hook, std::string_view branch_script) const {
  std::vector<std::string> parts;
  if (!hook.plot.empty()) parts.push_back(cat(flag_name(hook), hook.is_set ? " is set" : " is clear"));
  if (!hook.script.empty()) parts.push_back(cat("script ", script_call(hook)));
  if (!branch_script.empty()) parts.push_back(cat("script ", branch_script));
  return join(parts, " and ");
}

std::string Transcript::word_action(const Dialogue::Hook& hook) const {
  std::vector<std::string> parts;
  if (!hook.plot.empty()) parts.push_back(cat(hook.is_set ? "set " : "clear ", flag_name(hook)));
  if (!hook.script.empty()) parts.push_back(cat("run ", script_call(hook)));
  return join(parts, ", ");
}

Transcript::Row Transcript::row(uint32_t index) const {
  const Dialogue::Row& place = places_[index];
  const Dialogue::Line& line = dialogue_.lines[place.line];
  const Dialogue::Branch none;
  const Dialogue::Branch& branch = place.branch != nullptr ? *place.branch : none;
  Row row = {place, &line, talk_text(line.talk_id), word_condition(line.condition, branch.condition_script)};
  const std::string wheel =
      branch.wheel_text.empty() ? talk_text(branch.wheel_talk_id).value_or("") : branch.wheel_text;
  if (!wheel.empty()) row.remarks.push_back(cat("on the wheel: ", wheel));
  if (place.link_to) return row;
  row.action = word_action(line.action);
  for (const std::string& remark : line.remarks) row.remarks.push_back(remark);
  if (place.branch == nullptr) row.remarks.emplace_back("never reached");
  return row;
}

std::vector<uint32_t> Transcript::find(std::string_view wanted) const {
  const std::string folded = fold_case(trim(wanted));
  std::vector<uint32_t> found;
  for (uint32_t index = 0; index < size() && !folded.empty(); ++index) {
    if (places_[index].link_to) continue;
    const Row one = row(index);
    const bool is_its_id = one.line->talk_id && cat(*one.line->talk_id) == folded;
    if (is_its_id || fold_case(one_line(one)).contains(folded)) found.push_back(index);
  }
  return found;
}

std::optional<uint32_t> Transcript::index_of_field(std::string_view path) const {
  const std::string steps = cat(path, "/");
  for (uint32_t index = 0; index < size(); ++index) {
    if (!places_[index].link_to && steps.starts_with(cat(dialogue_.lines[places_[index].line].path, "/"))) return index;
  }
  return {};
}

Result<std::string> Transcript::to_text() const {
  std::string out;
  for (uint32_t index = 0; index < size(); ++index) {
    const Row one = row(index);
    out.append(size_t{2} * std::min(one.place.depth, kDeepestIndent), ' ');
    append(out, one.place.link_to ? "-> " : "", "#", one.place.line, " ", one_line(one), "\n");
    TRY(check_fits_in_memory(out.size()));
  }
  if (!action_at_end_.empty()) append(out, "At the end: ", action_at_end_, "\n");
  return out;
}

}  // namespace erfscope
