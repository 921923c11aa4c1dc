#include "api/boundary.h"

#include "builders/gff3_builder.h"
#include "support/archives.h"

namespace erfscope {
namespace {

using testing::HasSubstr;

class Boundary : public testing::Test {
 protected:
  void SetUp() override {
    const Bytes item = gff3::build("UTI", {{"Cost", gff3::i32(80)}});
    session.workspace.add_file(0, "mod.erf", memory_source(archive::erf_v20({{"a.uti", item}})), Treatment::kByContent);
    session.workspace.index_some();
  }

  std::string ask(std::string_view query, std::string_view argument = "null") {
    return api::ask(session, query, argument).json;
  }

  Session session;
};

TEST_F(Boundary, AnswersInCamelCaseAndLeavesOutWhatIsAbsent) {
  EXPECT_EQ(ask("listRows", R"({"scope": "0", "start": 0, "count": 9})"),
            R"({"value":{"count":1,"unfiltered":1,"rows":[{"address":"0/0","name":"a.uti","location":"mod.erf",)"
            R"("size":96,"type":"Item","icon":"file","offset":104,"storedSize":96}]}})");
  EXPECT_EQ(ask("checkEntryName", R"({"address": "0/0", "text": "free.uti"})"), R"({"value":null})");
}

TEST_F(Boundary, BytesTravelBesideTheAnswer) {
  const api::Reply reply = api::ask(session, "readBytes", R"({"address": "0/0", "offset": 4, "count": 4})");
  EXPECT_EQ(reply.json, R"({"value":{"bytes":null}})");
  EXPECT_EQ(as_text(reply.binary->owned), "V3.2");
}

TEST_F(Boundary, AWrongRequestIsRefusedByTheMembersName) {
  EXPECT_THAT(ask("treeRows", R"({"address": "0/0", "start": -1, "count": 1})"),
              HasSubstr("start: it has to be a whole number from 0 to 4294967295"));
  EXPECT_THAT(ask("convert", R"({"address": "0/0", "to": "bmp"})"), HasSubstr("to: it has to be one of csv, png"));
  EXPECT_THAT(ask("describe", R"({"address": "7"})"), HasSubstr(R"({"failure":{"kind":"not-found")"));
  EXPECT_THAT(ask("describe", std::string(100, '[')), HasSubstr("the request: line 1 is not JSON"));
  EXPECT_THAT(ask("describeAll"), HasSubstr("there is no such query"));
}

TEST_F(Boundary, ARemovedEntryCanOnlyBeReverted) {
  EXPECT_EQ(ask("removeSelection", R"({"scope": "0"})"), R"({"value":null})");
  EXPECT_THAT(ask("describe", R"({"address": "0/0"})"), HasSubstr("mod.erf/a.uti has been removed from its archive"));
  EXPECT_THAT(ask("pending"), HasSubstr(R"("originalName":"a.uti","isAdded":false,"isRemoved":true)"));
  ask("change", R"({"orders": [{"op": "revert", "address": "0/0"}]})");
  EXPECT_THAT(ask("field", R"({"address": "0/0", "path": "Cost"})"), HasSubstr(R"("value":"80")"));
}

TEST_F(Boundary, TellsItsTypes) {
  const std::string module = api::typescript_module();
  EXPECT_THAT(module, HasSubstr("export type RowsOfTarget = Span & {\n  address: string;\n};"));
  EXPECT_THAT(module, HasSubstr("export type Severity = \"note\" | \"warning\" | \"error\";"));
  EXPECT_THAT(module, HasSubstr("  checkEntryName(argument: TextInTarget): string | undefined;"));
  EXPECT_THAT(module, HasSubstr("  undo: true,"));
}

}  // namespace
}  // namespace erfscope
