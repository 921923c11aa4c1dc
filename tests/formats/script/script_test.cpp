#include "builders/story_builder.h"
#include "support/support.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

DocumentPtr compile(const std::vector<std::string>& pieces) {
  return read_document("a.ncs", story::compiled_script(pieces));
}

// Without the line of explanation at its top.
std::string listing_of(const DocumentPtr& file) {
  return file->text->content.substr(file->text->content.find('\n') + 1);
}

std::vector<std::string> references_of(const DocumentPtr& file) {
  std::vector<std::string> names;
  for (const Reference& reference : file->references) names.push_back(reference.name);
  return names;
}

TEST(CompiledScript, LabelsWhatJumpsAndCallsLeadTo) {
  const DocumentPtr file = compile({"1E00 00000008 2000 0500 0123 02 1F00 FFFFFFFB 1D00 00000006 2000"});
  EXPECT_EQ(listing_of(file), R"(  0000000D  JSR sub_00000015
  00000013  RETN

sub_00000015:
  00000015  ACTION 291 2
  0000001A  JZ sub_00000015
  00000020  JMP loc_00000026
loc_00000026:
  00000026  RETN
)");
  EXPECT_EQ(fact_of(file->facts, "instructions"), "6");
}

TEST(CompiledScript, ReadsEveryKindOfOperand) {
  const std::map<std::string, std::string> expected = {{"0403 FFFFFFFE", "CONSTI -2"},
                                                       {"0404 3DCCCCCD", "CONSTF 0.1"},
                                                       {"0406 7F000000", "CONSTO 2130706432"},
                                                       {"0B24 000C", "EQUALTT 12"},
                                                       {"0C23", "NEQUALSS"},
                                                       {"2101 000C FFFC 0004", "DESTRUCT 12 -4 4"},
                                                       {"2C10 00000008 00000004", "STORESTATE 8 4"},
                                                       {"0242", "RSADDS[]"},
                                                       {"0213", "RSADDE3"},
                                                       {"163B", "MULVF"},
                                                       {"2403 FFFFFFFC", "INCISP -4"},
                                                       {"2701 FFFFFFF8 0004", "CPTOPBP -8 4"},
                                                       {"3001 FFFFFFF8 0004", "WRITEARRAY -8 4"},
                                                       {"3201 FFFFFFF8 0004", "READARRAY -8 4"},
                                                       {"3701 FFFFFFF8 0004", "GETREF -8 4"},
                                                       {"3901 FFFFFFF8 0004", "GETREFARRAY -8 4"},
                                                       {"2E00", "WAITFOR"},
                                                       {"2F00", "WAITUNTIL"},
                                                       {"3400", "STORE_FULL_STATE"},
                                                       {"3500", "ABORTSCRIPT"},
                                                       {"3600", "STOREWAITUNTILTIMER"}};
  for (const auto& [code, text] : expected) EXPECT_EQ(listing_of(compile({code})), cat("  0000000D  ", text, "\n"));
}

TEST(CompiledScript, KeepsAStringOnItsLineAndReportsResources) {
  const DocumentPtr file = compile({"0405", "\"a \"b\"\n\x1B\xE9", "0460", "\"bone.uti"});
  EXPECT_THAT(listing_of(file), HasSubstr(R"(CONSTS "a \"b\"\n\x1Bé")"));
  EXPECT_THAT(references_of(file), ElementsAre("bone.uti"));
}

TEST(CompiledScript, StopsAtAnUnknownOpcodeAndShowsTheRestAsBytes) {
  const DocumentPtr file = compile({"2000 3800 0102"});
  EXPECT_THAT(listing_of(file),
              testing::AllOf(HasSubstr("0000000D  RETN"), HasSubstr("0000000F  BYTES 38 00 01 02\n")));
  EXPECT_THAT(messages_of(file->diagnostics), testing::StartsWith("warning: unknown opcode 0x38"));
}

TEST(CompiledScript, ReportsAStrayJumpAndACutInstruction) {
  EXPECT_THAT(messages_of(compile({"1D00 00000001"})->diagnostics),
              HasSubstr("the jump at 0xD leads to no instruction"));
  EXPECT_THAT(messages_of(compile({"1D00 80000000"})->diagnostics), HasSubstr("leads to no instruction"));
  EXPECT_THAT(messages_of(compile({"0405 00FF 41"})->diagnostics), HasSubstr("error: 255 bytes"));
}

TEST(ScriptSource, RefersToIncludesAndResourcesButNotToWhatIsCommentedOut) {
  const std::string source =
      "#include \"utility_h\"\r\n#include \"plt_quest\"\r\n// #include \"old_h\"\r\nresource r = R\"bone.uti\"; string "
      "s = \"tag\";";
  for (const Bytes& bytes : {to_bytes(source), encode_utf16("\uFEFF" + source)}) {
    const DocumentPtr file = read_document("A.NSS", bytes);
    EXPECT_EQ(file->text->content, source);
    EXPECT_THAT(references_of(file), ElementsAre("utility_h.nss", "quest.plo", "bone.uti"));
  }
}

// "OFFSET MNEMONIC OPERANDS" for each instruction of our listing, with jumps as bare offsets.
std::vector<std::string> instructions_in(std::string_view listing) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(listing)) {
    if (!line.starts_with("  ")) continue;
    std::string& text = lines.emplace_back(cat(line.substr(2, 9), line.substr(12)));
    if (text[9] == 'J') text.erase(text.size() - 12, 4);
  }
  return lines;
}

// The same from a line of the readings, which name engine functions and jump targets, but also give their bytes.
std::string as_ours(std::string_view line) {
  const std::vector<std::string_view> stored = split_words(line.substr(0, 38));
  const auto number = [&stored](size_t index) { return std::stoll(std::string(stored[index]), nullptr, 16); };
  std::string text(line.substr(38));
  if (text.starts_with("ACTION")) text = cat("ACTION ", number(3), " ", number(4));
  if (text.starts_with('J'))
    text = cat(split_words(text)[0], " ", hex_digits(static_cast<uint32_t>(number(0) + number(3)), 8));
  if (text.starts_with("EQ") || text.starts_with("NEQ")) text.insert(text.find('Q') + 1, "UAL");
  return cat(stored[0], " ", text);
}

TEST(CompiledScript, RealOnesAgreeWithAnotherReader) {
  SKIP_WITHOUT_SAMPLES();
  uint32_t compared = 0;
  for (const std::string& reading : samples_in("readings")) {
    if (!reading.ends_with(".ncs.txt")) continue;
    const Bytes listing = read_sample(reading);
    std::vector<std::string> expected;
    for (const std::string_view line : split_lines(as_text(listing))) {
      if (line.starts_with("  0")) expected.push_back(as_ours(line));
    }
    const DocumentPtr file = read_document("a.ncs", read_sample(reading.substr(9, reading.size() - 13)));
    EXPECT_EQ(messages_of(file->diagnostics), "");
    EXPECT_EQ(instructions_in(file->text->content), expected) << reading;
    ++compared;
  }
  EXPECT_EQ(compared, 4);
}

}  // namespace
}  // namespace erfscope
