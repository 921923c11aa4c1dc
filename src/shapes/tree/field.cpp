#include "shapes/tree/field.h"

namespace erfscope {

Field::Field(const Tree& tree, const Node& node) : node_(node), is_link_(node.kind == NodeKind::kLink) {
  if (is_link_) node_ = tree.follow(node);
  if (node_.kind != NodeKind::kBroken) tree_ = &tree;
}

Field Field::operator[](uint32_t id) const {
  const std::optional<uint32_t> index = size() > 0 ? tree_->index_of(node_, id) : std::nullopt;
  return index ? at(*index) : Field();
}

Field Field::operator[](std::string_view name) const {
  for (uint32_t index = 0; index < size(); ++index) {
    if (const Node child = tree_->child(node_, index); equals_ignoring_case(child.name, name)) return {*tree_, child};
  }
  return {};
}

Field Field::at(uint32_t index) const { return index < size() ? Field(*tree_, tree_->child(node_, index)) : Field(); }

Value Field::value() const { return tree_ != nullptr ? tree_->value(node_) : Value(); }

std::string Field::text() const {
  Value held = value();
  auto* text = std::get_if<std::string>(&held);
  return text != nullptr ? std::move(*text) : std::string();
}

Floats Field::floats() const {
  Value held = value();
  auto* floats = std::get_if<Floats>(&held);
  return floats != nullptr ? std::move(*floats) : Floats();
}

ByteView Field::bytes() const {
  const Value held = value();
  const auto* bytes = std::get_if<ByteView>(&held);
  return bytes != nullptr ? *bytes : ByteView();
}

std::optional<uint32_t> Field::talk_id() const {
  const auto id = static_cast<uint32_t>(at(0).integer().value_or(kNoTalkId));
  if (node_.kind != NodeKind::kTalk || id == kNoTalkId) return {};
  return id;
}

}  // namespace erfscope
