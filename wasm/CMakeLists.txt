set(ERFSCOPE_LINK_LEVEL "-O1" CACHE STRING "-O1 links in a second, for development")

function(module name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE bindings api embind)
  set_target_properties(${name} PROPERTIES SUFFIX ".mjs")
  optimise(${name} size)
  # The host compiles the module and reads the files, so the glue needs no loader, file system or eval.
  target_link_options(${name} PRIVATE
    ${ERFSCOPE_LINK_LEVEL} --no-entry --emit-tsd=${name}.d.mts
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 -sASSERTIONS=0 -sABORTING_MALLOC=0)
endfunction()

file(GLOB viewing CONFIGURE_DEPENDS bindings/*.cpp)
file(GLOB jobs CONFIGURE_DEPENDS bindings/jobs/*.cpp)
add_library(bindings OBJECT ${viewing})
target_link_libraries(bindings PRIVATE api)
optimise(bindings size)

# The page starts with the viewer, which lacks the bulk jobs. Those run in other workers, which load the whole.
module(viewer)
module(erfscope ${jobs})

