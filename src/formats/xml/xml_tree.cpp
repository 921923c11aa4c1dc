#include "formats/xml/xml_tree.h"

#include <deque>
#include <map>
#include <pugixml.hpp>
#include <set>

#include "base/limits.h"
#include "base/pulse.h"
#include "formats/xml/xml.h"

namespace erfscope {
namespace {

// The text with which an element begins becomes its value and no child, which saves a node for each value.
constexpr unsigned kOptions = pugi::parse_default | pugi::parse_comments | pugi::parse_embed_pcdata;

void* allocate_with_pulse(size_t size) {
  pulse(size);
  return std::malloc(size);
}

// pugixml parses a copy in place. A pointer into the copy is a position in the untouched text, where the ends of
// the nodes can still be found.
class XmlTree final : public Tree {
 public:
  XmlTree(std::shared_ptr<const TextFile> file, uint32_t file_size)
      : file_(std::move(file)), text_(file_->text()), copy_(text_), file_size_(file_size) {}

  Status parse(ParsedXml& parsed) {
    pugi::set_memory_management_functions(allocate_with_pulse, std::free);
    const pugi::xml_parse_result result =
        xml_.load_buffer_inplace(copy_.data(), copy_.size(), kOptions, pugi::encoding_utf8);
    if (!result) parsed.fault = XmlFault{static_cast<size_t>(result.offset), lower(result.description())};
    if (!result) return {};
    parsed.root_name = xml_.document_element().name();
    return index(parsed.elements);
  }

  Node root() const override {
    return {.name = "XML",
            .type = "document",
            .kind = NodeKind::kStruct,
            .size = branches_[0].content,
            .data = {0, file_size_}};
  }

  std::string note(const Node& node) const override {
    return node.type == kXmlElement && only_text_of(part_of(node).node).type() == pugi::node_cdata ? "CDATA" : "";
  }

  uint64_t node_budget() const override { return parts_.size() + attribute_count_; }

 private:
  // Anything but an attribute. Those of one element lie together. There are millions, so this is all that most keep.
  struct Part {
    pugi::xml_node node;
    uint32_t is_branch : 1 = 0;
    uint32_t is_first_text : 1 = 0;  // of `node`, in which more follows
    uint32_t number : 30 = 0;        // of its branch; without one, the repeat

    bool is_element() const { return node.type() == pugi::node_element && !is_first_text; }
    std::string_view name() const {
      if (is_element()) return node.name();
      if (node.type() == pugi::node_comment) return "#comment";
      return node.type() == pugi::node_cdata ? "#cdata" : "#text";
    }
  };
  // Of an element that has parts of its own.
  struct Branch {
    uint32_t repeat = 0;
    uint32_t first_part = 0;
    uint32_t content = 0;
    uint32_t end = 0;  // in the text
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

  // Its value alone would not tell, since "&#0;" reads as none.
  bool begins_with_text(pugi::xml_node element) const {
    return std::less_equal()(copy_.data(), element.value()) &&
           std::less()(element.value(), copy_.data() + copy_.size());
  }

  // The node whose value is all that an element holds, if there is one.
  pugi::xml_node only_text_of(pugi::xml_node element) const {
    const pugi::xml_node first = element.first_child();
    if (begins_with_text(element)) return first.empty() ? element : pugi::xml_node();
    return first.type() == pugi::node_cdata && first.next_sibling().empty() ? first : pugi::xml_node();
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

  size_t end_of_end_tag(size_t from) const { return find(">", find("</", from)) + 1; }

  size_t end_of_leaf(pugi::xml_node leaf) const {
    if (const pugi::xml_node text = only_text_of(leaf)) return end_of_end_tag(end_of_text(text));
    const pugi::xml_attribute last = leaf.last_attribute();
    const size_t end = find(">", last.empty() ? position(leaf.name()) : end_of(last)) + 1;
    return text_.substr(0, end).ends_with("/>") ? end : end_of_end_tag(end);
  }

  Branch branch_of(const Part& part) const { return part.is_branch ? branches_[part.number] : Branch{part.number}; }

  void note_attributes(pugi::xml_node element) {
    std::map<std::string_view, uint32_t> seen;
    for (const pugi::xml_attribute attribute : element.attributes()) {
      ++attribute_count_;
      if (const uint32_t repeat = seen[attribute.name()]++) attribute_repeats_[attribute.name()] = repeat;
    }
  }

  Branch& make_branch(Part& part) {
    Branch& branch = branches_.emplace_back(uint32_t{part.number}, static_cast<uint32_t>(parts_.size()));
    part.is_branch = 1;
    part.number = static_cast<uint32_t>(branches_.size() - 1);
    std::map<std::string_view, uint32_t> seen;
    const auto add = [&](Part own) {
      own.number = seen[own.name()]++;
      parts_.push_back(own);
    };
    if (begins_with_text(part.node)) add({.node = part.node, .is_first_text = 1});
    for (const pugi::xml_node child : part.node.children()) add({child});
    branch.content = static_cast<uint32_t>(parts_.size()) - branch.first_part;
    return branch;
  }

  Status index(uint32_t& elements) {
    struct Open {
      Branch* branch;
      uint32_t done = 0;
    };
    std::vector<Open> trail = {{&make_branch(parts_.emplace_back(xml_))}};
    while (!trail.empty()) {
      Branch& parent = *trail.back().branch;
      if (trail.back().done == parent.content) {
        trail.pop_back();
        if (!trail.empty()) parent.end = end_of_end_tag(end_of(parts_[parent.first_part + parent.content - 1]));
        continue;
      }
      Part& part = parts_[parent.first_part + trail.back().done++];
      if (!part.is_element()) continue;
      if (trail.size() > limits::kTreeDepth) {
        return fail(ErrorKind::kLimit, "line ", file_->line(position(part.node.name())),
                    ": elements are nested deeper than the limit of ", grouped(limits::kTreeDepth), " levels");
      }
      ++elements;
      note_attributes(part.node);
      if (!part.node.first_child().empty() && only_text_of(part.node).empty()) trail.push_back({&make_branch(part)});
    }
    return {};
  }

  size_t end_of(const Part& part) const {
    if (part.is_branch) return branches_[part.number].end;
    return part.is_element() ? end_of_leaf(part.node) : end_of_text(part.node);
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
    const Branch holder = branch_of(part_of(parent));
    const uint32_t attributes = parent.size - holder.content;
    if (index < attributes) return attribute_node(parent.handle[0], index);
    const uint32_t number = holder.first_part + index - attributes;
    const Part& part = parts_[number];
    const Branch own = branch_of(part);
    const bool is_element = part.is_element();
    const size_t start = is_element ? position(part.node.name()) - 1 : position(part.node.value());
    const std::string_view name = part.name();
    const auto own_attributes =
        is_element ? std::distance(part.node.attributes_begin(), part.node.attributes_end()) : 0;
    return {.name = name,
            .type = is_element ? kXmlElement : name.substr(1),
            .kind = is_element ? NodeKind::kStruct : NodeKind::kValue,
            .repeat = own.repeat,
            .size = static_cast<uint32_t>(own_attributes) + own.content,
            .line = file_->line(start),
            .data = range(start, end_of(part)),
            .handle = {number}};
  }

  // A character reference can name a surrogate, which is no UTF-8.
  Value read_value(const Node& node) const override {
    if (node.type == kXmlAttribute)
      return decode(as_bytes(attribute_at(node.handle[0], node.handle[1]).value()), kUtf8);
    const pugi::xml_node own = part_of(node).node;
    const pugi::xml_node text = node.kind == NodeKind::kValue ? own : only_text_of(own);
    return text.empty() ? Value() : decode(as_bytes(text.value()), kUtf8);
  }

  std::shared_ptr<const TextFile> file_;
  std::string_view text_;
  std::string copy_;
  uint32_t file_size_;
  pugi::xml_document xml_;
  std::deque<Part> parts_;  // the first is the document
  std::deque<Branch> branches_;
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
