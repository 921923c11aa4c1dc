// The one fuzzer program. Beside libFuzzer's own options it takes --target=NAME, and --seeds=FOLDER to write the
// target's examples there first. Without a target, it prints their names.
#include <fstream>
#include <iostream>

#include "base/strings.h"
#include "fuzz/targets.h"

namespace {

const erfscope::fuzz::Target* target = nullptr;

std::string_view option(std::span<char*> arguments, std::string_view prefix) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(prefix)) return argument.substr(prefix.size());
  }
  return {};
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
  using namespace erfscope;
  const std::span arguments(*values, *count);
  const std::string_view name = option(arguments, "--target=");
  target = fuzz::find_target(name);
  if (target == nullptr) {
    for (const fuzz::Target& one : fuzz::targets()) std::cout << one.name << '\n';
    std::exit(name.empty() ? 0 : 2);
  }
  const std::string_view folder = option(arguments, "--seeds=");
  const Files seeds = folder.empty() ? Files() : target->seeds();
  for (size_t index = 0; index < seeds.size(); ++index) {
    std::ofstream(cat(folder, "/seed-", index), std::ios::binary) << as_text(fuzz::to_input(seeds[index]));
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  target->run(erfscope::fuzz::from_input({data, size}));
  return 0;
}
