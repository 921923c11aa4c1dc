file(GLOB sample_sources CONFIGURE_DEPENDS *.cpp)
program(make_sample ${sample_sources})
target_link_libraries(make_sample PRIVATE builders)
target_compile_options(make_sample PRIVATE -O1)
