# Each folder is a target that sees the headers of the layers it USES and no others, so a wrong include does not compile.
function(layer name)
  cmake_parse_arguments(arg "" "FOR;KIND" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} ${arg_KIND} EXCLUDE_FROM_ALL ${sources})
  publish_headers(${name} "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE embedded ${arg_LIBRARIES})
  compile_by_folder(${name})
  optimise(${name} ${arg_FOR})
endfunction()

layer(base      FOR speed)
layer(text      FOR speed USES base LIBRARIES iconv utf8proc double_conversion rapidjson)
layer(filetypes FOR both  USES text)
layer(codec     FOR speed USES base LIBRARIES openssl libdeflate zlib)
layer(archive   FOR both  USES codec filetypes LIBRARIES libarchive)
layer(shapes    FOR both  USES codec text glm)
layer(formats   FOR size  USES shapes filetypes LIBRARIES pugixml expat stb)
layer(edit      FOR size  USES archive formats)
layer(workspace FOR both  USES edit)
layer(game      FOR size  USES workspace)
layer(jobs      FOR size  USES game)
layer(mods      FOR size  USES jobs)
# Nothing refers to a query, so a static library would leave them all out.
layer(api       FOR size  USES mods KIND OBJECT)

# These see every byte or entry of an install, or every field of a save.
if(EMSCRIPTEN)
  set_source_files_properties(jobs/byte_filter.cpp jobs/batches.cpp jobs/job.cpp formats/gff/gff4_tree.cpp formats/gff/gff4_file.cpp
                              formats/gff/gff.cpp formats/gff/gff4_rows.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # Inlined, the parser is one function that takes the host longer to optimise than all requests take to read.
  set_source_files_properties(text/json_value.cpp PROPERTIES COMPILE_OPTIONS -Oz SKIP_PRECOMPILE_HEADERS ON)
endif()
