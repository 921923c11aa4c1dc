#include "formats/addin/list_writer.h"

#include <set>

#include "formats/addin/addin.h"
#include "formats/xml/xml_output.h"

namespace erfscope {
namespace {

constexpr unsigned kKeepingComments = pugi::parse_default | pugi::parse_comments;

bool is_item(pugi::xml_node node) { return equals_ignoring_case(node.name(), "AddInItem"); }
std::string uid_of(pugi::xml_node item) { return std::string(trim(attribute_called(item, "UID").value())); }

pugi::xml_node item_with(pugi::xml_node parent, std::string_view uid) {
  return parent.find_node(
      [&](pugi::xml_node node) { return is_item(node) && equals_ignoring_case(uid_of(node), uid); });
}

void drop_repeated_attributes(pugi::xml_node element) {
  std::set<std::string> seen;
  for (pugi::xml_attribute attribute = element.first_attribute(); !attribute.empty();) {
    const pugi::xml_attribute one = std::exchange(attribute, attribute.next_attribute());
    if (!seen.insert(one.name()).second) element.remove_attribute(one);
  }
  for (const pugi::xml_node child : element.children()) drop_repeated_attributes(child);
}

class ListWriter {
 public:
  ListWriter() : root_(xml_.append_child("AddInsList")) {}

  // pugixml takes a bare & and several roots as they are meant. Past worse, each item is read alone.
  void salvage(const std::string& text) {
    pugi::xml_document old;
    if (old.load_buffer(text.data(), text.size(), kKeepingComments, pugi::encoding_utf8)) {
      for (const pugi::xml_node top : old.children()) take_children(top);
      return;
    }
    const std::string folded = lower(text);
    for (size_t start = next_item(folded, 0); start != std::string::npos;) {
      const size_t end = next_item(folded, start + 1);
      salvage_item(std::string_view(text).substr(start, end - start));
      start = end;
    }
  }

  void add(const std::string& uid, const std::vector<DocumentPtr>& manifests, bool replaces) {
    const pugi::xml_node listed = item_with(root_, uid);
    const bool is_cut = cut_.contains(lower(uid));
    if (!listed.empty() && !replaces && !is_cut) return;
    for (const DocumentPtr& manifest : manifests) {
      pugi::xml_document xml;
      if (manifest->text) xml.load_string(manifest->text->content.c_str());
      const pugi::xml_node own = item_with(xml, uid);
      if (own.empty()) continue;
      pugi::xml_node item = listed.empty() ? root_.append_copy(own) : root_.insert_copy_before(own, listed);
      item.remove_child(needed_element(item, "FileList"));
      if (is_cut) keep_attributes(listed, item);
      root_.remove_child(listed);
      notes_.push_back(cat(uid, listed.empty() ? " is added to the list" : " is listed anew", ", as ", manifest->name,
                           " describes it."));
      return;
    }
    if (listed.empty()) add_plain(uid);
  }

  Result<WrittenList> finish() {
    drop_repeated_attributes(root_);
    Bytes bytes = xml_bytes(xml_);
    for (const Diagnostic& fault : read_document("AddIns.xml", bytes)->diagnostics.all()) {
      if (fault.severity == Severity::kError)
        return fail(ErrorKind::kMalformed, "AddIns.xml cannot be mended: ", fault.message);
    }
    return WrittenList{std::move(bytes), std::move(notes_)};
  }

 private:
  // Not one in a comment.
  static size_t next_item(const std::string& folded, size_t from) {
    for (;;) {
      const size_t item = folded.find("<addinitem", from);
      const size_t comment = folded.substr(0, item).find("<!--", from);
      from = comment == std::string::npos ? comment : folded.find("-->", comment);
      if (from == std::string::npos) return item;
    }
  }

  static void keep_attributes(pugi::xml_node from, pugi::xml_node to) {
    for (const pugi::xml_attribute kept : from.attributes()) {
      pugi::xml_attribute attribute = attribute_called(to, kept.name());
      (attribute.empty() ? to.append_attribute(kept.name()) : attribute).set_value(kept.value());
    }
  }

  void salvage_item(std::string_view text) {
    pugi::xml_document part;
    const pugi::xml_parse_result read =
        part.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    const std::string uid = uid_of(part.first_child());
    if (uid.empty()) return void(notes_.emplace_back("An item whose UID cannot be read is left out."));
    const size_t end = lower(text).find("</addinitem>");
    if (!read && (end == std::string::npos || static_cast<size_t>(read.offset) < end)) {
      cut_.insert(lower(uid));
      notes_.push_back(cat("The item of ", uid, " could be read only in part."));
    }
    take(part.first_child());
  }

  void take_children(pugi::xml_node parent) {
    if (is_item(parent)) return take(parent);
    for (const pugi::xml_attribute attribute : parent.attributes()) {
      if (equals_ignoring_case(parent.name(), root_.name())) root_.append_copy(attribute);
    }
    for (const pugi::xml_node child : parent.children())
      equals_ignoring_case(child.name(), root_.name()) ? take_children(child) : take(child);
  }

  void take(pugi::xml_node node) {
    if (is_item(node) && !item_with(root_, uid_of(node)).empty()) {
      notes_.push_back(cat(uid_of(node), " was listed twice. The first of the two stays."));
    } else if (node.type() != pugi::node_pcdata) {
      root_.append_copy(node);
    }
  }

  void add_plain(const std::string& uid) {
    pugi::xml_node item = root_.append_child("AddInItem");
    for (const auto& [name, value] :
         std::initializer_list<std::pair<const char*, const char*>>{{"UID", uid.c_str()},
                                                                    {"Name", uid.c_str()},
                                                                    {"ExtendedModuleUID", "Single Player"},
                                                                    {"Priority", "100"},
                                                                    {"Enabled", "1"},
                                                                    {"State", "2"},
                                                                    {"Format", "1"}})
      item.append_attribute(name).set_value(value);
    item.append_child("Title").append_attribute("DefaultText").set_value(uid.c_str());
    item.append_child("Type").text().set("1");
    notes_.push_back(
        cat("Nothing that is open describes ", uid,
            ". It is listed with the usual values, as an add-in of Origins with the Priority 100, which may "
            "be wrong. Installing it again gives its true item."));
  }

  pugi::xml_document xml_;
  pugi::xml_node root_;
  std::set<std::string> cut_;
  std::vector<std::string> notes_;
};

}  // namespace

Result<WrittenList> write_add_in_list(const ListParts& parts) {
  ListWriter writer;
  if (parts.list) writer.salvage(parts.list->text ? parts.list->text->content : decode(parts.list->bytes, kUtf8));
  for (const std::string& uid : parts.wanted) writer.add(uid, parts.manifests, false);
  for (const DocumentPtr& manifest : parts.arriving) {
    for (const AddIn& add_in : add_ins_of(*manifest)) {
      if (!add_in.is_offer) writer.add(add_in.uid, {manifest}, true);
    }
  }
  return writer.finish();
}

}  // namespace erfscope
