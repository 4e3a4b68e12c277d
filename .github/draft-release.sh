#!/bin/bash
# Drafts a release of the installers in this folder, for each system whose every job in this run has passed.
set -euo pipefail
shopt -s nullglob

jobs=$(gh run view "$GITHUB_RUN_ID" --json jobs --jq '.jobs[] | .conclusion + " " + .name')
passed='' notes='' files=()

consider() {
  local system=$1 conclusions
  shift
  conclusions=$(awk -v name="$system" '$2 == name { print $1 }' <<<"$jobs" | sort -u)
  if [[ $conclusions == success && $# -gt 0 ]]; then
    passed+="${passed:+ and }$system"
    files+=("$@")
  else
    notes+="**There is no download for $system: its checks did not pass.**"$'\n\n'
    echo "::warning::$system is left out of the release."
  fi
}
consider Linux Trilane-*.{deb,AppImage,tar.gz}
consider Windows Trilane-*.exe
consider macOS Trilane-*.{dmg,zip}

if [[ -z $passed ]]; then
  echo '::error::No system passed its checks.'
  exit 1
fi
sha256sum "${files[@]}" >SHA256SUMS
gh release create "$GITHUB_REF_NAME" "${files[@]}" SHA256SUMS --draft --verify-tag --generate-notes \
  --title "Trilane ${GITHUB_REF_NAME#v}${notes:+ ($passed only)}" --notes "$notes"
