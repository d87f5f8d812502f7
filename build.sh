#!/bin/sh
# ./build.sh                        write the site to dist/
# ./build.sh serve [--port N]       serve the site, rebuilding it when a source changes
# ./build.sh test [pytest args]     run the tests
# ./build.sh quick [pytest args]    run the tests that need no browser and no build
# ./build.sh lint                   run ruff, mypy and import-linter
# ./build.sh bench [name] [args]    run a benchmark, or list them
# ./build.sh screenshot ROUTE FILE  photograph a screen
# ./build.sh messages [--help]      bring the translations in locale/ up to date, or check them
# ./build.sh screens LANG FOLDER    check that every screen fits in a language, and photograph each
#
# Needs Python 3.11+ and Node 20+, and installs the rest into node_modules/ and .venv/.
# DIARYGAMES_NODE_MODULES and DIARYGAMES_VENV name existing installs to use instead.
set -eu
cd "$(dirname "$0")"

fail() {
    echo "build.sh: $1" >&2
    exit 2
}

python=${PYTHON:-python3}
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    fail "Python 3.11 or later is needed. Put it on PATH as python3, or name it in PYTHON."
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
    fail "Node 20 or later is needed."

install_node_modules() {
    if [ -z "${DIARYGAMES_NODE_MODULES:-}" ] && ! cmp -s package-lock.json node_modules/.installed; then
        npm ci >&2
        cp package-lock.json node_modules/.installed
    fi
}

# Takes the lists of packages that are needed: build, dev.
use_venv() {
    venv=${DIARYGAMES_VENV:-$PWD/.venv}
    for list in "$@"; do
        if [ -z "${DIARYGAMES_VENV:-}" ] && ! cmp -s "requirements-$list.txt" ".venv/.installed-$list"; then
            [ -x .venv/bin/pip ] || "$python" -m venv .venv
            .venv/bin/python -m pip install --quiet --disable-pip-version-check -r "requirements-$list.txt" >&2
            cp "requirements-$list.txt" ".venv/.installed-$list"
        fi
    done
    python=$venv/bin/python
}

export PYTHONPATH="$PWD/py:$PWD"
command=${1:-build}
[ $# -eq 0 ] || shift
case $command in
build | serve)
    install_node_modules
    use_venv build
    exec "$python" -m "tools.site.$command" "$@"
    ;;
test)
    install_node_modules
    use_venv build dev
    "$python" -m tools.browser.browsers
    # With no arguments, everything runs, on every core; a chosen few tests are quicker in one process.
    [ $# -gt 0 ] || set -- --numprocesses auto --maxprocesses 4 --dist loadfile
    exec "$python" -m pytest "$@"
    ;;
quick)
    install_node_modules
    use_venv build dev
    [ $# -gt 0 ] || set -- --numprocesses auto --maxprocesses 4
    exec "$python" -m pytest --ignore tests/browser --ignore tests/tools/site "$@"
    ;;
lint)
    use_venv build dev
    "$python" -m ruff check .
    "$python" -m ruff format --check .
    "$python" -m mypy
    exec "$venv/bin/lint-imports" --no-cache
    ;;
screenshot)
    install_node_modules
    use_venv build dev
    exec "$python" -m tools.browser.screenshot "$@"
    ;;
messages)
    install_node_modules
    use_venv build
    exec "$python" -m tools.messages "$@"
    ;;
screens)
    [ $# -ge 2 ] || fail "screens needs a language and a folder, such as: screens de shots/"
    language=$1 folder=$2
    shift 2
    exec ./build.sh test -p tests.browser.support.in_language tests/browser/screens/test_every_screen.py -q --tb=short \
        --language="$language" --pictures="$folder" "$@"
    ;;
bench)
    install_node_modules
    use_venv build dev
    exec "$python" -m tools.bench "$@"
    ;;
*)
    fail "there is no command '$command'. Use serve, test, quick, lint, bench, screenshot, messages or screens, or none to build."
    ;;
esac
