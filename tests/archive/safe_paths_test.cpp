#include "archive/safe_paths.h"

#include "support/support.h"

namespace erfscope {
namespace {

TEST(SafePaths, NoNameLeavesTheFolder) {
  EXPECT_EQ(SafePaths().claim("../../evil.txt"), "__/__/evil.txt");
  EXPECT_EQ(SafePaths().claim("..\\evil.txt"), "__/evil.txt");
  EXPECT_EQ(SafePaths().claim("/etc/./passwd"), "etc/passwd");
  EXPECT_EQ(SafePaths().claim("C:\\boot.ini"), "C_/boot.ini");
  EXPECT_EQ(SafePaths().claim(".."), "__");
  EXPECT_EQ(SafePaths().claim("a/"), "a/_");
}

TEST(SafePaths, AvoidsWhatWindowsReserves) {
  EXPECT_EQ(SafePaths().claim("CON"), "_CON");
  EXPECT_EQ(SafePaths().claim("aux/com1.tar.gz"), "_aux/_com1.tar.gz");
  EXPECT_EQ(SafePaths().claim("a:b?.txt. "), "a_b_.txt__");
  EXPECT_EQ(SafePaths().claim("bell\a\xE2\x80\xAEtxt.exe"), "bell__txt.exe");
  EXPECT_EQ(SafePaths().claim("console.txt"), "console.txt");
}

TEST(SafePaths, NamesThatWouldCollideGetNumbers) {
  SafePaths paths;
  EXPECT_EQ(paths.claim("Épée.uti"), "Épée.uti");
  EXPECT_EQ(paths.claim("éPÉE.UTI"), "éPÉE (2).UTI");
  EXPECT_EQ(paths.claim("Épée (2).uti"), "Épée (2) (2).uti");
  EXPECT_EQ(paths.claim("Épée.uti"), "Épée (3).uti");
}

TEST(SafePaths, AFolderKeepsOneSpellingAndStepsAsideForAFile) {
  SafePaths paths;
  EXPECT_EQ(paths.claim("Art/a"), "Art/a");
  EXPECT_EQ(paths.claim("ART/b"), "Art/b");
  EXPECT_EQ(paths.claim("art"), "art (2)");
  EXPECT_EQ(paths.claim("file"), "file");
  EXPECT_EQ(paths.claim("file/a"), "file (2)/a");
  EXPECT_EQ(paths.claim("file/b"), "file (2)/b");
}

}  // namespace
}  // namespace erfscope
