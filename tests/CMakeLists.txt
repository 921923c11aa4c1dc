file(GLOB builder_sources CONFIGURE_DEPENDS builders/*.cpp)
add_library(builders STATIC EXCLUDE_FROM_ALL ${builder_sources})
target_include_directories(builders PUBLIC .)
target_link_libraries(builders PUBLIC core)

add_library(fuzz_targets STATIC EXCLUDE_FROM_ALL fuzz/archives.cpp fuzz/documents.cpp fuzz/edits.cpp fuzz/exercise.cpp
            fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC builders)
if(ERFSCOPE_SANITIZE)
  program(fuzzer fuzz/main.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
program(unit_tests support/support.cpp ${test_sources})
target_link_libraries(unit_tests PRIVATE fuzz_targets gtest)
# Optimising the tests themselves would take longer than running them.
target_compile_options(unit_tests PRIVATE -O0 -Xclang -fno-pch-timestamp)
target_precompile_headers(unit_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h> <expected> <variant>)
