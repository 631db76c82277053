# Builds the toolchain with no root and no Debian: see docs/installing.md.
name: cpu0
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The toolchain.
  - clangdev=22
  - clangxx=22
  - cmake>=3.25
  - libarchive
  - libedit
  - lld=22
  - llvmdev=22
  - ninja
  - zlib
  - zstd-static
  # What its commands run.
  - bubblewrap
  - graphviz
  - iverilog
  - lit=22
  - patch
  - util-linux
  # The book.
  - furo
  - myst-parser
  - pyyaml
  - sphinx
