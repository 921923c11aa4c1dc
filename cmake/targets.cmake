# The kinds of target that the project has.

# A precompiled header serves only the level that it was made with, so there is one for each.
function(optimisation_level name)
  add_library(for_${name} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
  target_compile_options(for_${name} PUBLIC ${ARGN} -Xclang -fno-pch-timestamp)
  target_precompile_headers(for_${name} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/standard_headers.h")
endfunction()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
optimisation_level(speed -O2)
optimisation_level(both -Os)
optimisation_level(size -Oz)
optimisation_level(compiling -O0)
optimisation_level(fuzzing -O1 -fsanitize=fuzzer-no-link)

# `for` is "speed", "size", "both" or "compiling".
function(optimise target for)
  if(ERFSCOPE_FLAVOUR STREQUAL "quick")
    set(for compiling)
  elseif(ERFSCOPE_FLAVOUR STREQUAL "sanitized" AND NOT for STREQUAL "compiling")
    set(for fuzzing)
  endif()
  get_target_property(options for_${for} INTERFACE_COMPILE_OPTIONS)
  target_compile_options(${target} PRIVATE ${options})
  target_precompile_headers(${target} REUSE_FROM for_${for})
endfunction()

# Most of a file's compile time goes into the headers that its neighbours include too, so each folder is one unit.
# Names in anonymous namespaces therefore have to differ within a folder.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    get_filename_component(path "${source}" ABSOLUTE)
    get_filename_component(folder "${path}" DIRECTORY)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
    string(REPLACE "/" "_" group "${folder}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# Lets a target, and those that link to it, include a folder as "name/file.h". Its sibling folders stay out of sight.
function(publish_headers target folder)
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  get_filename_component(name "${folder}" NAME)
  file(MAKE_DIRECTORY "${root}")
  file(CREATE_LINK "${folder}" "${root}/${name}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "${root}")
endfunction()

# A program for this build's platform. As WebAssembly it runs under Node.js.
function(program name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  if(EMSCRIPTEN)
    set_target_properties(${name} PROPERTIES SUFFIX ".cjs")
    target_link_options(${name} PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
  endif()
endfunction()
