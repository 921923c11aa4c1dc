#include "formats/xml/xml_output.h"

#include "base/strings.h"
#include "base/writer.h"

namespace erfscope {

pugi::xml_node needed_element(pugi::xml_node parent, const char* name) {
  const pugi::xml_node found =
      parent.find_child([&](pugi::xml_node child) { return equals_ignoring_case(child.name(), name); });
  return found.empty() ? parent.append_child(name) : found;
}

pugi::xml_attribute attribute_called(pugi::xml_node element, std::string_view name) {
  return element.find_attribute([&](pugi::xml_attribute one) { return equals_ignoring_case(one.name(), name); });
}

Bytes xml_bytes(const pugi::xml_document& xml) {
  struct Collected final : pugi::xml_writer {
    void write(const void* data, size_t size) override { out.bytes({static_cast<const uint8_t*>(data), size}); }
    Writer out;
  } collected;
  collected.out.text("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
  xml.save(collected, "  ", pugi::format_default | pugi::format_no_declaration, pugi::encoding_utf8);
  return collected.out.take();
}

}  // namespace erfscope
