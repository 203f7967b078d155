# shellcheck shell=bash
# The released version of the site, which tests/browser/update.spec.js updates from and benches/browser/response.js is
# measured against.

RELEASED_COMMIT=2e497002e82373bf7f6d07596f780881235f817a

has_released_commit() { git cat-file -e "$RELEASED_COMMIT^{commit}" 2>/dev/null; }

# build_released_site FOLDER [--dev]: runs that commit's own build script.
build_released_site() (
  set -e
  work=$(mktemp -d "$TOOLS/released.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  # -m dates the sources now, so cargo takes nothing compiled from today's sources for theirs.
  git archive $RELEASED_COMMIT | tar -xm -C "$work"
  if [[ ${2:-} == --dev ]]; then
    # The lints have compiled the same macros. A copy, as cargo confuses two versions of a package in one folder.
    mkdir -p "$work/target/web"
    [[ ! -d target/web/debug ]] || cp -Rp target/web/debug "$work/target/web"
    # Unoptimised, and with the same flags for the page and the worker, so that each dependency is compiled once.
    export RUSTFLAGS='' CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_INCREMENTAL=0
  fi
  QWIRKLE_TOOLS=$TOOLS "$work/scripts/build" "${@:2}"
  mv "$work/dist" "$1"
)

# Sets RELEASED_SITE, unless the commit cannot be had. Outside CI its test is then reported as skipped.
find_released_site() {
  [[ -n ${RELEASED_SITE:-} ]] && return
  local site="$TOOLS/released-$RELEASED_COMMIT"
  if [[ ! -e $site/sw.js ]]; then
    if ! has_released_commit && [[ $(git rev-parse --is-shallow-repository 2>/dev/null) == true ]]; then
      step "Fetching the released version"
      GIT_TERMINAL_PROMPT=0 git fetch --quiet --depth 1 origin $RELEASED_COMMIT || true
    fi
    if ! has_released_commit; then
      local why="The update test needs commit ${RELEASED_COMMIT:0:7}, which is not here. Use a clone with the full history."
      [[ -z ${CI:-} ]] || fail "$why"
      echo "warning: $why" >&2
      return
    fi
    step "Building the released version, once, for the update test"
    mkdir -p "$TOOLS"
    rm -rf "$site"
    build_released_site "$site" --dev
  fi
  export RELEASED_SITE=$site
}

# Sets RELEASED_BUILD, which unlike RELEASED_SITE is optimised as the release was.
find_released_build() {
  [[ -n ${RELEASED_BUILD:-} ]] && return
  export RELEASED_BUILD=$TOOLS/released-$RELEASED_COMMIT-optimised
  [[ -e $RELEASED_BUILD/sw.js ]] && return
  has_released_commit || fail "The comparison needs commit ${RELEASED_COMMIT:0:7}. Use a clone with the full history."
  step "Building the released version, once, to compare with"
  mkdir -p "$TOOLS"
  rm -rf "$RELEASED_BUILD"
  build_released_site "$RELEASED_BUILD"
}
