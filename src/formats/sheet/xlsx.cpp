#include <map>
#include <pugixml.hpp>

#include "formats/sheet/workbook.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

// Programs differ in the prefixes that they give to the names.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent.children()) {
    if (local_name(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

// "_x000D_" stands for that UTF-16 unit.
std::string unescaped_text(pugi::xml_node element) {
  constexpr size_t kEscapeSize = 7;
  std::string text;
  for (std::string_view rest = element.child_value(); !rest.empty();) {
    const bool may_escape = rest.starts_with("_x") && rest.size() >= kEscapeSize && rest[kEscapeSize - 1] == '_';
    const std::optional<Bytes> unit = may_escape ? parse_hex_bytes(rest.substr(2, 4)) : std::nullopt;
    text += unit ? decode(*unit, kUtf16Big) : std::string(1, rest[0]);
    rest.remove_prefix(unit ? kEscapeSize : 1);
  }
  return decode(as_bytes(text), kUtf8);
}

// A text is whole, or in runs with their own formatting.
std::string rich_text(pugi::xml_node holder) {
  std::string text = unescaped_text(child_named(holder, "t"));
  for (const pugi::xml_node run : children_named(holder, "r")) text += unescaped_text(child_named(run, "t"));
  return text;
}

uint64_t column_of_cell(std::string_view name, uint64_t usual) {
  constexpr size_t kMostLetters = 3;
  uint64_t number = 0;
  for (const char letter : name.substr(0, kMostLetters)) {
    if (letter >= 'A' && letter <= 'Z') number = (number * 26) + static_cast<uint64_t>(letter - 'A' + 1);
  }
  return number == 0 ? usual : number - 1;
}

class XlsxReader {
 public:
  explicit XlsxReader(const ReadPart& read_part) : read_part_(read_part) {}

  Result<Worksheets> read() {
    std::map<std::string, std::string> parts;
    for (const pugi::xml_node relation : TRY(load_part("xl/_rels/workbook.xml.rels")).children()) {
      const std::string_view target = relation.attribute("Target").value();
      const std::string_view type = relation.attribute("Type").value();
      const std::string path = target.starts_with('/') ? std::string(target.substr(1)) : cat("xl/", target);
      if (type.ends_with("/worksheet")) parts[relation.attribute("Id").value()] = path;
      if (type.ends_with("/sharedStrings")) parts["texts"] = path;
    }
    if (parts.contains("texts")) {
      for (const pugi::xml_node text : children_named(TRY(load_part(parts["texts"])), "si"))
        texts_.push_back(rich_text(text));
    }
    Worksheets sheets;
    std::vector<std::string> paths;
    for (const pugi::xml_node sheet :
         children_named(child_named(TRY(load_part("xl/workbook.xml")), "sheets"), "sheet")) {
      const auto part = parts.extract(
          sheet.find_attribute([](pugi::xml_attribute one) { return local_name(one.name()) == "id"; }).value());
      if (part) sheets.push_back({decode(as_bytes(sheet.attribute("name").value()), kUtf8)});
      if (part) paths.push_back(part.mapped());
    }
    for (size_t index = 0; index < sheets.size(); ++index)
      TRY(within(fill(sheets[index], paths[index]), "worksheet ", sheets[index].name));
    return sheets;
  }

 private:
  // Valid until the next.
  Result<pugi::xml_node> load_part(std::string_view path) {
    bytes_ = TRY(read_part_(path));
    const pugi::xml_parse_result parsed =
        xml_.load_buffer_inplace(bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!parsed)
      return fail(ErrorKind::kMalformed, decode(as_bytes(path), kUtf8), " is malformed: ", lower(parsed.description()));
    return xml_.document_element();
  }

  Result<std::string> value_of(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_node value = child_named(cell, "v");
    const std::string text = unescaped_text(value);
    if (type == "inlineStr") return rich_text(child_named(cell, "is"));
    if (!child_named(cell, "f").empty() && text.empty() && type != "str")
      return fail(ErrorKind::kMalformed,
                  "its formula was saved without a result. Open it in a spreadsheet, and save it again");
    if (type != "s")
      return type.empty() || type == "n"
                 ? parse_double(text).transform([](double number) { return shortest(number); }).value_or(text)
                 : text;
    const uint64_t index = parse_unsigned(text).value_or(texts_.size());
    if (index >= texts_.size()) return fail(ErrorKind::kMalformed, "its text does not exist");
    return texts_[static_cast<size_t>(index)];
  }

  Status fill(Worksheet& sheet, std::string_view path) {
    uint32_t number = 0;
    for (const pugi::xml_node row : children_named(child_named(TRY(load_part(path)), "sheetData"), "row")) {
      number = std::max(row.attribute("r").as_uint(number + 1), 1U);
      uint64_t column = 0;
      for (const pugi::xml_node cell : children_named(row, "c")) {
        column = column_of_cell(cell.attribute("r").value(), column);
        std::string value = TRY(within(value_of(cell), "cell ", cell_name(number - 1, static_cast<size_t>(column))));
        TRY(filler_.put(sheet, number - 1, column++, std::move(value)));
      }
    }
    return {};
  }

  const ReadPart& read_part_;
  Bytes bytes_;
  pugi::xml_document xml_;
  std::vector<std::string> texts_;
  SheetFiller filler_;
};

}  // namespace

Result<Worksheets> read_xlsx(const ReadPart& read_part) { return XlsxReader(read_part).read(); }

}  // namespace erfscope
