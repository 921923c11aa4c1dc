file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(erfscope ${bindings})
target_link_libraries(erfscope PRIVATE core embind)
set_target_properties(erfscope PROPERTIES SUFFIX ".mjs")

set(ERFSCOPE_LINK_LEVEL "-Oz" CACHE STRING "-O1 links in a second, for development")
# The host compiles the module and reads the files, so the glue needs no loader, file system or eval.
target_link_options(erfscope PRIVATE
  ${ERFSCOPE_LINK_LEVEL} --no-entry --emit-tsd=erfscope.d.mts
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 -sASSERTIONS=0 -sABORTING_MALLOC=0)
