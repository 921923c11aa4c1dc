#include "formats/gff/gff.h"

#include "formats/gff/gff4_rows.h"
#include "formats/gff/gff_editors.h"
#include "shapes/tree/tree_path.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

// Each byte that a field needs counts once, however many of its parts lie on it.
void note_uses(Trail trail, ByteUses& uses) {
  const Node& node = trail.back();
  const bool is_part = trail.size() > 1 && trail[trail.size() - 2].kind == NodeKind::kTalk;
  const ByteRange counted = is_part ? trail[trail.size() - 2].data : ByteRange();
  if (!node.record.lies_in(counted)) uses.use(node.record);
  if (node.data.lies_in(counted) || node.data.lies_in(node.record)) return;
  if (node.kind == NodeKind::kValue || node.kind == NodeKind::kTalk || is_byte_list(node)) {
    uses.use(node.data);
  } else if (node.kind == NodeKind::kList) {
    uses.use({node.data.offset, 4});
  }
}

// One pass in document order. It settles which of the pointers to a shared struct shows it, and finds what is broken.
Status survey_tree(Document& document, const PointerTree& tree) {
  Survey& survey = *tree.survey();
  survey.origin = tree.origin();
  const std::vector<ByteRange> frame = tree.frame();
  for (const ByteRange range : frame) survey.uses->use(range);
  Walk walk(tree, tree.root());
  const auto enter = [&](Trail trail) {
    const Node& node = trail.back();
    if (trail.size() > 1 && trail[trail.size() - 2].kind == NodeKind::kStruct) ++survey.fields;
    note_uses(trail, *survey.uses);
    if (node.kind == NodeKind::kBroken) survey.is_regular = false;
    if (node.kind == NodeKind::kBroken && document.diagnostics.keeps_another(Severity::kError)) {
      const std::string place = trail.size() > 16 ? "…/" + named_path_of(trail.last(4)) : named_path_of(trail);
      document.diagnostics.add({.message = cat(place, ": ", to_text(tree.value(node))),
                                .offset = node.record.offset,
                                .path = path_of(trail)});
    } else if (node.kind == NodeKind::kBroken) {
      document.diagnostics.add({});
    }
    if (node.size == 0) return Step::kEnter;
    const std::optional<Gff4Rows> rows = Gff4Rows::of(tree, node);
    const uint32_t items = node.kind == NodeKind::kList ? node.size : 0;
    if (!rows || !walk.spend(items + (uint64_t{rows->count()} * rows->fields().size())))
      return is_byte_list(node) ? Step::kSkip : Step::kEnter;
    survey.fields += uint64_t{rows->count()} * rows->fields().size();
    rows->note_uses(*survey.uses);
    return Step::kSkip;
  };
  const Status walked = walk.go_on(enter, {});
  if (!walked || survey.uses->is_shared(frame[0])) survey.is_regular = false;
  if (walked && !survey.has_links) survey.owners.reset();
  return walked;
}

Status finish_reading(Document& document, const PointerTree& tree) {
  const Status surveyed = document.survey ? Status() : survey_tree(document, tree);
  document.survey = document.editor->is_regular() ? tree.survey() : nullptr;
  document.facts.add_count("fields", tree.survey()->fields);
  return surveyed;
}

Status read_gff3(Document& document) {
  document.format = cat("GFF ", as_text(document.bytes).substr(4, 4));
  const auto tree = TRY(Gff3Tree::read(document, document.survey));
  document.takes_encoding = true;
  document.tree = tree;
  document.editor = gff3_editor(*tree, options_of(document));
  document.content_type = tree->root().name;
  document.facts.add("content type", document.content_type);
  return finish_reading(document, *tree);
}

Status read_gff4(Document& document) {
  document.format = as_text(document.bytes).substr(0, 8);
  Gff4File file = TRY(read_gff4_file(document.bytes));
  document.content_type = file.content_type;
  document.facts.add("content type", cat(file.content_type, " ", file.content_version));
  document.facts.add("platform", file.platform);
  if (const Status has_root = file.check_root(); !has_root) {
    document.tree = template_tree(file);
    return has_root;
  }
  const auto tree = std::make_shared<Gff4Tree>(std::move(file), document.survey);
  document.tree = tree;
  document.editor = gff4_editor(*tree, options_of(document));
  const Status surveyed = finish_reading(document, *tree);
  // No format is built on a tree that cannot be walked to its end.
  if (!surveyed) document.content_type.clear();
  return surveyed;
}

bool has_gff3_magic(ByteView bytes) { return has_magic(bytes, "V3.2", 4) || has_magic(bytes, "V3.3", 4); }
bool has_gff4_magic(ByteView bytes) { return has_magic(bytes, "GFF V4.0") || has_magic(bytes, "GFF V4.1"); }

ByteView value_block_of_gff3(ByteView bytes) {
  constexpr size_t kRangeAt = Gff3Tree::kBlocksAt + (8 * Gff3Tree::kValues);
  if (bytes.size() < Gff3Tree::kHeaderSize) return bytes;
  const auto start = load<uint32_t>(bytes, kRangeAt);
  const auto size = load<uint32_t>(bytes, kRangeAt + 4);
  return start > kRangeAt && fits(start, size, bytes.size()) ? bytes.subspan(start, size) : bytes;
}

// V4.1 may have its strings anywhere.
ByteView data_of_gff4(ByteView bytes) {
  if (!has_magic(bytes, "GFF V4.0PC") || bytes.size() < Gff4File::kDataOffsetAt + 4) return bytes;
  const auto start = load<uint32_t>(bytes, Gff4File::kDataOffsetAt);
  return start < bytes.size() ? bytes.subspan(start) : bytes;
}

}  // namespace

const Format kGff3Format = {
    [](const Document& document) { return has_gff3_magic(document.bytes) && !looks_like_text(document.bytes); },
    read_gff3};

const Format kGff4Format = {
    [](const Document& document) { return has_gff4_magic(document.bytes) && !looks_like_text(document.bytes); },
    read_gff4};

std::optional<RawValues> raw_values_of_gff(ByteView bytes) {
  if (has_gff3_magic(bytes))
    return RawValues{
        .all = bytes, .texts = value_block_of_gff3(bytes), .may_have_utf16 = false, .may_be_big_endian = false};
  if (!has_gff4_magic(bytes)) return {};
  const ByteView data = data_of_gff4(bytes);
  return RawValues{.all = data, .texts = data, .may_be_big_endian = !has_magic(bytes, "PC", 8)};
}

bool is_gff4(const Document& document, std::string_view content_type) {
  return document.content_type == content_type && document.tree && document.tree->kind() == TreeKind::kGff4;
}

void describe_gff4_field(Document& document, uint32_t label, std::string_view name, Role role) {
  if (is_gff4(document, document.content_type))
    static_cast<Gff4Tree&>(*document.tree).describe_field(label, name, role);
}

}  // namespace erfscope
