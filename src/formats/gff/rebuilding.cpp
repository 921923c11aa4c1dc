#include "formats/gff/rebuilding.h"

#include "formats/registry.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

Branch* find_anchored(Branch& branch, const Branch& link) {
  if (branch.kind != NodeKind::kLink && branch.anchor == link.anchor && branch.type == link.type) return &branch;
  for (Branch& child : branch.children) {
    if (Branch* found = find_anchored(child, link)) return found;
  }
  return nullptr;
}

// People write a number in many ways, and encode_scalar() has seen to those.
bool reads_as(const Branch& branch, const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  if (!branch.text || text != nullptr) return !branch.text || *branch.text == *text;
  const std::optional<int64_t> wanted = parse_signed(*branch.text);
  const std::optional<int64_t> read = to_integer(value);
  return !wanted || !read || wanted == read;
}

// A writer fills in the fields that a branch lacks, and may put them in another order.
Status compare_written(const Branch& branch, const Tree& tree, const Node& node) {
  const bool is_list = branch.kind == NodeKind::kList;
  const bool is_sound = node.kind != NodeKind::kBroken && reads_as(branch, tree.value(node));
  if (node.kind == NodeKind::kLink || branch.kind == NodeKind::kLink) return {};
  if (!is_sound || node.size < branch.children.size() || (is_list && node.size != branch.children.size()))
    return fail(ErrorKind::kMalformed, "it does not read back as it was written");
  std::map<std::string, uint32_t> repeats;
  for (uint32_t index = 0; index < branch.children.size(); ++index) {
    const Branch& child = branch.children[index];
    const uint32_t repeat = is_list ? 0 : repeats[child.id ? cat(*child.id) : child.name]++;
    const auto is_it = [&](const Node& other) {
      return is_list || (other.repeat == repeat && (child.id ? other.id == child.id : other.name == child.name));
    };
    Node twin = tree.child(node, index);
    for (uint32_t other = 0; !is_it(twin) && other < node.size; ++other) twin = tree.child(node, other);
    if (!is_it(twin)) return fail(ErrorKind::kMalformed, child.label(), " is missing from what was written");
    if (const Status same = compare_written(child, tree, twin); !same) return within(same, label_of(twin));
  }
  return {};
}

}  // namespace

Branch& branch_along(Branch& root, Trail trail) {
  Branch* branch = &root;
  for (const Node& node : trail.subspan(1)) {
    branch = &branch->children[node.index];
    if (Branch* target = branch->kind == NodeKind::kLink ? find_anchored(root, *branch) : nullptr) branch = target;
  }
  return *branch;
}

void apply_reshaping(Branch& parent, Reshaping reshaping) {
  const auto place = parent.children.begin() + static_cast<ptrdiff_t>(reshaping.index);
  if (reshaping.kind == Reshaping::Kind::kInsert)
    parent.children.insert(place, std::move(reshaping.branch));
  else if (reshaping.kind == Reshaping::Kind::kErase)
    parent.children.erase(place);
  else
    *place = std::move(reshaping.branch);
}

Status check_written(const Branch& root, ByteView written, const ReadOptions& options) {
  const DocumentPtr document = read_document(options, to_bytes(written));
  if (!document->editor) return fail(ErrorKind::kMalformed, "it cannot be read back");
  return compare_written(root, *document->tree, document->tree->root());
}

}  // namespace erfscope
