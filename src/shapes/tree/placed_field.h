// A Field that knows its path, for views whose items link into the tree.
#pragma once

#include "shapes/tree/field.h"

namespace erfscope {

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the same steps, which also keep the path
class PlacedField : public Field {
 public:
  PlacedField() = default;
  explicit PlacedField(const Tree& tree) : Field(tree) {}

  // Empty for the root, and for what is absent.
  const std::string& path() const { return path_; }

  PlacedField operator[](uint32_t id) const { return below(Field::operator[](id)); }
  PlacedField operator[](std::string_view name) const { return below(Field::operator[](name)); }
  PlacedField at(uint32_t index) const { return below(Field::at(index)); }

  struct Iterator {
    const PlacedField* parent;
    uint32_t index;
    PlacedField operator*() const { return parent->at(index); }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

 private:
  PlacedField below(const Field& child) const;

  std::string path_;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

}  // namespace erfscope
