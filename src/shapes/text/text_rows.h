// A text as rows for the screen, in colour. A row is a line, or a piece of one that is too long to draw.
#pragma once

#include <optional>

#include "shapes/text/text_colors.h"

namespace erfscope {

class TextRows {
 public:
  static constexpr uint32_t kLongestRow = 2000;  // in bytes

  struct Span {
    TextColor color;
    std::string_view text;
  };

  // `text` has to outlive the rows.
  explicit TextRows(const Text& text);

  uint32_t size() const { return static_cast<uint32_t>(rows_.size()); }
  // In characters, with a tab as four.
  uint32_t widest() const { return widest_; }
  // From 1. Nothing for a row that continues a line.
  std::optional<uint32_t> line(uint32_t row) const;
  uint32_t row_of_line(uint32_t line) const;
  std::vector<Span> spans(uint32_t row) const;
  // The rows that hold `wanted`, without regard to letter case.
  std::vector<uint32_t> find(std::string_view wanted) const;

 private:
  struct Row {
    uint32_t start;
    uint32_t size;
    uint32_t line;
  };

  std::string_view content_;
  std::vector<TextColor> colors_;
  std::vector<Row> rows_;
  uint32_t widest_ = 0;
};

}  // namespace erfscope
