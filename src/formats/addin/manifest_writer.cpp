#include "formats/addin/manifest_writer.h"

#include <chrono>

#include "formats/registry.h"
#include "formats/xml/xml_output.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

void fill_attribute(pugi::xml_node element, const char* name, const std::string& given, const std::string& usual) {
  pugi::xml_attribute attribute = attribute_called(element, name);
  if (!attribute.empty() && given.empty()) return;
  if (attribute.empty()) attribute = element.append_attribute(name);
  attribute.set_value((given.empty() ? usual : given).c_str());
}

void fill_value(pugi::xml_node item, const char* name, const std::string& given, const std::string& usual) {
  pugi::xml_text text = needed_element(item, name).text();
  if (!given.empty() || (text.empty() && !usual.empty())) text.set((given.empty() ? usual : given).c_str());
}

void fill_translated(pugi::xml_node item, const char* name, const std::string& given, const std::string& usual = "") {
  const pugi::xml_node element = needed_element(item, name);
  pugi::xml_node english = needed_element(element, "en-us");
  fill_attribute(element, "DefaultText", given, english.text().empty() ? usual : english.text().get());
  if (given.empty() && !english.text().empty()) return;
  english.remove_children();
  english.append_child(pugi::node_cdata).set_value(element.attribute("DefaultText").value());
}

void fill_file_list(pugi::xml_node item, const std::vector<std::string>& folders) {
  pugi::xml_node list = needed_element(item, "FileList");
  for (const std::string& folder : folders) {
    const auto lists_it = [&](pugi::xml_node listed) {
      return equals_ignoring_case(listed.attribute("src").value(), folder + "/");
    };
    if (!list.find_child(lists_it).empty()) continue;
    pugi::xml_node listed = list.append_child("Folder");
    listed.append_attribute("src").set_value((folder + "/").c_str());
    listed.append_attribute("Type").set_value(folder.substr(0, folder.size() - 1).c_str());
  }
}

std::string day_month_year(int64_t seconds_since_1970) {
  using namespace std::chrono;
  const year_month_day date{sys_days(days(std::clamp<int64_t>(seconds_since_1970 / 86'400, 0, 300'000)))};
  return cat(static_cast<unsigned>(date.day()), "/", static_cast<unsigned>(date.month()), "/",
             static_cast<int>(date.year()));
}

Status check_sound(const Document& manifest) {
  for (const Diagnostic& fault : manifest.diagnostics.all()) {
    if (fault.severity == Severity::kError) return fail(ErrorKind::kMalformed, "Manifest.xml: ", fault.message);
  }
  return manifest.text ? Status() : fail(ErrorKind::kMalformed, "Manifest.xml is no XML");
}

}  // namespace

Result<Bytes> write_manifest(const Document* draft, const AddInForm& form, const std::vector<std::string>& folders,
                             int64_t seconds_since_1970) {
  if (!form.priority.empty() && !parse_unsigned(form.priority))
    return fail(ErrorKind::kInvalid, "the priority is a whole number, usually 100, and not \"", form.priority, "\"");
  pugi::xml_document xml;
  if (draft != nullptr) {
    TRY(check_sound(*draft));
    xml.load_string(draft->text->content.c_str(), pugi::parse_default | pugi::parse_comments);
    if (!equals_ignoring_case(xml.document_element().name(), "Manifest"))
      return fail(ErrorKind::kInvalid, "Manifest.xml is that of another program: its root is not Manifest");
  }
  const pugi::xml_node root = needed_element(xml, "Manifest");
  fill_attribute(root, "Type", "", "AddIn");
  const pugi::xml_node item = needed_element(needed_element(root, "AddInsList"), "AddInItem");
  const std::string& title = form.title.empty() ? form.uid : form.title;
  fill_attribute(item, "UID", form.uid, "");
  fill_attribute(item, "Name", form.title, title);
  fill_attribute(item, "ExtendedModuleUID", form.extended_module, "Single Player");
  fill_attribute(item, "Priority", form.priority, "100");
  for (const auto& [name, usual] : {std::pair("Enabled", "1"), {"State", "2"}, {"Format", "1"}})
    fill_attribute(item, name, "", usual);
  fill_translated(item, "Title", form.title, title);
  fill_translated(item, "Description", form.description);
  fill_translated(item, "Rating", "");
  fill_translated(item, "RatingDescription", "");
  fill_translated(item, "URL", form.url);
  fill_translated(item, "Publisher", form.publisher);
  fill_value(item, "ReleaseDate", "", day_month_year(seconds_since_1970));
  fill_value(item, "Version", form.version, "1.0");
  for (const auto& [name, usual] : {std::pair("Image", ""),
                                    {"GameVersion", "1.0"},
                                    {"Type", "1"},
                                    {"Price", "0"},
                                    {"Size", "1"},
                                    {"PrereqList", ""}})
    fill_value(item, name, "", usual);
  fill_file_list(item, folders);
  Bytes bytes = xml_bytes(xml);
  TRY(check_sound(*read_document("Manifest.xml", bytes)));
  return bytes;
}

}  // namespace erfscope
