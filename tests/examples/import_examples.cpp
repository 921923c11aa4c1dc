#include "builders/table_builder.h"
#include "examples/examples.h"

namespace erfscope {

Files import_examples() {
  return {
      {"book.xls", tables::small_workbook()},
      {"sheet.csv",
       to_bytes("Title\r\nID;Text;Cost;Why\r\nint;string;float;comment\r\n1;\"a \"\"b\"\"\";2,5;x\r\n2;****;0\r\n")},
      {"parts.txt",
       to_bytes("=xl/_rels/workbook.xml.rels\n<R><R Id='a' Type='x/worksheet' Target='s'/></R>\n=xl/workbook.xml\n"
                "<w><sheets><sheet name='a' r:id='a'/></sheets></w>\n=xl/s\n<w><sheetData><row r='1'>"
                "<c r='A1' t='str'><v>ID</v></c></row><row><c><v>1</v></c></row></sheetData></w>")},
      {"patch.json",
       to_bytes(
           R"([{"op":"add","path":"L/-","value":{"type":"node","fields":[{"id":2,"name":"B","type":"string","value":"x"}]}},)"
           R"({"op":"copy","from":"L/0","path":"L/1"},{"op":"move","from":"L/2","path":"L/0"},{"op":"remove","path":"L/1"}])")},
      {"tree.json",
       to_bytes(
           R"({"format":"GFF V4.1","header":{"templates":[{"tag":"root","size":8,"fields":[{"id":1,"word":"0x2000FFFF","position":0}]}]},)"
           R"("root":{"name":"A","type":"root","offset":1,"fields":[{"id":1,"type":"talkstring[]","items":[{"fields":[{"name":"id","value":1}]}]},)"
           R"({"id":2,"type":"root","link":1},{"id":3,"type":"vector3","value":[1,2,3]}]}})")}};
}

}  // namespace erfscope
