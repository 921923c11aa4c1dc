#include "edit/merge/merge.h"

#include "edit/merge/referee.h"
#include "formats/chargen/chargen_writer.h"
#include "formats/table/table_writer.h"

namespace erfscope {
namespace {

std::string kind_in_words(const Document& document) {
  const std::string_view family = std::string_view(document.format).substr(0, document.format.find('.'));
  return document.talk ? "a talk table" : cat(family, " ", document.content_type);
}

Status check_alike(const MergeRequest& request) {
  if (request.inputs.size() < 2) return fail(ErrorKind::kInvalid, "it takes two files or more to merge");
  std::vector<DocumentPtr> all = request.inputs;
  if (request.base) all.push_back(request.base);
  for (const DocumentPtr& document : all) {
    for (const Diagnostic& fault : document->diagnostics.all()) {
      if (fault.severity == Severity::kError && !document->text_page)
        return fail(ErrorKind::kMalformed, document->name, ": ", fault.message);
    }
    if (lower(kind_in_words(*document)) != lower(kind_in_words(*all[0]))) {
      return fail(ErrorKind::kInvalid, all[0]->name, " (", trim(kind_in_words(*all[0])), ") and ", document->name, " (",
                  trim(kind_in_words(*document)), ") are not of one kind");
    }
  }
  if (request.preferred >= request.inputs.size())
    return fail(ErrorKind::kInvalid, "the input that wins is one from 1 to ", request.inputs.size());
  return {};
}

Result<Bytes> merge_by_kind(const MergeRequest& request, Referee& referee) {
  const Document& first = *request.inputs[0];
  if (equals_ignoring_case(first.content_type, "morph_config")) {
    std::vector<DocumentPtr> lists = request.inputs;
    if (request.base) lists.insert(lists.begin(), request.base);
    return merge_creator_lists(lists);
  }
  if (can_write_table(first)) return merge_tables(request, referee);
  if (first.editor && !first.text_page) return merge_trees(request, referee);
  return fail(ErrorKind::kUnsupported, first.name, " (", first.format,
              ") cannot be merged. Tables, talk tables, GFF files and chargenmorphcfg.xml can");
}

}  // namespace

size_t Referee::decide(const std::optional<std::string>& base, const Claims& claims,
                       const std::function<MergeConflict()>& describe) {
  std::optional<size_t> changed;
  bool is_conflict = false;
  for (size_t at = 0; at < claims.size(); ++at) {
    if (!claims[at] || claims[at] == base) continue;
    if (changed) is_conflict |= claims[*changed] != claims[at];
    if (!changed) changed = at;
  }
  if (!changed) return static_cast<size_t>(std::ranges::find(claims, base) - claims.begin()) % claims.size();
  if (!is_conflict) return *changed;
  const size_t ordinal = conflicts.size();
  conflicts.push_back(describe());
  const std::optional<uint32_t> pick = ordinal < request_.picks.size() && request_.picks[ordinal] < claims.size()
                                           ? request_.picks[ordinal]
                                           : request_.preferred;
  is_settled &= pick.has_value();
  return pick && claims[*pick] ? *pick : *changed;
}

Result<Merged> merge_documents(const MergeRequest& request) {
  TRY(check_alike(request));
  Referee referee(request);
  Bytes bytes = TRY(merge_by_kind(request, referee));
  return Merged{std::move(referee.conflicts), referee.is_settled ? std::optional(std::move(bytes)) : std::nullopt};
}

}  // namespace erfscope
