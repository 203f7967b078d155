#!/usr/bin/env bash
# Tests how the scripts find what they need, with fake tools. Nothing is installed or compiled.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
source scripts/lib/tools.sh
source scripts/lib/released.sh

# fake_wasm_opt FOLDER VERSION
fake_wasm_opt() {
  mkdir -p "$1"
  printf '#!/bin/sh\necho "wasm-opt version %s"\n' "$2" >"$1/wasm-opt"
  chmod +x "$1/wasm-opt"
}

# version_used ON-PATH CACHED INSTALLABLE: each is a version, or - for none.
version_used() (
  TOOLS=$(mktemp -d "$scratch/tools.XXXXXX")
  installable=$3
  fake_wasm_opt "$TOOLS/path" "$1"
  fake_wasm_opt "$TOOLS/binaryen/bin" "$2"
  # shellcheck disable=SC2317,SC2329 # find_wasm_opt calls it.
  conda_install() { fake_wasm_opt "$TOOLS/binaryen/bin" "$installable"; }
  PATH="$TOOLS/path:$PATH"
  if find_wasm_opt; then "$WASM_OPT" --version | cut -d' ' -f3; else echo none; fi
)

# without_released_commit CI: what becomes of the update test in a repository that lacks the commit.
without_released_commit() {
  git init --quiet "$scratch/clone"
  (cd "$scratch/clone" && CI=$1 TOOLS=$scratch RELEASED_SITE='' find_released_site 2>&1 && echo "goes on") | cut -d: -f1 | xargs
}

# check RULE EXPECTED ACTUAL
check() { [[ $2 == "$3" ]] || fail "$1: expected $2, got $3"; }

check "a new wasm-opt on PATH is used" 130 "$(version_used 130 121 -)"
check "an old wasm-opt on PATH gives way to the cached one" 121 "$(version_used 108 121 -)"
check "an old wasm-opt on PATH does not stop a new one being installed" 122 "$(version_used 108 - 122)"
check "no wasm-opt is better than an old one" none "$(version_used 108 - -)"
check "a missing released commit is a warning" "warning goes on" "$(without_released_commit '')"
check "a missing released commit fails CI" error "$(without_released_commit true)"
