# shellcheck shell=bash
# Sourced by run and lint: where things are, and how Python packages get there.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
RFOREST_BENCH_HOME=$(realpath --canonicalize-missing "${RFOREST_BENCH_HOME:-$root/build/bench}")
export RFOREST_BENCH_HOME

# Brings the virtual environment $1 up to date with the requirements file $2.
install_python_packages() {
  local venv=$1 requirements=$2
  cmp --silent "$requirements" "$venv/installed.txt" && return
  "$root/cmake/install-packages" python3-venv
  echo "Installing with pip into $venv: $requirements" >&2
  python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement "$requirements" >&2
  cp "$requirements" "$venv/installed.txt"
}
