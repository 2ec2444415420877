find_package(Boost REQUIRED COMPONENTS unit_test_framework)

# Most of a compiler's time goes on headers, so this has it read the files of a folder as one.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    file(STRINGS ${source} includes_itself REGEX foreach_target)
    if(NOT includes_itself)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Tests link the library's objects, so that they can reach inside.
set(library_objects rforest_core rforest_capi)

# What needs no test framework.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
set(framework ${support})
list(FILTER framework INCLUDE REGEX "/(allocations|checks|machine|main).cpp$")
list(REMOVE_ITEM support ${framework})
add_library(test_support OBJECT ${support})
target_include_directories(test_support PUBLIC . ../capi)
target_link_libraries(test_support PUBLIC ${library_objects})
# Tests spend their time in the library, so they are compiled for the compiler's speed.
target_compile_options(test_support PUBLIC -O0 -Wno-missing-field-initializers)
compile_by_folder(test_support)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
if(RFOREST_SANITIZER STREQUAL thread)
  list(FILTER suites INCLUDE REGEX /hosts/threads_test.cpp$)
  list(FILTER framework EXCLUDE REGEX /allocations.cpp$)
elseif(RFOREST_SANITIZER)
  # A sanitizer's own memory and time would break the caps.
  list(FILTER suites EXCLUDE REGEX /limits/[a-z_]+.cpp$)
endif()

# One executable holds every suite.
add_executable(rforest_tests ${framework} ${suites})
target_link_libraries(rforest_tests PRIVATE
  ${library_objects} test_support Boost::unit_test_framework)
target_compile_definitions(rforest_tests PRIVATE
  BOOST_TEST_DYN_LINK RFOREST_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
if(NOT RFOREST_SANITIZER STREQUAL thread)  # see allocations.cpp
  target_link_options(rforest_tests PRIVATE LINKER:--wrap=malloc,--wrap=aligned_alloc)
endif()
compile_by_folder(rforest_tests)
set_directory_properties(PROPERTIES TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/list_cases.cmake)

if(RFOREST_SANITIZER)
  foreach(target IN LISTS library_objects)
    compile_by_folder(${target})
  endforeach()
  # Checks on the suites' own code would double its build, and run slowly at -O0.
  target_compile_options(rforest_tests PRIVATE -fno-sanitize=address,undefined
    -fno-sanitize-coverage=inline-8bit-counters,pc-table)
  if(RFOREST_SANITIZER STREQUAL address)
    add_subdirectory(fuzz)
  endif()
  return()
endif()

add_test(NAME abi COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/abi/check $<TARGET_FILE:rforest>)

add_executable(record_models models/record.cpp)
target_link_libraries(record_models PRIVATE ${library_objects} test_support)
add_executable(plugin_host hosts/plugin_host.c)
target_include_directories(plugin_host PRIVATE ../capi/include)
target_link_libraries(plugin_host PRIVATE ${CMAKE_DL_LIBS})
foreach(check reloading cpu_quota full_disk old_cpus)
  add_test(NAME hosts/${check}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hosts/check ${PROJECT_BINARY_DIR} ${check})
  set_tests_properties(hosts/${check} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

add_test(NAME docs/parameters COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/parameter-table)
add_test(NAME docs/examples COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/run-examples)

add_executable(parameter_table docs/parameter_table.c)
target_link_libraries(parameter_table PRIVATE rforest)
