# The flags of a build with RFOREST_SANITIZER. tests/sanitize makes one and runs it.
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only")

if(RFOREST_SANITIZER STREQUAL address)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  # Guides the fuzzers, and costs the suites little.
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table
    -D_GLIBCXX_ASSERTIONS -fno-sanitize=vptr,function)
else()
  set(sanitizers -fsanitize=${RFOREST_SANITIZER})
endif()
string(JOIN " " CMAKE_CXX_FLAGS ${sanitizers})

# Kernels are one source for all vector targets, so the widest, the usual and the plainest will do.
set(unused_targets HWY_SSE4)
