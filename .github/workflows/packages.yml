# NOT RUN: this workflow has only been checked with actionlint. See docs/start/installing.md.
name: Packages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./build.sh test -DCMAKE_INSTALL_PREFIX=/usr
      - run: packaging/linux/pack.sh
      - run: apt-get install -y --no-install-recommends dpkg-dev file && cpack --config build/CPackConfig.cmake -B build
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/zonesmith-*.tar.xz
            build/zonesmith_*.deb
          if-no-files-found: error

  windows-build:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      ZONESMITH_CACHE: /var/cache/zonesmith
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/zonesmith
          key: windows-${{ hashFiles('packaging/windows/dependencies.sh', 'packaging/windows/mingw.cmake') }}
      - run: packaging/windows/pack.sh
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build-windows/zonesmith-*.zip
            build-windows/zonesmith-*-setup.exe
          if-no-files-found: error

  windows:
    needs: windows-build
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Check and draw the example with the unpacked zip
        run: |
          unzip -q zonesmith-*.zip
          cd zonesmith-*/
          ./zonesmith-cli check share/zonesmith/examples/harbour.zones
          ./zonesmith --picture harbour.png share/zonesmith/examples/harbour.zones
          test -s harbour.png

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: packaging/macos/pack.sh
      - name: Check the example with the packed command line
        run: |
          cd build/zonesmith-*/Zonesmith.app/Contents
          MacOS/zonesmith-cli check Resources/examples/harbour.zones
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/zonesmith-*.dmg
          if-no-files-found: error
