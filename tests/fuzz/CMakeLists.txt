add_library(fuzz_support OBJECT odd_table.cpp promises.cpp)
target_link_libraries(fuzz_support PUBLIC test_support)

# Builds a fuzzer, and adds a short seeded run of it to the tests.
function(add_fuzzer name n_runs)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE ${library_objects} test_support fuzz_support)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  list(JOIN seeds , seeds)
  add_test(NAME fuzz/${name} COMMAND ${name}_fuzzer -seed=1 -runs=${n_runs} -len_control=0 -timeout=60
    -verbosity=0 -seed_inputs=${seeds})
endfunction()

add_fuzzer(calls 3000)
add_fuzzer(model 5000)
add_fuzzer(params 2000)
