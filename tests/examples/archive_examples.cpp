#include "builders/archive_builder.h"
#include "builders/solid_builder.h"
#include "examples/examples.h"

namespace erfscope {
namespace {

constexpr std::string_view kFomod =
    "<config><installSteps><installStep><optionalFileGroups><group name='G' type='SelectExactlyOne'><plugins>"
    "<plugin name='A'><files><folder source='a' destination=''/></files></plugin>"
    "</plugins></group></optionalFileGroups></installStep></installSteps></config>";

}  // namespace

Files archive_examples() {
  using namespace archive;
  const Files files = {
      {"note.txt", to_bytes("To the marsh, to the marsh, to the marsh.")}, {"sword.uti", {1, 2, 3}}, {"empty.txt", {}}};
  const Files with_nameless = {files[0], {"#hidden.dds", to_bytes("DDS and more")}};
  const std::string password(kExamplePassword);
  return {{"v10.mod", erf_v1("MOD V1.0", files)},
          {"v11.erf", erf_v1("ERF V1.1", files)},
          {"classic.rim", rim(files)},
          {"v20.erf", erf_v20(files)},
          {"v21.erf", erf_v21(files)},
          {"v22.erf", erf_v22(files)},
          {"v22_deflate.erf", erf_v22(files, {.compression = 1})},
          {"v22_blowfish.erf", erf_v22(files, {7, 2, password})},
          {"v30.erf", erf_v30(with_nameless)},
          {"v30_blowfish.erf", erf_v30(with_nameless, {1, 2, password})},
          {"stored.zip", zip(files, Zip::kStored)},
          {"zip64.zip", zip(files, Zip::kZip64)},
          {"fomod.zip", zip({{"fomod/ModuleConfig.xml", to_bytes(kFomod)}, {"a/sword.uti", {1, 2, 3}}})},
          {"solid.7z", seven_zip(files)},
          {"four.rar", rar4(files)},
          {"five.rar", rar5(files)},
          {"nested.dazip", zip({{"Contents/data/a.erf", erf_v20({files[1]})}, files[0]})}};
}

}  // namespace erfscope
