// The tree shape: lazy nodes with a name, a type, a value and the bytes that they come from.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "shapes/value.h"

namespace erfscope {

struct ByteRange {
  uint32_t offset = 0;
  uint32_t size = 0;
  bool contains(uint32_t byte) const { return byte >= offset && byte - offset < size; }
  bool lies_in(ByteRange outer) const { return offset >= outer.offset && offset + size <= outer.offset + outer.size; }
};

enum class NodeKind : uint8_t {
  kValue,
  kStruct,  // children by name
  kList,    // children by index; a list of bytes also has them all as its value
  kTalk,    // a talk string: its children are the string id and the inline texts, its value the first text
  kLink,    // a struct or list that is shown elsewhere, because it is shared or contains itself
  kBroken,  // its value says what is wrong
};

// A cursor, cheap to copy. Its texts belong to the tree.
struct Node {
  std::string_view name;       // may be empty for an item of a list, or where there is an id
  std::optional<uint32_t> id;  // the label of a GFF4 field
  std::string_view type;       // "uint32"; for a struct, its tag
  NodeKind kind = NodeKind::kValue;
  Role role = Role::kPlain;
  uint16_t depth = 0;
  uint32_t index = 0;   // among its siblings
  uint32_t repeat = 0;  // how many earlier siblings have its name or id
  uint32_t size = 0;    // number of children
  uint32_t line = 0;    // in a text file, from 1
  ByteRange record;     // where the field is declared or pointed from, if apart from its data
  ByteRange data;
  std::array<uint32_t, 4> handle{};  // the tree's own business
};

enum class Holding : uint8_t { kInPlace, kReference, kGeneric };

// What a writer needs to know of a node beyond its type and value.
struct Keeping {
  Holding holding = Holding::kInPlace;
  std::optional<uint32_t> layout;  // which of the file's kinds of struct, where its tag does not tell
  ByteView exact;                  // where its value as text would not give these bytes again
};

// The trees that other formats are built on.
enum class TreeKind : uint8_t { kOther, kGff4, kRecords };

class Tree {
 public:
  virtual ~Tree() = default;

  virtual TreeKind kind() const { return TreeKind::kOther; }
  virtual Node root() const = 0;
  // `index` is below parent.size. Past limits::kTreeDepth the child is broken.
  Node child(const Node& parent, uint32_t index) const;
  // Of the first child of a struct that has this id.
  virtual std::optional<uint32_t> index_of(const Node& parent, uint32_t id) const;
  Value value(const Node& node) const;
  // The same, but nothing for a talk string, whose text its children have too.
  Value own_value(const Node& node) const { return node.kind == NodeKind::kTalk ? Value() : value(node); }
  // A few words shown beside the value: the name of an enumeration's member, a struct's own name.
  virtual std::string note(const Node& /*node*/) const { return {}; }
  // What a link stands for, with its children. Other nodes come back as they are.
  virtual Node follow(const Node& node) const { return node; }
  virtual bool has_links() const { return false; }
  // Of the last of some nodes, of which the one before is its parent.
  virtual Keeping keeping(std::span<const Node> /*trail*/) const { return {}; }
  // Adds to an export of the whole tree what it takes to write the file again.
  virtual void write_header(Json& /*json*/) const {}
  // Walks give up after this many nodes.
  virtual uint64_t node_budget() const = 0;

 private:
  virtual Node read_child(const Node& parent, uint32_t index) const = 0;
  virtual Value read_value(const Node& node) const = 0;
};

// The nodes from where a walk began down to the current one.
using Trail = std::span<const Node>;

enum class Step : uint8_t { kEnter, kSkip, kStop };

// Visits `start` and what is below it in document order, without recursion and without following links. `leave` is
// called after the children of each node that was entered.
Status walk(const Tree& tree, const Node& start, const std::function<Step(Trail)>& enter,
            const std::function<void(Trail)>& leave = {});

// The same walk, which can be taken up again where `enter` has stopped it.
class Walk {
 public:
  Walk(const Tree& tree, const Node& start) : tree_(tree), trail_{start}, budget_(tree.node_budget()) {}
  Status go_on(const std::function<Step(Trail)>& enter, const std::function<void(Trail)>& leave);
  // For nodes that `enter` looks at on its own. False, and nothing is spent, if the budget lacks that many.
  bool spend(uint64_t nodes);
  bool has_ended() const { return length_ == 0; }

 private:
  void move_to(size_t depth, uint32_t index);

  const Tree& tree_;
  std::vector<Node> trail_;  // the first `length_` of them
  size_t length_ = 1;
  uint64_t budget_;
};

inline bool is_byte_list(const Node& node) { return node.kind == NodeKind::kList && node.type == "uint8[]"; }

// What people call a node: its name, else its id, else its index.
std::string label_of(const Node& node);

}  // namespace erfscope
