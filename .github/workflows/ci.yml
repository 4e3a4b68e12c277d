name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    name: Every check, on the browser host
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: .ci/run

  desktop:
    name: Electron and installers on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    env:
      TRILANE_HOST: electron
      WITH_DISPLAY: ${{ matrix.os == 'ubuntu-latest' && 'xvfb-run --auto-servernum' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - name: Install and build
        run: npm run build
      - name: Download the Electron runtime
        run: node node_modules/electron/install.js
      - name: Let Chromium's sandbox use namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run the specs on Electron
        run: $WITH_DISPLAY npm run e2e
      - name: Build the installers
        run: npm run dist
      - name: Smoke-test the packaged app
        run: $WITH_DISPLAY npm run smoke
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.zip
            release/*.deb
            release/*.AppImage
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failures-${{ runner.os }}
          path: test-results
