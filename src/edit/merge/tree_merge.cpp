// Fields meet by name, and the items of a list are lined up with the base's. The outcome is a patch of the base, so
// all else in that file stays as it is.
#include "edit/field_change.h"
#include "edit/merge/referee.h"
#include "shapes/alignment.h"
#include "shapes/tree/field.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

// A node of one of the files. Its trail is empty where the file lacks it.
struct Twig {
  const Tree* tree = nullptr;
  std::vector<Node> trail;

  explicit operator bool() const { return !trail.empty(); }
  const Node& node() const { return trail.back(); }
  uint32_t size() const { return *this ? node().size : 0; }
  bool has_parts() const {
    return node().kind != NodeKind::kValue && node().kind != NodeKind::kLink && !is_byte_list(node());
  }
  Twig child(uint32_t index) const {
    Twig below = *this;
    below.trail.push_back(tree->child(node(), index));
    return below;
  }
};

using Twigs = std::vector<Twig>;

// The toolset numbers the structs of most lists by their place, which says nothing of them. Equipment has its slot
// there.
std::string_view telling_type(Trail trail) {
  const Node& node = trail.back();
  const bool is_numbered = node.kind == NodeKind::kStruct && node.type.starts_with("struct ") && trail.size() > 1 &&
                           trail[trail.size() - 2].kind == NodeKind::kList &&
                           !trail[trail.size() - 2].name.starts_with("Equip");
  return is_numbered || node.kind == NodeKind::kList ? "" : node.type;
}

uint64_t fingerprint(Twig twig) {
  if (!twig) return 0;
  uint64_t hash = quick_hash(to_text(twig.tree->own_value(twig.node())), quick_hash(telling_type(twig.trail)));
  for (uint32_t index = 0; twig.has_parts() && index < twig.size(); ++index) {
    const Twig child = twig.child(index);
    const uint64_t own =
        quick_hash(twig.node().kind == NodeKind::kList ? "" : label_of(child.node()), fingerprint(child));
    // The order of a struct's fields means nothing.
    hash = twig.node().kind == NodeKind::kList ? quick_hash("", (hash * 31) + own) : hash + own;
  }
  return hash;
}

std::vector<uint64_t> fingerprints(const Twig& holder) {
  std::vector<uint64_t> all;
  for (uint32_t index = 0; holder.has_parts() && index < holder.size(); ++index)
    all.push_back(fingerprint(holder.child(index)));
  return all;
}

std::string in_words(const Twig& twig) {
  constexpr uint32_t kFieldsShown = 6;
  if (!twig) return std::string(kAbsentValue);
  if (!twig.has_parts()) return to_preview(twig.tree->value(twig.node()));
  if (twig.node().kind == NodeKind::kList) return counted(twig.size(), "item");
  std::vector<std::string> fields;
  for (uint32_t index = 0; index < std::min(twig.size(), kFieldsShown); ++index)
    fields.push_back(
        cat(label_of(twig.child(index).node()), " = ", to_preview(twig.tree->value(twig.child(index).node()))));
  return join(fields, ", ");
}

// How an input's list lies against the model's.
struct Lineup {
  std::vector<std::optional<uint32_t>> partners;  // of each item of the model
  std::multimap<uint32_t, uint32_t> added;        // by the model's item that they come before
};

// Two items are one if their first fields, which say what they are, or most of their fields are equal.
Lineup line_up(const Twig& model, const Twig& input) {
  const auto likeness = [&](uint32_t a, uint32_t b) {
    const std::vector<uint64_t> mine = fingerprints(model.child(a));
    const std::vector<uint64_t> theirs = fingerprints(input.child(b));
    if (mine.empty() || theirs.empty()) return model.size() == input.size() ? 0.0F : -1.0F;
    const auto equal =
        std::ranges::count_if(mine, [&](uint64_t field) { return std::ranges::contains(theirs, field); });
    const float share = static_cast<float>(equal) / static_cast<float>(std::max(mine.size(), theirs.size()));
    return mine[0] == theirs[0] || share > 0.5F ? share : -1.0F;
  };
  Lineup lineup;
  uint32_t next = 0;
  const auto pair_equal_ones = [&](std::optional<uint32_t> until_a, std::optional<uint32_t> until_b) {
    while (until_a ? lineup.partners.size() < *until_a : next < *until_b) lineup.partners.emplace_back(next++);
  };
  for (const auto& [a, b, is_approximate] : align(fingerprints(model), fingerprints(input), likeness)) {
    pair_equal_ones(a, b);
    if (a) lineup.partners.push_back(b);
    if (!a) lineup.added.emplace(lineup.partners.size(), *b);
    if (b) ++next;
  }
  pair_equal_ones(model.size(), {});
  return lineup;
}

class TreeMerger {
 public:
  TreeMerger(const MergeRequest& request, Referee& referee) : has_base_(request.base != nullptr), referee_(referee) {}

  // `model` is in the file that is patched: the base, or else the first input. `path` is where it stands by now.
  Status merge(const Twig& model, const Twigs& inputs, const std::string& path) {
    const std::string own = cat(fingerprint(model));
    Referee::Claims claims;
    for (const Twig& input : inputs)
      claims.push_back(input || (has_base_ && model) ? std::optional(cat(fingerprint(input))) : std::nullopt);
    if (std::ranges::all_of(claims, [&](const auto& claim) { return !claim || claim == own; })) return {};
    const auto is_alike = [&](const Twig& input) {
      if (!input) return !has_base_;
      return input.node().kind == model.node().kind && telling_type(input.trail) == telling_type(model.trail);
    };
    if (model && model.has_parts() && std::ranges::all_of(inputs, is_alike))
      return model.node().kind == NodeKind::kList ? merge_items(model, inputs, path)
                                                  : merge_fields(model, inputs, path);
    const size_t winner = referee_.decide(has_base_ ? std::optional(own) : std::nullopt, claims,
                                          [&] { return conflict_at(model, inputs); });
    if (claims[winner] == own) return {};
    if (!inputs[winner]) return change(Verb::kRemove, path, {});
    return change(model ? Verb::kReplace : Verb::kAdd, path, inputs[winner]);
  }

  std::vector<FieldChange> changes;

 private:
  MergeConflict conflict_at(const Twig& model, const Twigs& inputs) const {
    const Twig& named = model ? model : *std::ranges::find_if(inputs, [](const Twig& input) { return bool(input); });
    MergeConflict conflict{named_path_of(named.trail), path_of(named.trail)};
    if (has_base_) conflict.base = in_words(model);
    for (const Twig& input : inputs) conflict.values.push_back(in_words(input));
    return conflict;
  }

  Status change(Verb verb, const std::string& path, const Twig& value) {
    changes.push_back(
        {.verb = verb, .path = path, .value = value ? TRY(branch_of(*value.tree, value.trail)) : Branch()});
    return {};
  }

  Status merge_fields(const Twig& model, const Twigs& inputs, const std::string& path) {
    std::vector<std::string> steps;
    std::map<std::string, Twigs> fields;  // the model's comes last
    for (size_t turn = 0; turn <= inputs.size(); ++turn) {
      const size_t at = (turn + inputs.size()) % (inputs.size() + 1);
      const Twig& holder = at < inputs.size() ? inputs[at] : model;
      for (uint32_t index = 0; index < holder.size(); ++index) {
        const Twig field = holder.child(index);
        const auto [known, is_new] = fields.try_emplace(path_step(holder.node(), field.node()), inputs.size() + 1);
        if (is_new) steps.push_back(known->first);
        known->second[at] = field;
      }
    }
    for (const std::string& step : steps) {
      const Twigs& versions = fields.at(step);
      TRY(merge(versions.back(), {versions.begin(), versions.end() - 1}, join_path(path, step)));
    }
    return {};
  }

  Status merge_items(const Twig& model, const Twigs& inputs, const std::string& path) {
    std::vector<Lineup> lineups;
    for (const Twig& input : inputs)
      lineups.push_back(input ? line_up(model, input) : Lineup{{model.size(), std::nullopt}});
    // What several have added comes once, wherever each has put it.
    std::map<uint64_t, int> added;
    std::vector<std::map<uint64_t, int>> added_by(inputs.size());
    uint32_t place = 0;
    for (uint32_t index = 0; index <= model.size(); ++index) {
      for (size_t at = 0; at < inputs.size(); ++at) {
        for (auto [one, end] = lineups[at].added.equal_range(index); one != end; ++one) {
          const Twig item = inputs[at].child(one->second);
          const uint64_t hash = fingerprint(item);
          if (++added_by[at][hash] <= added[hash]) continue;
          ++added[hash];
          TRY(change(Verb::kAdd, join_path(path, cat(place++)), item));
        }
      }
      if (index == model.size()) break;
      Twigs partners;
      for (size_t at = 0; at < inputs.size(); ++at) {
        const std::optional<uint32_t> partner = lineups[at].partners[index];
        partners.push_back(partner ? inputs[at].child(*partner) : Twig());
      }
      const std::string item_path = join_path(path, cat(place));
      const size_t before = changes.size();
      TRY(merge(model.child(index), partners, item_path));
      const bool is_removed =
          changes.size() > before && changes.back().verb == Verb::kRemove && changes.back().path == item_path;
      if (!is_removed) ++place;
    }
    return {};
  }

  bool has_base_;
  Referee& referee_;
};

}  // namespace

Result<Bytes> merge_trees(const MergeRequest& request, Referee& referee) {
  const auto root_of = [](const DocumentPtr& document) -> Result<Twig> {
    // The walk refuses a file that describes more than it can hold.
    TRY(walk(*document->tree, document->tree->root(),
             [](Trail trail) { return is_byte_list(trail.back()) ? Step::kSkip : Step::kEnter; }));
    return Twig{document->tree.get(), {document->tree->root()}};
  };
  const DocumentPtr& model = request.base ? request.base : request.inputs[0];
  Twigs inputs;
  for (const DocumentPtr& input : request.inputs) inputs.push_back(TRY(root_of(input)));
  TreeMerger merger(request, referee);
  TRY(merger.merge(TRY(root_of(model)), inputs, ""));
  Draft draft(model);
  for (const FieldChange& change : referee.is_settled ? merger.changes : std::vector<FieldChange>())
    TRY(within(change_field(draft, change, [] {}), "the merge, at ", change.path));
  TRY(draft.verify());
  return draft.document()->bytes;
}

}  // namespace erfscope
