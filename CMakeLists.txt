cmake_minimum_required(VERSION 3.25)
project(rforest VERSION 0.1.0 DESCRIPTION "Random forests behind a C ABI" LANGUAGES C CXX)

option(BUILD_SHARED_LIBS "Build librforest.so rather than librforest.a" ON)
option(RFOREST_TESTS "Build the C++ tests" OFF)
option(RFOREST_WERROR "Treat compiler warnings as errors" OFF)
set(RFOREST_SANITIZER "" CACHE STRING "For tests, with Clang: address (and undefined) or thread")
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${RFOREST_WERROR}>:-Werror>)

if(RFOREST_SANITIZER)
  include(tests/sanitizer.cmake)
endif()

find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(fmt REQUIRED)
find_package(cereal REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
set(linked_libraries TBB::tbb hwy::hwy hwy::hwy_contrib fmt::fmt)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS lib/*.cpp)
add_library(rforest_core OBJECT ${core_sources})
target_include_directories(rforest_core PUBLIC lib)
target_link_libraries(rforest_core
  PUBLIC ${linked_libraries} nlohmann_json::nlohmann_json
  PRIVATE cereal::cereal utf8cpp Eigen3::Eigen)
# Kernels keep vectors in arrays, which rules out SVE. SSSE3 would add little but build time.
list(APPEND unused_targets HWY_SSSE3 HWY_SVE HWY_SVE2 HWY_SVE_256 HWY_SVE2_128)
list(JOIN unused_targets | unused_targets)
target_compile_definitions(rforest_core PUBLIC "HWY_DISABLED_TARGETS=(${unused_targets})")
# Fused multiply-adds would make results depend on the CPU. The other flags change no result.
target_compile_options(rforest_core PUBLIC
  -ffp-contract=off -fno-math-errno -fno-trapping-math -fno-semantic-interposition)
# Without this, g++ copies Highway's tables for Compress at every use.
set_source_files_properties(lib/train/kernels/keys.cpp lib/train/kernels/varying.cpp
  lib/predict/walk.cpp PROPERTIES COMPILE_OPTIONS -fmerge-all-constants)

file(GLOB capi_sources CONFIGURE_DEPENDS capi/*.cpp)
add_library(rforest_capi OBJECT ${capi_sources})
target_include_directories(rforest_capi PUBLIC capi/include)
target_compile_definitions(rforest_capi PRIVATE RFOREST_VERSION="${PROJECT_VERSION}")
target_link_libraries(rforest_capi PUBLIC rforest_core)

include(GNUInstallDirs)
add_library(rforest $<TARGET_OBJECTS:rforest_core> $<TARGET_OBJECTS:rforest_capi>)
add_library(rforest::rforest ALIAS rforest)
target_link_libraries(rforest PRIVATE ${linked_libraries})
target_include_directories(rforest INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/capi/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set(version_script ${PROJECT_SOURCE_DIR}/cmake/rforest.map)
# The ABI only grows, so the soname never changes.
set_target_properties(rforest PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION 0 INSTALL_RPATH $ORIGIN LINK_DEPENDS ${version_script})
# oneTBB's workers outlive dlclose, so the code that they run must too.
target_link_options(rforest PRIVATE
  LINKER:--version-script=${version_script} LINKER:-z,nodelete LINKER:-z,defs)

include(cmake/install.cmake)
if(RFOREST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
