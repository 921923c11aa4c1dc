#include <algorithm>

#include "formats/addin/addin.h"
#include "formats/naming/naming.h"
#include "formats/readable.h"
#include "formats/scene_export.h"
#include "formats/script/compiled_script.h"
#include "fuzz/exercise.h"
#include "shapes/scene/curves.h"
#include "shapes/table/table_export.h"
#include "shapes/table/table_view.h"
#include "shapes/text/text_rows.h"
#include "shapes/tree/tree_export.h"
#include "shapes/tree/tree_path.h"
#include "shapes/tree/tree_view.h"
#include "text/res_name.h"

namespace erfscope::fuzz {
namespace {

// The examples, with the input in place of the one that has its name. So a mesh is drawn by a sound model.
class Neighbours final : public Lookup {
 public:
  explicit Neighbours(DocumentPtr input) : input_(std::move(input)) {}

  DocumentPtr find(std::string_view name) override {
    if (equals_ignoring_case(name, input_->name)) return input_;
    const auto found = std::ranges::find_if(
        examples(), [name](const DocumentPtr& one) { return equals_ignoring_case(one->name, name); });
    return found == examples().end() ? nullptr : *found;
  }

  std::vector<std::string> names_with_extension(std::string_view extension) override {
    std::vector<std::string> names;
    for (const DocumentPtr& one : examples()) {
      if (extension_of(one->name) == extension) names.push_back(one->name);
    }
    return names;
  }

  std::optional<std::string> talk_text(uint32_t id) override {
    return id % 2 == 1 ? std::optional(cat("Text ", id)) : std::nullopt;
  }

 private:
  static const std::vector<DocumentPtr>& examples() {
    static const auto kExamples = [] {
      std::vector<DocumentPtr> documents;
      for (const Files& files : {resource_examples(), model_examples()}) {
        for (const NamedFile& file : files) documents.push_back(read_document(file.name, file.bytes));
      }
      return documents;
    }();
    return kExamples;
  }

  DocumentPtr input_;
};

void require_text_or_error(const Result<std::string>& result) {
  if (succeeded(result)) require_text(*result);
}

// False for a tree that has more nodes than the file has bytes, which would take most of a fuzzer's time.
bool exercise_nodes(const Document& document) {
  const Tree& tree = *document.tree;
  std::vector<Node> chosen;
  size_t count = 0;
  succeeded(walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    for (const ByteRange range : {node.record, node.data}) {
      require(range.size == 0 || fits(range.offset, range.size, document.bytes.size()),
              "a field's bytes lie in its file", node.type);
    }
    require_text(tree.note(node));
    tree.follow(node);
    // The size of the input picks one field, since each lookup takes as long as the whole walk.
    if (count++ <= document.bytes.size() % 64) chosen.assign(trail.begin(), trail.end());
    return count > document.bytes.size() ? Step::kStop : Step::kEnter;
  }));
  const auto found = resolve_path(tree, path_of(chosen));
  require(found && route_of(*found) == route_of(chosen), "a field's path leads to it", path_of(chosen));
  return count <= document.bytes.size();
}

void exercise_tree(const Document& document) {
  const Tree& tree = *document.tree;
  if (!exercise_nodes(document)) return;
  require_text_or_error(
      (document.bytes.size() % 2 == 0 ? tree_to_json : tree_to_xml)(tree, tree.root(), document.format));
  TreeView view(tree);
  if (const auto route = locate_byte(tree, static_cast<uint32_t>(document.bytes.size() / 2))) view.reveal(*route);
  if (view.row_count() > 0) view.row(view.row_count() - 1);
}

void exercise_table(const Table& table, Lookup& lookup) {
  TableView view(table,
                 [&lookup](uint32_t column, const Value& /*value*/) { return lookup.talk_text(column).value_or(""); });
  require_text_or_error(to_csv(view));
  succeeded(view.select({"ID:1 e", static_cast<uint32_t>(table.columns().size() - 1), true}));
  if (table.row_count() > 0) table.field_path(table.row_count() - 1, 0);
}

void exercise_image(const Image& image) {
  const Image::Shape shape = image.shape();
  for (const uint32_t level : {0U, shape.levels - 1}) {
    const Result<Surface> surface = image.decode(level, shape.faces - 1);
    if (succeeded(surface))
      require(surface->rgba.size() == size_t{4} * surface->width * surface->height, "a surface is whole");
  }
  Result<Surface> small = make_thumbnail(image, 8);
  if (!succeeded(small)) return;
  require(std::max(small->width, small->height) <= 8, "a thumbnail fits its side");
  rebuild_normal_map(*small);
  encode_png(*small);
}

void exercise_text(const Text& text) {
  const TextRows rows(text);
  for (uint32_t row = 0; row < rows.size(); ++row) {
    for (const TextRows::Span& span : rows.spans(row)) require_text(span.text);
  }
  rows.find("é");
}

void exercise_script(const Document& document, Lookup& lookup) {
  if (!succeeded(document.script->program())) return;
  const script::Source named = script::print_source(*document.script->program(), &lookup);
  exercise_text(named.text);
  require(named.line_of_step == document.script->source()->line_of_step, "comments move no line of a script");
  exercise_text(named_listing(document).text);
  diff_scripts(named, *document.script->source());
}

void exercise_scene(const Document& document, Lookup& lookup) {
  const Result<ExportedScene> exported = export_glb(document, lookup);
  if (succeeded(exported)) require(has_magic(exported->glb, "glTF") && exported->glb.size() % 4 == 0, "a GLB is whole");
}

void exercise_curves(const Curves& curves) {
  for (const CurveSet& set : curves.read()) {
    require_text(cat(set.name, set.path));
    for (const Track& track : set.tracks) require_text(cat(track.name, track.path));
    for (const Setting& setting : set.settings) require_text(cat(setting.group, setting.name, setting.value));
  }
}

}  // namespace

void exercise_document(const NamedFile& input) {
  const DocumentPtr document = read_document(input.name, input.bytes);
  Neighbours lookup(document);
  require(!document->format.empty(), "every file has a format");
  require_text(document->format);
  require_text(document->facts, document->diagnostics);
  for (const NamePart& part : explain_name(input.name)) require_text(cat(part.text, part.meaning));
  for (const Reference& reference : document->references) require_text(reference.name);

  if (document->tree) exercise_tree(*document);
  if (document->table) exercise_table(*document->table, lookup);
  if (document->image) exercise_image(*document->image);
  if (document->text) exercise_text(*document->text);
  if (document->script) exercise_script(*document, lookup);
  if (document->curves) exercise_curves(*document->curves);
  if (document->summary && !add_ins_of(*document).empty())
    require_text(to_text(summarise_package(*document, {input.name})));
  if (has_plain_text(*document)) require_text_or_error(to_plain_text(*document, lookup));
  if (document->scene) exercise_scene(*document, lookup);
  const bool is_part_of_a_model = std::ranges::contains(split_words("msh phy mao ani"), extension_of(input.name));
  // Drawing the model is the slowest step of all, so only some of the damaged parts get that far.
  const bool adds_much = document->tree && (document->diagnostics.all().empty() || input.bytes.size() % 8 == 0);
  if (is_part_of_a_model && adds_much) exercise_scene(*lookup.find("figure.mmh"), lookup);
}

}  // namespace erfscope::fuzz
