// Which rows of a tree are open, as one numbered list that a page can scroll through.
#pragma once

#include <memory>
#include <vector>

#include "shapes/matcher.h"
#include "shapes/tree/tree.h"

namespace erfscope {

// The child indices that lead from the root to a node.
using Route = std::vector<uint32_t>;
Route route_of(Trail trail);

class TreeView {
 public:
  // The root is open, and has no row.
  explicit TreeView(const Tree& tree);
  // For the same file after an edit: what was open stays open.
  void replace_tree(const Tree& tree);

  uint32_t row_count() const { return root_.rows; }
  struct Row {
    std::vector<Node> trail;
    bool is_open = false;
  };
  Row row(uint32_t index) const;

  void set_open(uint32_t row, bool open);
  // Opens everything below a row, or below the root. Lists of bytes stay closed.
  Status open_all(std::optional<uint32_t> row);
  void close_all();
  // Opens what lies above a node and gives its row. A route through a link ends at the link.
  uint32_t reveal(const Route& route);
  struct Rows {
    uint32_t first = 0;
    uint32_t count = 0;
  };
  // Opens a node, and gives the rows below it.
  Rows open_below(const Route& route);

 private:
  // An open node. Closed ones take no memory.
  struct Branch {
    uint32_t index = 0;
    uint32_t size = 0;
    uint32_t rows = 0;         // visible below it
    std::vector<Branch> open;  // by index
  };

  static Branch& open_child(Branch& branch, const Node& child);
  static uint32_t recount(Branch& branch);
  void refit(Branch& branch, const Node& node) const;
  std::vector<Branch*> open_along(Trail trail);

  const Tree* tree_;
  Branch root_;
};

// The matches of a search among names and values, open or not, in document order.
Result<std::vector<Route>> find_in_tree(const Tree& tree, const Matcher& matcher, size_t most,
                                        const std::function<std::string(Trail, const Value&)>& extra_text);

// The innermost node that owns a byte.
std::optional<Route> locate_byte(const Tree& tree, uint32_t offset);
// The node that a link stands for.
std::optional<Route> locate_target(const Tree& tree, const Node& link);

}  // namespace erfscope
