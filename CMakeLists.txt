cmake_minimum_required(VERSION 3.22)
project(erfscope C CXX)

option(ERFSCOPE_SANITIZE "Build with ASan, UBSan and libFuzzer's coverage" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER "${CCACHE}")
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Werror)
if(EMSCRIPTEN)
  add_compile_options(-Oz -msimd128 -fno-exceptions -DNDEBUG)
  add_link_options(-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -Wno-version-check)
elseif(ERFSCOPE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
  add_link_options(${sanitizers})
else()
  add_compile_options(-O3 -DNDEBUG)
endif()

include(cmake/libraries.cmake)
include(cmake/embed.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(core STATIC ${sources})
target_include_directories(core PUBLIC src)
target_link_libraries(core PUBLIC openssl libdeflate zlib pugixml)
file(GLOB tables CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/data" data/*.tsv data/*.txt)
embed_text(core ${tables})
if(ERFSCOPE_SANITIZE)
  target_compile_options(core PRIVATE -fsanitize=fuzzer-no-link)
endif()

if(EMSCRIPTEN)
  # The download is built for size, apart from the loops that touch every byte or field.
  file(GLOB hot CONFIGURE_DEPENDS src/codec/*.cpp src/base/json.cpp src/base/reader.cpp src/shapes/tree.cpp src/shapes/tree_export.cpp
       src/formats/gff/gff4_tree.cpp src/formats/texture/pixels.cpp src/workspace/byte_filter.cpp)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O2)
  add_subdirectory(wasm)
endif()

# A program for this build's platform. As WebAssembly it runs under Node.js.
function(program name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  if(EMSCRIPTEN)
    set_target_properties(${name} PROPERTIES SUFFIX ".cjs")
    target_link_options(${name} PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
  endif()
endfunction()

add_subdirectory(tests)
add_subdirectory(sample)
add_subdirectory(bench)
