#include "formats/gff/gff_json.h"

#include "base/reflection.h"
#include "formats/gff/gff4_writer.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

std::string text_member(const JsonValue& json, std::string_view name, std::string_view usual = "") {
  const auto* text = std::get_if<std::string>(&json[name].held);
  return text != nullptr ? *text : std::string(usual);
}

Result<uint32_t> number_member(const JsonValue& json, std::string_view name) {
  const auto* number = std::get_if<JsonNumber>(&json[name].held);
  const std::optional<uint64_t> value = parse_unsigned(number != nullptr ? number->text : text_member(json, name));
  if (!value || *value > UINT32_MAX) return fail(ErrorKind::kInvalid, "\"", name, "\" has to be a whole number");
  return static_cast<uint32_t>(*value);
}

std::span<const JsonValue> array_member(const JsonValue& json, std::string_view name) {
  const auto* items = std::get_if<JsonValue::Array>(&json[name].held);
  return items != nullptr ? *items : std::span<const JsonValue>();
}

Result<Gff4Template> template_from_json(const JsonValue& json) {
  const std::string tag = text_member(json, "tag", kUntaggedStruct);
  Gff4Template shape{.tag = tag, .list_tag = tag + "[]", .size = TRY(number_member(json, "size"))};
  for (const JsonValue& field : array_member(json, "fields"))
    shape.fields.push_back(
        {TRY(number_member(field, "id")), {TRY(number_member(field, "word"))}, TRY(number_member(field, "position"))});
  return shape;
}

Result<Bytes> gff4_from_json(const JsonValue& header, std::string_view format, Branch& root) {
  Gff4File file = new_gff4(root.name, text_member(header, "contentVersion", "V0.1"));
  file.shares_strings = format.ends_with("V4.1");
  file.platform = text_member(header, "platform", "PC");
  file.endian = endian_of_platform(file.platform);
  for (const JsonValue& shape : array_member(header, "templates"))
    file.templates.push_back(TRY(within(template_from_json(shape), "template ", file.templates.size())));
  if (file.templates.empty()) {
    if (header["contentVersion"].is_null())
      return fail(ErrorKind::kInvalid, "it has no \"header\", which a GFF V4 needs. Export the whole file again");
    file.templates.push_back({.tag = root.type, .list_tag = root.type + "[]", .size = 1});
  }
  mark_finite(file.templates);
  return write_gff4(root, std::move(file));
}

}  // namespace

void write_gff3_header(Json& json, const TextPages& pages) {
  if (!pages.chosen && pages.languages == LanguageSet::kDragonAge) return;
  json.key("header").begin_object().member("languages", enumerator_name(pages.languages));
  json.member("encoding", pages.chosen.transform(name_of_code_page)).end_object();
}

void write_gff4_header(Json& json, const Gff4File& file) {
  json.key("header").begin_object().member("platform", file.platform).member("contentVersion", file.content_version);
  json.key("templates").begin_array();
  for (const Gff4Template& shape : file.templates) {
    json.begin_object().member("tag", shape.tag).member("size", shape.size).key("fields").begin_array();
    for (const Gff4Field& field : shape.fields)
      json.begin_object()
          .member("id", field.label)
          .member("word", hex(field.word.bits))
          .member("position", field.position)
          .end_object();
    json.end_array().end_object();
  }
  json.end_array().end_object();
}

Result<Bytes> gff_from_json(std::string_view text) {
  const JsonValue json = TRY(parse_json(text));
  const std::string format = text_member(json, "format");
  const bool is_v3 = format == "GFF V3.2" || format == "GFF V3.3";
  if ((!is_v3 && format != "GFF V4.0" && format != "GFF V4.1") || json["root"].is_null())
    return fail(ErrorKind::kInvalid,
                "it is not the JSON of a GFF, which has a \"format\" such as \"GFF V3.2\" and a \"root\"");
  Branch root = TRY(branch_from_json(json));
  const JsonValue& header = json["header"];
  TextPages pages{format == "GFF V3.3" ? LanguageSet::kWitcher : LanguageSet::kDragonAge};
  pages.languages = enumerator_named<LanguageSet>(text_member(header, "languages")).value_or(pages.languages);
  if (!header["encoding"].is_null()) pages.chosen = TRY(code_page_named(text_member(header, "encoding")));
  Bytes bytes = TRY(is_v3 ? write_gff3(root, {format.substr(4), pages}) : gff4_from_json(header, format, root));
  const Family family = pages.languages == LanguageSet::kAurora ? Family::kAurora : Family::kDragonAge;
  TRY(check_written(root, bytes, {"", family, pages.chosen}));
  return bytes;
}

}  // namespace erfscope
