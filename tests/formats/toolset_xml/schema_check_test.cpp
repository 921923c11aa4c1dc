#include "support/support.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string check(std::string_view name, std::string_view xml) {
  return messages_of(read_document(std::string(name), to_bytes(xml))->diagnostics);
}

// The content begins on line 2.
std::string check_node(std::string_view content) {
  return check("a.mmh.xml", cat(R"(<ModelHierarchy Name="a.mmh" ModelDataName="a.msh"><Node Name="GOB">)", "\n",
                                content, "</Node></ModelHierarchy>"));
}

// The content begins on line 3.
std::string clip_with(std::string_view content) {
  return cat(R"(<Animation Name="a" Length="2.0">)", "\n",
             R"(<AnimationNode ExportName="x" SourceType="KeyFrame" Source="Vector" Target="Vector" Elements="3">)",
             "\n", content, "</AnimationNode></Animation>");
}

std::string check_keys(std::string_view keys) {
  return check("a.ani.xml", clip_with(cat("<KeyFrame><![CDATA[", keys, "]]></KeyFrame>")));
}

TEST(ModelCheck, SuggestsTheNearMissOnceAndStillChecksItsContent) {
  EXPECT_EQ(check_node("<Translaton>1 2 3</Translaton>"),
            "error: line 2: <Node> has an unknown element \"Translaton\"; did you mean <Translation>?\n"
            "error: line 2: <Translation> has 3 numbers, but needs 4\n");
  EXPECT_EQ(check_node("<Node\n name=\"x\"/>"),
            "warning: line 3: <Node> has an unknown attribute \"name\"; did you mean Name?\n");
  EXPECT_EQ(check_node("<Banana/>"), "error: line 2: <Node> has an unknown element \"Banana\"\n");
  EXPECT_THAT(check("a.mmh.xml", "<ModelHeirarchy/>"), HasSubstr("did you mean <ModelHierarchy>?"));
}

TEST(ModelCheck, NamesWhatIsMissingOrMisplaced) {
  EXPECT_EQ(check_node(R"(<NodeUsePoint Name="u"><Translation>0 0 0 1</Translation></NodeUsePoint>)"),
            "error: line 2: <NodeUsePoint> is missing the attribute Type\nerror: line 2: <NodeUsePoint> is missing the "
            "element <Rotation>\n");
  EXPECT_THAT(check_node("<IndexData>0</IndexData>"),
              HasSubstr("error: line 2: <IndexData> does not belong inside <Node>"));
  EXPECT_THAT(check_node("<CollisionObject><Shape><IndexData/></Shape></CollisionObject>"),
              HasSubstr("missing one of <VertexData> and <IndexData>"));
  EXPECT_THAT(check("a.mmh.xml", R"(<ModelHierarchy Name="a" ModelDataName="a"/>)"),
              HasSubstr("is missing its top node"));
}

TEST(ModelCheck, NamesWrongValues) {
  EXPECT_EQ(check_node(R"(<Node Name="a" BoneIndex="1.5"/>)"),
            "error: line 2: BoneIndex of <Node> has \"1.5\", but needs a whole number\n");
  EXPECT_EQ(check_node("<Rotation>0 0 x 1</Rotation>"), "error: line 2: <Rotation> has \"x\", which is not a number\n");
  EXPECT_EQ(check_node("<Rotation>0 0 0,5 1</Rotation>"),
            "error: line 2: <Rotation> has a decimal comma in \"0,5\"; write \"0.5\"\n");
  EXPECT_THAT(check_node("<Rotation>0.0, 0.0, 0.0, 1.0</Rotation>"), HasSubstr("spaces separate numbers"));
  EXPECT_THAT(check_node(R"(<CollisionObject Static="maybe"/>)"), HasSubstr("has \"maybe\", but needs True or False"));
}

TEST(ModelCheck, CountsAnAgeMap) {
  const std::string findings = check_node(
      "<NodeEmitter>\n<AgeMap Count=\"3\">\n<AgeMapElement PercentLifeElapsed=\"0.5\"/>\n"
      "<AgeMapElement PercentLifeElapsed=\"0.2\"/></AgeMap></NodeEmitter>");
  EXPECT_THAT(findings, HasSubstr("error: line 3: Count of <AgeMap> is 3, but it has 2 elements"));
  EXPECT_THAT(findings, HasSubstr("line 5: PercentLifeElapsed 0.2 is out of order"));
}

TEST(ModelCheck, MakesNoMoreThanNotesOfHarmlessDepartures) {
  EXPECT_EQ(
      check_node(
          R"(<NodeSnaptoPoint Name="s"><Rotation>0 0 0 1.</Rotation><Translation>1e-005 0 .5 1</Translation></NodeSnaptoPoint><BoundingBox/>)"),
      "");
  EXPECT_EQ(check_node(R"(<NodeMesh Name="m" CutAway="True"/><Scale>2</Scale>)"),
            "note: line 2: CutAway of <NodeMesh> has \"True\" where the schema has 1\nnote: line 2: the schema does "
            "not list <Scale> inside <Node>\n");
  const std::string cloth = check_node(R"(<NodeCloth WindEnabled="true"/>)");
  EXPECT_THAT(cloth, HasSubstr("note: line 2: WindEnabled of <NodeCloth> is no longer used"));
  EXPECT_THAT(cloth, Not(HasSubstr("WindStrength")));
}

TEST(ModelCheck, LeavesOtherXmlAlone) { EXPECT_EQ(check("dump.mmh.xml", "<gff4/>"), ""); }

TEST(ClipCheck, GivesEachBadKeyItsLine) {
  EXPECT_EQ(check_keys("0 1 2 3\n\n2.00001 1 2 3\n"), "");
  EXPECT_EQ(check_keys("0 1 2 3\r\n1 1 2\r\n"),
            "error: line 4: a key of \"x\" has 3 numbers, but needs 4: the time and 3 values\n");
  EXPECT_EQ(check_keys("\n1 0 0 0\n0.5 0 0 0"),
            "error: line 5: a key of \"x\" has the time 0.5, which is out of order: it follows 1\n");
  EXPECT_EQ(check_keys("2.5 0 0 0"), "error: line 3: a key of \"x\" has the time 2.5, which is past the Length of 2\n");
  EXPECT_THAT(check_keys("0,5 0 0 0"), HasSubstr("line 3: a key of \"x\" has a decimal comma"));
}

TEST(ClipCheck, CountsLinesPastCommentsAndBlankLinesInAnyEncoding) {
  EXPECT_THAT(check("a.ani.xml", clip_with("<KeyFrame>\n\n<![CDATA[0 0 0 0\n1]]></KeyFrame>")), HasSubstr("line 6:"));
  EXPECT_THAT(check("a.ani.xml", clip_with("<KeyFrame><!-- a\nb -->0 0 0 0\n1</KeyFrame>")), HasSubstr("line 5:"));
  const DocumentPtr wide =
      read_document("a.ani.xml", encode_utf16("\uFEFF" + clip_with("<KeyFrame>\r\n<![CDATA[\r\n1]]></KeyFrame>")));
  const Diagnostic finding = wide->diagnostics.all().at(0);
  EXPECT_EQ(finding.line, 5);
  EXPECT_EQ(finding.path, "Animation/AnimationNode/KeyFrame");
}

}  // namespace
}  // namespace erfscope
