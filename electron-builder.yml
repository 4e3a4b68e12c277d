appId: app.trilane.desktop
productName: Trilane
copyright: Copyright © 2026 The Trilane authors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null
# A deb cannot be built without a home page. `npm run dist` gives the repository's, if there is one.
extraMetadata:
  homepage: https://trilane.invalid

# This AppImage runtime is linked statically. The default one needs libfuse2, which current distributions leave out.
toolsets:
  appimage: 1.0.3

directories:
  output: release
  buildResources: build

files:
  - dist/{main,preload,worker}.cjs
  - dist/{main,worker}.licenses.txt
  - dist/renderer/**
  - LICENSE
  # better-sqlite3 needs its loader and one binary. ${platform} is the system that does the building.
  - '!node_modules/node-addon-api/**'
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/better-sqlite3/lib/{darwin,linux,linuxmusl,win32}-*.js'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'

# Only the binary is unpacked: all that stays in the archive is covered by its integrity check.
asar:
  smartUnpack: false
asarUnpack:
  - '**/*.node'

# The binary uses Node-API, so the one that serves Node serves Electron.
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Setting fuses breaks the signature without which Apple silicon starts no program.
  resetAdHocDarwinSignature: true

win:
  icon: build/icon.png
  # Only .exe files are signed otherwise, and Smart App Control checks every library too.
  signExts: [.dll, .node]
  target:
    - { target: nsis, arch: [x64] }
    - { target: portable, arch: [x64] }
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  # A folder for each launch, so that a second does not delete the first's files. The typings say false; the source, true.
  unpackDirName: true

mac:
  icon: build/icon-mac.png
  category: public.app-category.card-games
  darkModeSupport: true
  target:
    - { target: dmg, arch: [x64, arm64] }
    - { target: zip, arch: [x64, arm64] }

linux:
  icon: build/icon.png
  executableName: trilane
  category: Game;CardGame
  synopsis: A three-lane collectible card battle
  maintainer: The Trilane authors
  target: [deb, AppImage, tar.gz]
deb:
  packageCategory: games
  # The default is a library for a tray icon, which the app does not have.
  recommends: []
  # electron-builder's own list, and last two libraries that Electron links and that list lacks.
  depends:
    [
      libgtk-3-0,
      libnotify4,
      libnss3,
      libxss1,
      libxtst6,
      xdg-utils,
      libatspi2.0-0,
      libuuid1,
      libsecret-1-0,
      libgbm1,
      libasound2t64 | libasound2,
    ]
