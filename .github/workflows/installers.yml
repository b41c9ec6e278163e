name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, installer: deb, launcher: fiberscope/bin/fiberscope }
          - { os: macos-latest, installer: dmg, launcher: fiberscope.app/Contents/MacOS/fiberscope }
          - { os: windows-2022, installer: msi, launcher: fiberscope/fiberscope-cli.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: jpackage/build
      - name: Run a program with the image
        run: |
          case=src/test/resources/conformance/react/transition-slices
          target/dist/${{ matrix.launcher }} run --cpu free --react 19.0-rc "$case.jsx" | diff --strip-trailing-cr - "$case.txt"
      - uses: actions/upload-artifact@v6
        with:
          name: fiberscope-${{ matrix.installer }}
          path: target/dist/*.${{ matrix.installer }}
          if-no-files-found: error
