name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  source:
    name: The source
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm test -- types lint format imports unused

  # draft-release.sh knows a system's jobs by the first word of their names.
  checks:
    name: ${{ matrix.system }} ${{ matrix.part }}
    runs-on: ${{ matrix.image }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [Linux, Windows, macOS]
        # Windows and macOS have one desktop, so their specs run one at a time, and are shared among machines.
        part:
          - test -- unit package soak
          - e2e -- --shard=1/3
          - e2e -- --shard=2/3
          - e2e -- --shard=3/3
        include:
          - { system: Linux, image: ubuntu-24.04 }
          - { system: Windows, image: windows-2025 }
          - { system: macOS, image: macos-26 }
    env:
      # A runtime that does not download fails the job, where it would otherwise turn to the browser host.
      TRILANE_HOST: electron
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - name: Install a display
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends xvfb openbox xdotool
      - name: Ask nothing after the crashes and kills that the checks cause
        if: runner.os == 'macOS'
        run: |
          defaults write com.apple.CrashReporter DialogType none
          defaults write -g ApplePersistenceIgnoreState -bool true
      - run: npm run ${{ matrix.part }}
        # The usual one has an abbreviated name on Windows, and a long one behind a link on macOS.
        env:
          TEMP: ${{ runner.temp }}
          TMPDIR: ${{ runner.temp }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: failures-${{ matrix.system }}-${{ strategy.job-index }}
          path: test-results
          if-no-files-found: ignore
          overwrite: true

  # This job waits for no other, so that a failed spec still leaves installers to try.
  installers:
    name: ${{ matrix.system }} installers
    runs-on: ${{ matrix.image }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [Linux, Windows, macOS]
        include:
          - { system: Linux, image: ubuntu-24.04 }
          - { system: Windows, image: windows-2025 }
          - { system: macOS, image: macos-26 }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - name: Match the tag with the version
        if: github.ref_type == 'tag'
        run: |
          version="v$(node -p "require('./package.json').version")"
          [ "$GITHUB_REF_NAME" = "$version" ] || { echo "::error::package.json says $version"; exit 1; }
      - run: npm run build

      - name: Build without signing
        if: github.ref_type != 'tag' || runner.os == 'Linux'
        run: npm run dist
      - name: Build for Windows, signed if the secrets exist
        if: github.ref_type == 'tag' && runner.os == 'Windows'
        run: npm run dist
        env:
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_SIGNING_ENDPOINT: ${{ secrets.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ secrets.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ secrets.AZURE_SIGNING_PROFILE }}
          AZURE_SIGNING_PUBLISHER: ${{ secrets.AZURE_SIGNING_PUBLISHER }}
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
      - name: Build for macOS, signed and notarised if the secrets exist
        if: github.ref_type == 'tag' && runner.os == 'macOS'
        run: npm run dist
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          overwrite: true
          path: |
            release/*-setup.exe
            release/*-portable.exe
            release/*.dmg
            release/*.zip
            release/*.deb
            release/*.AppImage
            release/*.tar.gz

      # Ubuntu's AppArmor limit on the sandbox is left on, as players have it: each package has its own answer to it.
      - name: Install and play the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb openbox xdotool ./release/*.deb
          npm run smoke -- /usr/bin/trilane
          sudo apt-get remove --yes trilane
      - name: Play the AppImage
        if: runner.os == 'Linux'
        run: |
          # Its runtime needs no libfuse, but mounts through this package's fusermount3.
          sudo apt-get install --yes --no-install-recommends fuse3
          npm run smoke -- release/*.AppImage
      - name: Unpack and play the tar.gz
        if: runner.os == 'Linux'
        run: |
          app="$RUNNER_TEMP/trilane"
          mkdir "$app" && tar -xzf release/*.tar.gz -C "$app"
          helper="$(find "$app" -name chrome-sandbox)"
          sudo chown root:root "$helper" && sudo chmod 4755 "$helper"
          npm run smoke -- "$(dirname "$helper")/trilane"
      - name: Install and play the setup
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $app = Join-Path $env:RUNNER_TEMP Trilane
          $setup = Start-Process (Get-Item release/*-setup.exe).FullName '/S', '/currentuser', "/D=$app" -Wait -PassThru
          if ($setup.ExitCode -ne 0) { throw "The setup ended with $($setup.ExitCode)" }
          node scripts/run.js smoke (Join-Path $app Trilane.exe)
      - name: Play the app from the dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*-arm64.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Trilane.app" "$RUNNER_TEMP/Trilane.app"
          npm run smoke -- "$RUNNER_TEMP/Trilane.app/Contents/MacOS/Trilane"

  release:
    name: Draft the release
    needs: [source, checks, installers]
    # It goes on after a system has failed, and leaves that system out.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.source.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      actions: read
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with: { pattern: installers-*, merge-multiple: true, path: release }
      - run: bash ../.github/draft-release.sh
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
