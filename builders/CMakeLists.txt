# Makes files of every format from short descriptions, for the sample, the benchmarks and the tests.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(builders STATIC EXCLUDE_FROM_ALL ${sources})
publish_headers(builders "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(builders PUBLIC archive formats openssl zlib libdeflate)
compile_by_folder(builders)
optimise(builders compiling)
