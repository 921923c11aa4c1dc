#include "formats/xml/xml_tree.h"

#include <deque>
#include <map>
#include <pugixml.hpp>
#include <set>

#include "base/limits.h"
#include "formats/xml/xml.h"

namespace erfscope {
namespace {

bool is_own_text(pugi::xml_node node) {
  return (node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata) && node.previous_sibling().empty() &&
         node.next_sibling().empty();
}

std::string_view name_in_tree(pugi::xml_node node) {
  if (node.type() == pugi::node_comment) return "#comment";
  if (node.type() == pugi::node_cdata) return "#cdata";
  return node.type() == pugi::node_pcdata ? "#text" : node.name();
}

// pugixml parses a copy in place. A pointer into the copy is a position in the untouched text, where the ends of
// the nodes can still be found.
class XmlTree final : public Tree {
 public:
  XmlTree(std::shared_ptr<const TextFile> file, uint32_t file_size)
      : file_(std::move(file)), text_(file_->text()), copy_(text_), file_size_(file_size) {}

  Status parse(ParsedXml& parsed) {
    const pugi::xml_parse_result result = xml_.load_buffer_inplace(
        copy_.data(), copy_.size(), pugi::parse_default | pugi::parse_comments, pugi::encoding_utf8);
    if (!result) parsed.fault = XmlFault{static_cast<size_t>(result.offset), lower(result.description())};
    if (!result) return {};
    parsed.root_name = xml_.document_element().name();
    return index(parsed.elements);
  }

  Node root() const override {
    return {.name = "XML",
            .type = "document",
            .kind = NodeKind::kStruct,
            .size = parts_[0].content,
            .data = {0, file_size_}};
  }

  std::string note(const Node& node) const override {
    const pugi::xml_node first = node.type == kXmlElement ? part_of(node).node.first_child() : pugi::xml_node();
    return first.type() == pugi::node_cdata && is_own_text(first) ? "CDATA" : "";
  }

  uint64_t node_budget() const override { return parts_.size() + attribute_count_; }

 private:
  // Anything but an attribute. Those of one element lie together.
  struct Part {
    pugi::xml_node node;
    uint32_t repeat = 0;
    uint32_t end = 0;  // in the text
    uint32_t attributes = 0;
    uint32_t first_part = 0;
    uint32_t content = 0;
  };
  // The attribute that was last asked for, since they are a linked list and are mostly read in order.
  struct Cursor {
    uint32_t part = 0;
    uint32_t index = 0;
    pugi::xml_attribute attribute;
  };

  const Part& part_of(const Node& node) const { return parts_[node.handle[0]]; }
  size_t position(const char* in_copy) const { return static_cast<size_t>(in_copy - copy_.data()); }
  size_t find(std::string_view mark, size_t from) const { return std::min(text_.find(mark, from), text_.size()); }
  ByteRange range(size_t start, size_t end) const {
    return {file_->file_offset(start), file_->file_offset(end) - file_->file_offset(start)};
  }

  size_t end_of(pugi::xml_attribute attribute) const {
    size_t quote = position(attribute.name());
    while (text_[quote] != '"' && text_[quote] != '\'') ++quote;
    return find(text_.substr(quote, 1), quote + 1) + 1;
  }

  size_t end_of_text(pugi::xml_node leaf) const {
    const std::string_view text_end = leaf.type() == pugi::node_cdata ? "]]>" : "<";
    return find(leaf.type() == pugi::node_comment ? "-->" : text_end, position(leaf.value()));
  }

  // Makes the parts of its content, and gives the position after its start tag and its own text.
  size_t open(Part& part) {
    const pugi::xml_node element = part.node;
    std::map<std::string_view, uint32_t> seen;
    for (const pugi::xml_attribute attribute : element.attributes()) {
      ++part.attributes;
      if (const uint32_t repeat = seen[attribute.name()]++) attribute_repeats_[attribute.name()] = repeat;
    }
    attribute_count_ += part.attributes;
    part.first_part = static_cast<uint32_t>(parts_.size());
    if (is_own_text(element.first_child())) return end_of_text(element.first_child());
    seen.clear();
    for (const pugi::xml_node child : element.children()) parts_.push_back({child, seen[name_in_tree(child)]++});
    part.content = static_cast<uint32_t>(parts_.size()) - part.first_part;
    if (element.type() != pugi::node_element) return 0;
    return find(">", part.attributes > 0 ? end_of(element.last_attribute()) : position(element.name())) + 1;
  }

  Status index(uint32_t& elements) {
    struct Open {
      Part* part;
      uint32_t done = 0;
    };
    std::vector<Open> trail = {{&parts_.emplace_back(xml_)}};
    size_t end = open(parts_[0]);
    while (trail.size() > 1 || trail[0].done < parts_[0].content) {
      Part& parent = *trail.back().part;
      if (trail.back().done == parent.content) {
        const bool closed_itself = parent.node.first_child().empty() && text_.substr(0, end).ends_with("/>");
        if (!closed_itself) end = find(">", find("</", end)) + 1;
        parent.end = static_cast<uint32_t>(end);
        trail.pop_back();
        continue;
      }
      Part& part = parts_[parent.first_part + trail.back().done++];
      if (part.node.type() != pugi::node_element) {
        end = end_of_text(part.node);
        part.end = static_cast<uint32_t>(end);
      } else if (trail.size() > limits::kTreeDepth) {
        return fail(ErrorKind::kLimit, "line ", file_->line(position(part.node.name())),
                    ": elements are nested deeper than the limit of ", grouped(limits::kTreeDepth), " levels");
      } else {
        ++elements;
        end = open(part);
        trail.push_back({&part});
      }
    }
    return {};
  }

  pugi::xml_attribute attribute_at(uint32_t part, uint32_t index) const {
    if (cursor_.part != part || cursor_.index > index) cursor_ = {part, 0, parts_[part].node.first_attribute()};
    for (; cursor_.index < index; ++cursor_.index) cursor_.attribute = cursor_.attribute.next_attribute();
    return cursor_.attribute;
  }

  Node attribute_node(uint32_t part, uint32_t index) const {
    const pugi::xml_attribute attribute = attribute_at(part, index);
    const size_t start = position(attribute.name());
    const auto repeat = attribute_repeats_.find(attribute.name());
    return {.name = *attribute_names_.insert(cat("@", attribute.name())).first,
            .type = kXmlAttribute,
            .repeat = repeat == attribute_repeats_.end() ? 0 : repeat->second,
            .line = file_->line(start),
            .data = range(start, end_of(attribute)),
            .handle = {part, index}};
  }

  Node read_child(const Node& parent, uint32_t index) const override {
    const Part& holder = part_of(parent);
    if (index < holder.attributes) return attribute_node(parent.handle[0], index);
    const uint32_t number = holder.first_part + index - holder.attributes;
    const Part& part = parts_[number];
    const bool is_element = part.node.type() == pugi::node_element;
    const size_t start = is_element ? position(part.node.name()) - 1 : position(part.node.value());
    const std::string_view name = name_in_tree(part.node);
    return {.name = name,
            .type = is_element ? kXmlElement : name.substr(1),
            .kind = is_element ? NodeKind::kStruct : NodeKind::kValue,
            .repeat = part.repeat,
            .size = part.attributes + part.content,
            .line = file_->line(start),
            .data = range(start, part.end),
            .handle = {number}};
  }

  // A character reference can name a surrogate, which is no UTF-8.
  Value read_value(const Node& node) const override {
    if (node.type == kXmlAttribute)
      return decode(as_bytes(attribute_at(node.handle[0], node.handle[1]).value()), kUtf8);
    const pugi::xml_node own = part_of(node).node;
    if (node.kind == NodeKind::kValue) return decode(as_bytes(own.value()), kUtf8);
    return is_own_text(own.first_child()) ? decode(as_bytes(own.first_child().value()), kUtf8) : Value();
  }

  std::shared_ptr<const TextFile> file_;
  std::string_view text_;
  std::string copy_;
  uint32_t file_size_;
  pugi::xml_document xml_;
  std::deque<Part> parts_;  // the first is the document
  uint64_t attribute_count_ = 0;
  std::map<const char*, uint32_t> attribute_repeats_;  // only a malformed file has any
  mutable std::set<std::string> attribute_names_;
  mutable Cursor cursor_;
};

}  // namespace

Result<ParsedXml> parse_xml(std::shared_ptr<const TextFile> file, uint32_t file_size) {
  auto tree = std::make_shared<XmlTree>(std::move(file), file_size);
  ParsedXml parsed;
  TRY(tree->parse(parsed));
  if (!parsed.fault) parsed.tree = std::move(tree);
  return parsed;
}

}  // namespace erfscope
