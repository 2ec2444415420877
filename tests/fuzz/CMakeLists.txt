add_library(fuzz_support OBJECT odd_table.cpp promises.cpp)
target_link_libraries(fuzz_support PUBLIC test_support)

# Builds a fuzzer, and adds a short seeded run of it to the tests.
function(add_fuzzer name n_runs)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE ${library_objects} test_support fuzz_support)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  if(seeds)
    list(JOIN seeds , seeds)
    set(seeds -seed_inputs=${seeds})
  endif()
  add_test(NAME fuzz/${name} COMMAND ${name}_fuzzer ${seeds}
    -seed=1 -runs=${n_runs} -entropic=0 -len_control=0 -timeout=60 -verbosity=0)
endfunction()

add_fuzzer(calls 2000)
add_fuzzer(model 5000)
add_fuzzer(params 500)
