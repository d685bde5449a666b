# Finds or installs the tools that Rust alone does not bring. Source it from the project's root.

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")

# Installs a package of Debian's. The lock is for scripts that run side by side, which apt would refuse.
from_debian() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    mkdir -p "$target"
    flock "$target/apt.lock" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        sh -c "apt-get update -qq && apt-get install -qq --no-install-recommends $1" >/dev/null
}

# Installs packages of conda-forge into target/tools/NAME, once. A prefix does not survive being moved.
from_conda_forge() (
    prefix=$target/tools/$1
    shift
    # Two scripts that run side by side may want the same one.
    mkdir -p "$target/tools"
    exec 9>"$prefix.lock"
    flock 9
    if [[ $(cat "$prefix/recipe" 2>/dev/null) != "$prefix $*" ]]; then
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2
        echo "$prefix $*" >"$prefix/recipe"
    fi
)

# Sets `wasm_rustc` to a compiler that has the WebAssembly target.
find_wasm_rustc() {
    local wasm=wasm32-unknown-unknown version=1.96
    wasm_rustc=rustc
    if [[ -d $(rustc --print target-libdir --target $wasm) ]]; then
        return
    elif ! command -v micromamba >/dev/null; then
        rustup target add $wasm
        return
    fi
    # Its C compiler is left out: the system's links the build scripts.
    local host
    host=$(rustc --print host-tuple)
    from_conda_forge rust-wasm --no-deps "rust=$version" "rust-std-$host=$version" "rust-std-$wasm=$version"
    wasm_rustc=$target/tools/rust-wasm/bin/rustc
}

# Lets Python import `websockets`.
find_websockets() {
    export PYTHONPATH=$target/web-python
    [[ -d $PYTHONPATH/websockets ]] || python3 -m pip install --quiet --disable-pip-version-check --no-compile \
        --target "$PYTHONPATH" -r examples/home-cockpit/requirements.txt
}

# Puts `dotnet` on the path.
find_dotnet() {
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    # No server outlives a build, and nothing is written outside target/.
    export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false DOTNET_CLI_HOME=$target/tools/dotnet-home
    if command -v dotnet >/dev/null; then
        return
    elif ! command -v micromamba >/dev/null; then
        echo "this needs the .NET SDK, 8 or later, or micromamba to install it with" >&2
        return 1
    fi
    from_conda_forge dotnet dotnet-sdk=8
    export DOTNET_ROOT=$target/tools/dotnet/lib/dotnet
    PATH=$DOTNET_ROOT:$PATH
}

# Prints the first block of a language on a page of the manual, and fails if it has more than 30 lines.
first_example() {
    awk -v fence="\`\`\`$1" '$0 == fence { on = 1; next } on && /^```/ { exit } on { print; lines++ }
        END { if (!lines || lines > 30) { print FILENAME ": its first example has " lines + 0 " lines" >"/dev/stderr"; exit 1 } }' "$2"
}

# Fails unless standard input is what the Rust example `host` prints.
agrees_with_rust() {
    local printed
    printed=$(cat)
    diff <("$target/debug/examples/host") - <<<"$printed"
    echo "$1 and Rust agree: ${printed##*$'\n'}"
}
