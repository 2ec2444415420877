# shellcheck shell=bash
# For scripts that run several checks from the top folder, and go on after one fails.

failed_steps=()

step() {
  local start=$SECONDS outcome=passed
  echo "==== $*"
  "$@" || { outcome=FAILED && failed_steps+=("[$*]"); }
  echo "==== $* $outcome in $((SECONDS - start)) s"
}

report_steps() {
  ((${#failed_steps[@]} == 0)) || { echo "Failed: ${failed_steps[*]}" >&2 && return 1; }
  echo "Every step passed."
}

# The bindings are built against an installed library, as they are for users.
install_library() {
  export RFOREST_PREFIX=$PWD/build/prefix
  cmake --install build --prefix "$RFOREST_PREFIX" >/dev/null
}
