name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  licences:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          command: check licenses

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest with WebKitGTK 4.1, since a package needs the C library that it was built with.
          - os: ubuntu-22.04
            installer: target/package/semmai.deb
          - os: windows-2025
            installer: target/release/bundle/nsis/*.exe
          - os: macos-15
            installer: target/release/bundle/dmg/*.dmg
    runs-on: ${{ matrix.os }}
    steps:
      # The model's checksums cover its JSON files, so their line ends must stay as they are.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo xtask package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: ${{ matrix.installer }}
          if-no-files-found: error

  package-cuda:
    runs-on: ubuntu-22.04
    defaults:
      run:
        shell: bash -leo pipefail {0}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: cuda
          create-args: >-
            cuda-version=13.0 cuda-nvcc-impl cuda-cudart-dev cuda-driver-dev cuda-nvrtc-dev
            libcublas-dev libcurand-dev
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Build, and start it on a stand-in for the driver
        run: |
          stubs="$CONDA_PREFIX/targets/x86_64-linux/lib/stubs"
          export CUDA_HOME="$CONDA_PREFIX" CUDA_COMPUTE_CAP=80 LIBRARY_PATH="$stubs"
          export LD_LIBRARY_PATH="$CONDA_PREFIX/lib:$RUNNER_TEMP"
          cargo xtask package --cuda
          cp "$stubs/libcuda.so" "$RUNNER_TEMP/libcuda.so.1"
          target/package/semmai-train-cuda/usr/bin/semmai-train-cuda --version
      - uses: actions/upload-artifact@v4
        with:
          name: CUDA
          path: target/package/semmai-train-cuda.deb
          if-no-files-found: error

  # On machines that have not built it, and have no copy of the model but the installer's.
  smoke:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          sparse-checkout: |
            assets
            packaging
      - uses: actions/download-artifact@v5
        with:
          name: ${{ runner.os }}
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./semmai.deb xvfb
          xvfb-run packaging/smoke.sh /usr/bin
      - if: runner.os == 'Windows'
        shell: pwsh
        run: Start-Process (Get-Item *-setup.exe) /S -Wait
      - if: runner.os == 'Windows'
        run: packaging/smoke.sh "$(cygpath "$LOCALAPPDATA")/Semmai"
      - if: runner.os == 'macOS'
        run: |
          hdiutil attach ./*.dmg -mountpoint "$RUNNER_TEMP/image"
          cp -R "$RUNNER_TEMP/image/Semmai.app" /Applications/
          packaging/smoke.sh /Applications/Semmai.app/Contents/MacOS

  draft:
    if: github.ref_type == 'tag'
    needs: [licences, package-cuda, smoke]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: installers
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" installers/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
