#include "formats/script/script.h"

#include "filetypes/signatures.h"
#include "formats/script/disassembly.h"
#include "shapes/text/text_colors.h"
#include "text/res_name.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

bool is_compiled(const Document& document) { return has_tag(document.bytes, "NCS V1.0"); }

bool is_source(const Document& document) {
  return document.format.empty() && extension_of(document.name) == "nss" && !document.bytes.empty() &&
         looks_like_text(document.bytes);
}

// The toolset makes an include named plt_x out of the plot x.
Reference included(std::string_view name) {
  if (starts_with_ignoring_case(name, "plt_")) return {cat(name.substr(4), ".plo"), "included plot"};
  return {cat(name, ends_with_ignoring_case(name, ".nss") ? "" : ".nss"), "included script"};
}

// The colours tell strings from what only looks like one in a comment.
void find_references(Document& document) {
  const std::string_view source = document.text->content;
  const std::vector<TextColor> colors = color_text(*document.text);
  bool is_after_include = false;
  for (size_t start = 0, end = 0; start < source.size(); start = end) {
    while (end < source.size() && colors[end] == colors[start]) ++end;
    const std::string_view token = trim(source.substr(start, end - start));
    if (token.empty()) continue;
    const std::vector<std::string_view> quoted = split(colors[start] == TextColor::kString ? token : "", '"');
    if (quoted.size() == 3 && !quoted[1].empty()) {
      if (is_after_include) document.references.push_back(included(quoted[1]));
      if (quoted[0] == "R") document.references.push_back({std::string(quoted[1]), "resource constant"});
    }
    is_after_include = token == "#include";
  }
}

Status read_source(Document& document) {
  const TextFile file = read_text_file(document);
  document.format = "Script source";
  document.facts.add("encoding", file.encoding());
  document.facts.add_count("lines", split_lines(file.text()).size());
  document.text = Text{std::string(file.text()), Syntax::kScript};
  find_references(document);
  return {};
}

}  // namespace

const Format kScriptFormat = {
    [](const Document& document) { return is_compiled(document) || is_source(document); },
    [](Document& document) { return is_compiled(document) ? read_compiled_script(document) : read_source(document); }};

}  // namespace erfscope
