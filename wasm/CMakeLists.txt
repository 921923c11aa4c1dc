# The one module: for the page, its workers and Node.js.
add_executable(erfscope bindings.cpp allocation.cpp)
target_link_libraries(erfscope PRIVATE api embind)
optimise(erfscope size)
set_target_properties(erfscope PROPERTIES SUFFIX ".mjs")
# Binaryen's first level takes 4 s. Its higher ones take longer than all else in a rebuild, and gain one per cent.
# The host compiles the module and reads the files, so the glue needs no loader, file system or eval.
target_link_options(erfscope PRIVATE
  -O1 -sBINARYEN_EXTRA_PASSES=-O1,--merge-similar-functions --no-entry --emit-tsd=erfscope.d.mts
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 -sASSERTIONS=0 -sABORTING_MALLOC=0)
