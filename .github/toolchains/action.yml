name: Toolchains
description: The versions of Rust, Python and Node that the README asks for

runs:
  using: composite
  steps:
    - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      shell: bash
    - uses: actions/setup-python@v5
      with:
        python-version: "3.11"
    - uses: actions/setup-node@v4
      with:
        node-version: 20
