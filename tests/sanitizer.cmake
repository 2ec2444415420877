# The flags of a build with RFOREST_SANITIZER. tests/sanitize makes one and runs it.
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only")

if(RFOREST_SANITIZER STREQUAL address)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  # Guides the fuzzers, and costs the suites little.
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table
    -D_GLIBCXX_ASSERTIONS -fno-sanitize=vptr,function
    -fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer-ignore.txt)
else()
  set(sanitizers -fsanitize=${RFOREST_SANITIZER})
  add_compile_options(-O0)  # its one suite is small
endif()
string(JOIN " " CMAKE_CXX_FLAGS ${sanitizers})

# Kernels are one source for all vector targets, so the widest, the usual and the plainest will do.
set(unused_targets HWY_SSE4)
# The plainest is then the one that g++ 12 builds, which also compiles far faster.
add_compile_definitions(HWY_BROKEN_EMU128=1)
