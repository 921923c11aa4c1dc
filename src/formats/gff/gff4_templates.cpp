#include "formats/gff/gff4_templates.h"

#include "base/limits.h"
#include "formats/gff/gff4_labels.h"
#include "formats/gff/gff4_output.h"

namespace erfscope {
namespace {

constexpr std::string_view kListMark = "[]";

bool is_held_in_place(TypeWord word) { return word.is_struct() && !word.is_list() && !word.is_reference(); }

bool is_pointer(const Branch& branch) { return branch.is_null || branch.kind == NodeKind::kLink || branch.anchor; }

std::optional<uint32_t> plain_type_named(std::string_view name) {
  for (uint32_t type = 0; type <= TypeWord::kAscii; ++type) {
    const FieldType* known = gff4_type({type});
    if (known != nullptr && known->name == cat(name, kListMark)) return type;
  }
  return {};
}

class Adapter {
 public:
  explicit Adapter(Gff4File& file) : file_(file) {}

  Status adapt(Branch& branch, TypeWord cell) {
    if (cell.type() == TypeWord::kGeneric && !cell.is_list()) {
      if (branch.is_null || (branch.type.empty() && branch.is_blank())) return {};
      cell = TRY(derive(branch));
      branch.layout = cell.bits;
    }
    const std::string_view type = file_.type_name(cell);
    if (!branch.type.empty() && branch.type != type && !branch.is_null)
      return fail(ErrorKind::kInvalid, "it is ", type, " in this file, and not ", branch.type);
    branch.type = type;
    if (branch.is_null || branch.kind == NodeKind::kLink || branch.is_blank()) return {};
    if (cell.is_list()) return adapt_list(branch, cell);
    if (cell.is_struct()) return adapt_struct(branch, cell.type());
    if (branch.children.empty() || cell.is(TypeWord::kTalk)) return {};
    // A vector may be given as a plain array.
    branch.text.emplace();
    for (const Branch& part : std::exchange(branch.children, {})) append(*branch.text, part.text.value_or("?"), " ");
    branch.kind = NodeKind::kValue;
    return {};
  }

  // A template that has grown moves the fields of those that hold it in place.
  Result<bool> finish() {
    if (changed_.empty()) return false;
    mark_finite(file_.templates);
    TRY(check_templates(file_));
    for (uint32_t index = 0; index < file_.templates.size(); ++index) settle(index);
    TRY(check_templates(file_));
    return true;
  }

 private:
  bool settle(uint32_t index) {
    if (!settled_.insert(index).second) return changed_.contains(index);
    for (const Gff4Field& field : file_.templates[index].fields) {
      if (is_held_in_place(field.word) && settle(field.word.type())) changed_.insert(index);
    }
    if (changed_.contains(index)) lay_out(file_, file_.templates[index]);
    return changed_.contains(index);
  }

  Status adapt_list(Branch& list, TypeWord cell) {
    const bool is_bytes = list.type == "uint8[]" && list.text;
    if (list.kind != NodeKind::kList && !is_bytes)
      return fail(ErrorKind::kInvalid, "it is a list, and takes an array or \"items\"");
    for (size_t index = 0; index < list.children.size(); ++index)
      TRY(within(adapt(list.children[index], cell.without(TypeWord::kList)), "item ", index));
    return {};
  }

  Status adapt_struct(Branch& branch, uint32_t index) {
    if (branch.kind != NodeKind::kStruct) return fail(ErrorKind::kInvalid, "it is a struct, and takes \"fields\"");
    std::map<uint32_t, uint32_t> repeats;
    for (Branch& child : branch.children) {
      if (!child.id) child.id = label_named(index, child.name);
      if (!child.id) return fail(ErrorKind::kInvalid, "the field \"", child.name, "\" needs its number, as \"id\"");
      const TypeWord word = TRY(within(word_of_field(index, child, repeats[*child.id]++), child.label()));
      TRY(within(adapt(child, word), child.label()));
    }
    return {};
  }

  std::optional<uint32_t> label_named(uint32_t index, std::string_view name) const {
    for (const Gff4Field& field : file_.templates[index].fields) {
      if (!name.empty() && equals_ignoring_case(field.name, name)) return field.label;
    }
    return gff4_label_named(name);
  }

  Result<TypeWord> word_of_field(uint32_t index, const Branch& child, uint32_t repeat) {
    for (const Gff4Field& field : file_.templates[index].fields) {
      if (field.label == child.id && repeat-- == 0) return field.word;
    }
    TypeWord word = {TypeWord::kGeneric | TypeWord::kReference};
    if (child.holding != Holding::kGeneric && child.type != "generic") word = TRY(derive(child));
    if (word.is_struct() && (child.holding == Holding::kReference || (!word.is_list() && is_pointer(child))))
      word.bits |= TypeWord::kReference;
    file_.templates[index].fields.push_back({.label = child.id.value_or(0), .word = word});
    changed_.insert(index);
    return word;
  }

  Result<TypeWord> derive(const Branch& branch) {
    if (branch.type.empty())
      return fail(ErrorKind::kInvalid, "it needs a type, as in {\"type\": \"int32\", \"value\": 1}");
    const bool is_list = branch.type.ends_with(kListMark);
    const std::string name = branch.type.substr(0, branch.type.size() - (is_list ? kListMark.size() : 0));
    const uint32_t list = is_list ? TypeWord::kList : 0;
    if (name == "generic" && is_list) return TypeWord{TypeWord::kGeneric | TypeWord::kReference | list};
    if (const std::optional<uint32_t> plain = plain_type_named(name)) return TypeWord{*plain | list};
    if (name != kUntaggedStruct && (name.size() > 4 || branch.text))
      return fail(ErrorKind::kInvalid, "GFF V4 has no type \"", branch.type, "\"");
    const bool points = is_list && std::ranges::any_of(branch.children, is_pointer);
    const Branch& example = is_list && !branch.children.empty() ? branch.children[0] : branch;
    return TypeWord{TRY(template_for(name, example, branch.layout)) | TypeWord::kStruct | list |
                    (points ? TypeWord::kReference : 0)};
  }

  // Tags need not differ. Of those with the tag, the first that has all of the struct's fields.
  Result<uint32_t> template_for(const std::string& tag, const Branch& example, std::optional<uint32_t> hint) {
    const auto fits = [&](uint32_t index) {
      const Gff4Template& shape = file_.templates[index];
      const auto has = [&](const Branch& child) {
        return std::ranges::contains(shape.fields, child.id ? child.id : label_named(index, child.name),
                                     &Gff4Field::label);
      };
      return shape.tag == tag && std::ranges::all_of(example.children, has);
    };
    const auto count = static_cast<uint32_t>(file_.templates.size());
    if (hint && *hint < count && fits(*hint)) return *hint;
    for (uint32_t index = 0; index < count; ++index) {
      if (fits(index)) return index;
    }
    if (count >= TypeWord::kGeneric) return fail(ErrorKind::kLimit, "a file has at most 65,535 kinds of struct");
    file_.templates.push_back({.tag = tag, .list_tag = cat(tag, kListMark)});
    changed_.insert(count);
    return count;
  }

  Gff4File& file_;
  std::set<uint32_t> changed_;
  std::set<uint32_t> settled_;
};

Status check_field(const Gff4File& file, const Gff4Field& field) {
  const TypeWord word = field.word;
  if (word.type() == TypeWord::kGeneric) return {};
  const bool exists = word.is_struct() ? word.type() < file.templates.size() : gff4_type(word) != nullptr;
  if (exists) return {};
  return fail(ErrorKind::kUnsupported, "field ", field.label, " is of a type that is not written (", hex(word.bits),
              ")");
}

}  // namespace

Status check_templates(const Gff4File& file) {
  for (const Gff4Template& shape : file.templates) {
    for (const Gff4Field& field : shape.fields) TRY(within(check_field(file, field), "template ", shape.tag));
    if (!shape.is_finite) return fail(ErrorKind::kMalformed, "template ", shape.tag, " contains itself");
    if (shape.size > limits::kStructBytes) {
      return fail(ErrorKind::kLimit, "template ", shape.tag, " is over the limit of ", grouped(limits::kStructBytes),
                  " bytes for a struct");
    }
  }
  return {};
}

Result<bool> adapt_templates(Gff4File& file, Branch& branch, TypeWord cell) {
  Adapter adapter(file);
  TRY(adapter.adapt(branch, cell));
  return adapter.finish();
}

std::vector<const Branch*> fields_by_template(const Gff4Template& shape, const Branch& branch) {
  std::vector<const Branch*> found(shape.fields.size());
  size_t next = 0;
  for (const Branch& child : branch.children) {
    // They are usually in the template's order.
    if (next >= found.size() || found[next] != nullptr || shape.fields[next].label != child.id) next = 0;
    while (next < found.size() && (found[next] != nullptr || shape.fields[next].label != child.id)) ++next;
    if (next < found.size()) found[next++] = &child;
  }
  return found;
}

std::vector<std::string> gff4_plain_types() {
  std::vector<std::string> names;
  for (const size_t brackets : {size_t{0}, kListMark.size()}) {
    for (uint32_t type = 0; type <= TypeWord::kTalk; ++type) {
      if (const FieldType* known = gff4_type({type}))
        names.emplace_back(known->name.substr(0, known->name.size() - kListMark.size() + brackets));
    }
  }
  return names;
}

}  // namespace erfscope
