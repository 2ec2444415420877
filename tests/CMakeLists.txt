# One executable holds every suite. It links the library's objects, so suites can reach inside.
find_package(Boost REQUIRED COMPONENTS unit_test_framework)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(rforest_tests ${support} ${suites})
target_include_directories(rforest_tests PRIVATE . ../capi)
target_link_libraries(rforest_tests PRIVATE rforest_core rforest_capi Boost::unit_test_framework)
target_compile_definitions(rforest_tests PRIVATE BOOST_TEST_DYN_LINK)
# The suites spend their time in the library, so they are compiled for the compiler's speed.
target_compile_options(rforest_tests PRIVATE -O0 -Wno-missing-field-initializers)
target_link_options(rforest_tests PRIVATE LINKER:--wrap=aligned_alloc)  # see allocations.cpp
set_target_properties(rforest_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS support suites)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

set_directory_properties(PROPERTIES TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/list_cases.cmake)
add_test(NAME exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/capi/check-exports $<TARGET_FILE:rforest>)
add_test(NAME docs/parameters COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/parameter-table)
add_test(NAME docs/examples COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/run-examples)

add_executable(parameter_table docs/parameter_table.c)
target_link_libraries(parameter_table PRIVATE rforest)
