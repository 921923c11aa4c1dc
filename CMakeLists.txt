cmake_minimum_required(VERSION 3.22)
project(erfscope C CXX)

set(ERFSCOPE_FLAVOUR "" CACHE STRING "wasm, sanitized (ASan, UBSan, libFuzzer), quick (no optimising) or bench")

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

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Werror -fdiagnostics-absolute-paths)
if(EMSCRIPTEN)
  # Without type information and with libc++'s newer std::function, each lambda costs the download much less.
  # The module never exits, so its statics need no destructors.
  add_compile_options(-msimd128 -fno-exceptions -fno-rtti -fno-c++-static-destructors -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0
                      -D_LIBCPP_ABI_OPTIMIZED_FUNCTION -DNDEBUG)
  # Each growth of the memory can set off the host's garbage collector, and pages that stay unused cost nothing.
  add_link_options(-fno-rtti -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=1 -sMAXIMUM_MEMORY=4GB
                   -sSTACK_SIZE=1MB -Wno-version-check)
elseif(ERFSCOPE_FLAVOUR STREQUAL "sanitized")
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
  add_link_options(${sanitizers})
elseif(ERFSCOPE_FLAVOUR STREQUAL "quick")
  add_compile_options(-D_GLIBCXX_ASSERTIONS)
else()
  add_compile_options(-DNDEBUG)
endif()

include(cmake/targets.cmake)
include(cmake/libraries.cmake)
include(cmake/embed.cmake)

add_subdirectory(src)
add_subdirectory(builders)
add_subdirectory(sample)
add_subdirectory(tests)
add_subdirectory(bench)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()
