// What the fuzzers and the property tests run. A target takes any input, and aborts if the library breaks a promise.
#pragma once

#include <span>
#include <string_view>

#include "examples/examples.h"

namespace erfscope::fuzz {

struct Target {
  std::string_view name;
  std::string_view extensions;  // of the examples that it starts from
  void (*run)(const NamedFile& input);
  // For a target that takes an order in place of a file's name: those to start from, with commas between.
  std::string_view orders;
  bool is_slow = !orders.empty();

  Files seeds() const;
};

std::span<const Target> targets();
const Target* find_target(std::string_view name);

// A fuzzer's input is one run of bytes: the name, a NUL, and the content.
Bytes to_input(const NamedFile& file);
NamedFile from_input(ByteView input);

}  // namespace erfscope::fuzz
