#include "shapes/dialogue/dialogue.h"

#include <span>

namespace erfscope {
namespace {

using Branch = Dialogue::Branch;
using Row = Dialogue::Row;

class Layout {
 public:
  explicit Layout(const Dialogue& dialogue) : lines_(dialogue.lines), places_(lines_.size()) {
    claim(dialogue.starts);
    add_rows(dialogue.starts, {});
    for (uint32_t line = 0; line < lines_.size(); ++line) {
      if (places_[line].is_claimed) continue;
      const auto row = static_cast<uint32_t>(rows_.size());
      places_[line] = {true, nullptr, row};
      rows_.push_back({line});
      claim(lines_[line].branches);
      add_rows(lines_[line].branches, row);
    }
    for (Row& row : rows_) {
      if (places_[row.line].owner != row.branch) row.link_to = places_[row.line].row;
    }
  }

  std::vector<Row> take() { return std::move(rows_); }

 private:
  struct Place {
    bool is_claimed = false;
    const Branch* owner = nullptr;
    uint32_t row = 0;
  };

  // Breadth first, so that a hub belongs to the branch that comes nearest to the start.
  void claim(const std::vector<Branch>& roots) {
    std::vector<uint32_t> queue;
    const auto visit = [&](const std::vector<Branch>& branches) {
      for (const Branch& branch : branches) {
        if (places_[branch.line].is_claimed) continue;
        places_[branch.line] = {true, &branch};
        queue.push_back(branch.line);
      }
    };
    visit(roots);
    for (size_t next = 0; next != queue.size();) visit(lines_[queue[next++]].branches);
  }

  void add_rows(std::span<const Branch> roots, std::optional<uint32_t> parent) {
    struct Open {
      std::span<const Branch> rest;
      std::optional<uint32_t> parent;
    };
    for (std::vector<Open> trail = {{roots, parent}}; !trail.empty();) {
      const auto row = static_cast<uint32_t>(rows_.size());
      Open& open = trail.back();
      if (open.rest.empty()) {
        if (open.parent) rows_[*open.parent].end = row;
        trail.pop_back();
        continue;
      }
      const Branch& branch = open.rest.front();
      open.rest = open.rest.subspan(1);
      rows_.push_back({branch.line, &branch, open.parent ? rows_[*open.parent].depth + 1 : 0, row + 1, open.parent});
      if (places_[branch.line].owner != &branch) continue;
      places_[branch.line].row = row;
      trail.push_back({lines_[branch.line].branches, row});
    }
  }

  const std::vector<Dialogue::Line>& lines_;
  std::vector<Place> places_;
  std::vector<Row> rows_;
};

}  // namespace

std::vector<Row> Dialogue::lay_out() const { return Layout(*this).take(); }

}  // namespace erfscope
