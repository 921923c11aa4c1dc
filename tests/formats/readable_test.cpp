#include "formats/readable.h"

#include "examples/examples.h"
#include "support/support.h"

namespace erfscope {
namespace {

TEST(Readable, EveryResourceExampleIsSoundAndHasMoreToShowThanFields) {
  FakeLookup lookup;
  for (const NamedFile& example : resource_examples()) {
    const DocumentPtr file = lookup.add(example.name, example.bytes);
    EXPECT_EQ(messages_of(file->diagnostics), "") << example.name;
    EXPECT_TRUE(file->table || file->image || has_plain_text(*file)) << example.name;
    EXPECT_EQ(to_plain_text(*file, lookup).has_value(), has_plain_text(*file)) << example.name;
  }
}

}  // namespace
}  // namespace erfscope
