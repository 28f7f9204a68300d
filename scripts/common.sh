# Shared by the scripts. Only `packages` is specific to Linux.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/warpfall"
TARGET="${CARGO_TARGET_DIR:-$PWD/target}"
RUST_NEEDED=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
RUN_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers)

# Installs those of these Debian packages that are missing.
packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "If the next step fails, install your distribution's equivalents of: $*" >&2
        return 0
    fi
    local name missing=() root=()
    for name in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}

# Stops at once, and not after a long build, if one of these programs is missing.
needs() {
    local name
    for name in "$@"; do
        command -v "$name" >/dev/null || { echo "This needs $name. Install it, and try again." >&2; exit 1; }
    done
}

has_new_enough_rust() {
    local have
    have=$(rustc --version 2>/dev/null | cut -d' ' -f2) || return 1
    printf '%s\n' "$RUST_NEEDED" "$have" | sort -V -C
}

# Puts a Rust that can build the game first on the PATH. One that is too old is left as it is.
rust() {
    has_new_enough_rust && return
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    has_new_enough_rust && return
    if command -v rustup >/dev/null; then
        echo "Warpfall needs Rust $RUST_NEEDED or newer. Installing it beside yours with rustup" >&2
        rustup toolchain install "$RUST_NEEDED" --profile default
        export RUSTUP_TOOLCHAIN="$RUST_NEEDED"
        return
    fi
    packages curl ca-certificates
    echo "Installing Rust with rustup" >&2
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
}

# Puts a compiler with the wasm target first on the PATH: rustup's if it can add the target, else conda-forge's.
wasm_rust() {
    local target=wasm32-unknown-unknown home="$CACHE/wasm-toolchain"
    [[ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]] && return
    if [[ ! -x $home/bin/cargo ]]; then
        rustup target add $target 2>/dev/null && return
        command -v micromamba >/dev/null || { echo "The web build needs 'rustup target add $target', or micromamba." >&2; exit 1; }
        micromamba create -q -y -p "$home" -c conda-forge rust=1.96.0 rust-std-$target=1.96.0
    fi
    PATH="$home/bin:$PATH"
}

# Puts the wasm-bindgen that matches Cargo.lock first on the PATH.
wasm_bindgen() {
    local version home
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    home="$CACHE/wasm-bindgen-$version"
    [[ -x $home/bin/wasm-bindgen ]] ||
        cargo install --debug --root "$home" wasm-bindgen-cli --version "$version" --bin wasm-bindgen
    PATH="$home/bin:$PATH"
}

# Gets the packages that check the page's scripts and drive browsers ready, in tests/web.
node_tools() {
    command -v npm >/dev/null || packages nodejs npm
    needs npm
    (cd tests/web && npm install --no-audit --no-fund --no-package-lock)
}

# Gets Chromium and the packages that drive it ready.
browser_tools() {
    packages chromium
    export CHROMIUM="${CHROMIUM:-$(command -v chromium)}"
    node_tools
}

# Puts a wasm-opt that can sort functions on the PATH, and fails if there is none to be had. Debian 12's is too old.
binaryen() {
    local home="$CACHE/binaryen"
    [[ $(wasm-opt --help 2>/dev/null) == *--reorder-functions-by-name* ]] && return
    if [[ ! -x $home/bin/wasm-opt ]]; then
        command -v micromamba >/dev/null && micromamba create -q -y -p "$home" -c conda-forge binaryen=121 || return 1
    fi
    PATH="$home/bin:$PATH"
}
