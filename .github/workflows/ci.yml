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
  checks:
    name: Every check on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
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
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failures-${{ runner.os }}
          path: test-results

  # This job waits for no other, so that a failed spec still leaves installers to try.
  installers:
    name: Installers on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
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

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            release/*-setup.exe
            release/*-portable.exe
            release/*.dmg
            release/*.zip
            release/*.deb
            release/*.AppImage
            release/*.tar.gz

      - name: Install and play the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb openbox xdotool ./release/*.deb
          npm run smoke -- /usr/bin/trilane
          sudo apt-get remove --yes trilane
      - name: Play the AppImage
        if: runner.os == 'Linux'
        run: npm run smoke -- release/*.AppImage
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
    if: github.ref_type == 'tag'
    needs: [checks, installers]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { pattern: installers-*, merge-multiple: true }
      - run: sha256sum Trilane-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" Trilane-* SHA256SUMS --draft --verify-tag --generate-notes --title "Trilane ${GITHUB_REF_NAME#v}"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
