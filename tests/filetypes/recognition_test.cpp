#include "filetypes/signatures.h"
#include "support/archives.h"

namespace erfscope {
namespace {

TEST(Recognition, AReadmeThatBeginsLikeAFormatIsText) {
  for (const char* start :
       {"Mod V3.2", "MOD V1.0", "ERF V1.1", "ERF V2.1", "RIM V1.0", "GFF V4.0", "TLK V3.0", "NCS V1.0",
        "2DA V2.0 files", "2DA V2.b", "DDS textures", "RIFF", "GIF8", "Gamebryo File Format"}) {
    for (const char* rest : {"", " by someone\r\n\r\nUnpack it into your override folder.\r\n"}) {
      const Bytes readme = to_bytes(cat(start, rest));
      EXPECT_FALSE(detect_archive(readme)) << start;
      const DocumentPtr document = read_document("readme.txt", readme);
      EXPECT_EQ(document->format, "Text") << start;
      EXPECT_EQ(messages_of(document->diagnostics), "") << start;
    }
  }
}

TEST(FileTypes, NoExtensionHasTwoRows) {
  for (const FileType& type : file_types()) {
    for (const std::string_view extension : type.extensions)
      EXPECT_EQ(&file_type_of(cat("a.", extension)), &type) << extension;
    EXPECT_LE(type.icon, Icon::kSound) << type.title;
    EXPECT_LE(type.first_view, View::kCard) << type.title;
    EXPECT_LE(type.storage, Storage::kNcs) << type.title;
  }
}

}  // namespace
}  // namespace erfscope
