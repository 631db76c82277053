#!/bin/bash
# Usage: fetch-sources.sh DESTINATION LLVM_MAJOR [NEWLIB_FOLDER [LLVM_FOLDER]]
#
# Copies the libraries' sources to DESTINATION/newlib and DESTINATION/llvm. By
# default they come from Debian, and are unpacked once for all build folders.
set -euo pipefail
destination=$1 llvm_package=llvm-toolchain-$2 newlib=${3:-} llvm=${4:-}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/cpu0

llvm_parts=(compiler-rt/lib/builtins compiler-rt/test/builtins libunwind
  libcxxabi libcxx/{include,src,vendor,test/support}
  libc/{hdr,include,shared,src/__support})

die() {
  echo "cpu0: error: $*" >&2
  exit 1
}

unpack_newlib() {
  local archives=(/usr/src/newlib/newlib-*.tar.*)
  [[ -f ${archives[0]} ]] || die "newlib's source is missing. Install Debian's" \
    "newlib-source, or run: ./cpu0 build -DCPU0_NEWLIB_SOURCE=/path/to/newlib"
  tar -xf "${archives[0]}" --no-same-owner --strip-components=1 \
    --wildcards --no-wildcards-match-slash '*/newlib/libc' '*/newlib/libm'
}

# Uses a private list of the system's own mirrors, so apt's settings and state
# stay as they are and no privilege is needed.
download_llvm() {
  local apt=(apt-get -q -o "Dir::Etc::SourceList=$PWD/sources.list"
    -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$PWD/lists"
    -o "Dir::Cache=$PWD/lists" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p lists/partial
  # shellcheck disable=SC2016 # apt fills these in.
  apt-get indextargets --no-release-info --format \
    'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    sort -u >sources.list
  # A mirror with no sources, or a key of its own, is not the one we need.
  "${apt[@]}" update >update.log 2>&1 || true
  "${apt[@]}" source --download-only --tar-only "$llvm_package" ||
    { cat update.log && false; }
}

unpack_llvm() {
  mkdir download
  echo "Downloading $llvm_package (200 MB) for compiler-rt and libc++"
  (cd download && download_llvm) || die "cannot download the source package" \
    "$llvm_package. Check the network and try again, or unpack llvm-project" \
    "and run: ./cpu0 build -DCPU0_LLVM_SOURCE=/path/to/llvm-project"
  echo "Unpacking $llvm_package"
  xz -T0 -dc download/*.orig.tar.xz | tar -x --no-same-owner --strip-components=1 \
    --wildcards --no-wildcards-match-slash "${llvm_parts[@]/#/*/}"
  rm -r download
}

# Runs a function in an empty folder, which becomes cache/NAME if it succeeds.
cache_once() (
  mkdir -p "$cache"
  cd "$cache"
  exec 9>"$1.lock"
  flock 9
  [[ ! -d $1 ]] || exit 0
  rm -rf "$1.partial"
  mkdir "$1.partial"
  (cd "$1.partial"; "$2")
  mv "$1.partial" "$1"
)

if [[ -z $newlib ]]; then
  cache_once newlib unpack_newlib
  newlib=$cache/newlib
fi
if [[ -z $llvm ]]; then
  cache_once "$llvm_package" unpack_llvm
  llvm=$cache/$llvm_package
fi
[[ -d $newlib/newlib/libc ]] || die "'$newlib' has no newlib/libc folder"
[[ -d $llvm/libcxx/src ]] || die "'$llvm' has no libcxx/src folder"

rm -rf "$destination"/{newlib,llvm}
mkdir -p "$destination"/{newlib,llvm}
cp -r "$newlib"/newlib/{libc,libm} "$destination/newlib"
tar -c -C "$llvm" "${llvm_parts[@]}" | tar -xm -C "$destination/llvm"
# Clang has its own <stdatomic.h> and <tgmath.h>, but defers to these, which do
# not compile here. There are no threads.
rm "$destination"/newlib/libc/include/{stdatomic,tgmath,threads}.h
