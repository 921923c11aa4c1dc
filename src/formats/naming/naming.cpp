#include "formats/naming/naming.h"

#include <algorithm>
#include <unordered_map>

#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

using Parts = std::vector<NamePart>;
using Words = std::vector<std::string_view>;
using Glossary = std::unordered_map<std::string, std::string>;

constexpr std::string_view kNameParts =
#include "name-parts.tsv.inc"
    ;

Glossary read_glossary(std::string_view table) {
  Glossary glossary;
  std::string_view group;
  for (const std::string_view line : split_lines(table)) {
    const Words cells = split(line, '\t');
    if (line.starts_with('[')) group = line.substr(1);
    if (cells.size() < 2) continue;
    for (const std::string_view key : split_words(cells[0])) glossary[cat(group, ":", key)] = cells[1];
  }
  return glossary;
}

std::string_view look_up(const Glossary& glossary, std::string_view group, std::string_view key) {
  const auto found = glossary.find(cat(group, ":", key));
  return found == glossary.end() ? std::string_view() : found->second;
}

std::string_view meaning_of(std::string_view group, std::string_view key) {
  static const Glossary kGlossary = read_glossary(kNameParts);
  return look_up(kGlossary, group, key);
}

void add(Parts& parts, std::string_view text, std::string_view meaning) {
  if (!text.empty()) parts.push_back({std::string(text), std::string(meaning)});
}

// False, and nothing is added, if the group lacks the key.
bool add_known(Parts& parts, std::string_view group, std::string_view key) {
  const std::string_view meaning = meaning_of(group, key);
  if (!meaning.empty()) add(parts, key, meaning);
  return !meaning.empty();
}

bool is_number(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }
bool is_letters(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

// Takes the first or last word off a name, with its underscore.
std::string_view take_first(std::string_view& name) {
  const std::string_view word = name.substr(0, name.find('_'));
  name.remove_prefix(std::min(name.size(), word.size() + 1));
  return word;
}
std::string_view last_word(std::string_view name) { return name.substr(name.rfind('_') + 1); }
void drop_last(std::string_view& name) { name.remove_suffix(std::min(name.size(), last_word(name).size() + 1)); }

// cir200cr_bloodmage
Parts explain_designer_name(std::string_view name) {
  Parts parts;
  std::string_view code = take_first(name);
  if (add_known(parts, "owner", code)) code = take_first(name);
  if (code.size() != 8 || !is_letters(code.substr(0, 3)) || !is_number(code.substr(3, 3)) || name.empty()) return {};
  if (!add_known(parts, "region", code.substr(0, 3)))
    add(parts, code.substr(0, 3), "part of the game, or the mod's prefix");
  add(parts, code.substr(3, 3), code.substr(3, 3) == "000" ? "not tied to one area" : "area number");
  if (!add_known(parts, "kind", code.substr(6))) return {};
  add(parts, name, "name");
  return parts;
}

// mh.wi_sit_lp
Parts explain_animation(std::string_view name) {
  Parts parts;
  if (name.size() < 4 || name[2] != '.' || !add_known(parts, "skeleton", name.substr(0, 2))) return {};
  name.remove_prefix(3);
  if (std::string_view rest = name; add_known(parts, "use", take_first(rest))) name = rest;
  const std::string_view last = last_word(name);
  const std::string_view phase =
      last.size() == 2 || (last.size() > 2 && is_number(last.substr(2))) ? meaning_of("phase", last.substr(0, 2)) : "";
  if (!phase.empty()) drop_last(name);
  add(parts, name, "what it shows");
  if (!phase.empty()) add(parts, last, phase);
  return parts;
}

// 372044_m
Parts explain_voice(std::string_view name) {
  const std::string_view id = take_first(name);
  const uint64_t number = is_number(id) ? parse_unsigned(id).value_or(UINT64_MAX) : UINT64_MAX;
  if (number > UINT32_MAX || name != "m") return {};
  return {{std::string(id), "string id of the line", static_cast<uint32_t>(number)}, {"m", "voice-over"}};
}

// tre_c_oakfixl
Parts explain_vegetation(std::string_view name) {
  Parts parts;
  if (name.size() < 5 || (name[3] != '_' && name[3] != ' ') || !add_known(parts, "plant", name.substr(0, 3))) return {};
  add(parts, name.substr(4), "kind of plant");
  return parts;
}

// ef_rob_enca, c_deepstkra
Parts explain_model_body(std::string_view name) {
  Parts parts;
  const std::string_view main_class = take_first(name);
  const bool is_item = add_known(parts, "item", main_class);
  if (name.empty() || (!is_item && !add_known(parts, "class", main_class))) return {};
  if (!is_item || std::ranges::count(name, '_') != 1) {
    add(parts, name, "model name");
    return parts;
  }
  const std::string_view type = take_first(name);
  const std::string_view known_type = meaning_of("type", type);
  add(parts, type, known_type.empty() ? "model type" : cat("model type: ", known_type));
  // BioWare's subtypes have three letters. In any other name, only the item's table says where the variation begins.
  const bool is_regular = name.size() == 4 && is_letters(name);
  add(parts, is_regular ? name.substr(0, 3) : name, is_regular ? "subtype" : "subtype and variation");
  if (is_regular) add(parts, name.substr(3), "variation");
  return parts;
}

Parts explain_model(std::string_view name) {
  const std::string_view detail = last_word(name);
  if (!meaning_of("detail", detail).empty()) drop_last(name);
  Parts parts = explain_model_body(name);
  if (!parts.empty()) add_known(parts, "detail", detail);
  return parts;
}

// w_dgr_pnxhrt_0d, fca_wall_nl2
Parts explain_texture(std::string_view name) {
  std::string_view ending = last_word(name);
  Parts endings;
  const bool has_detail = add_known(endings, "detail", ending.substr(0, 1));
  if (has_detail) ending.remove_prefix(1);
  const bool is_regular = name.contains('_') && add_known(endings, "map", ending.substr(0, 1)) &&
                          (ending.size() == 1 || add_known(endings, "smaller", ending.substr(1)));
  if (!is_regular) return explain_model_body(name);
  drop_last(name);
  Parts parts = explain_model_body(name);
  // A lone letter after an unknown name is too little to go by.
  if (parts.empty() && endings.size() == 1 && !std::string_view("dns").contains(ending)) return {};
  if (parts.empty()) add(parts, name, "name");
  for (NamePart& part : endings) parts.push_back(std::move(part));
  return parts;
}

}  // namespace

std::vector<NamePart> explain_name(std::string_view file_name) {
  std::string name = lower(file_name_of(file_name));
  if (name.ends_with(".xml")) name.resize(name.size() - 4);
  const std::string_view convention = meaning_of("convention", extension_of(name));
  const std::string_view stem = stem_of(name);
  if (Parts parts = explain_designer_name(stem); !parts.empty()) return parts;
  if (convention == "model") return explain_model(stem);
  if (convention == "texture") return explain_texture(stem);
  if (convention == "animation") return explain_animation(stem);
  if (convention == "voice") return explain_voice(stem);
  return convention == "vegetation" ? explain_vegetation(stem) : Parts();
}

bool is_named_normal_map(std::string_view file_name) {
  return std::ranges::contains(explain_name(file_name), meaning_of("map", "n"), &NamePart::meaning);
}

}  // namespace erfscope
