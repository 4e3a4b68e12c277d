version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
    groups:
      # Electron brings Chromium's security fixes, so it never waits for the rest.
      minor:
        update-types: [minor, patch]
        exclude-patterns: [electron]
    ignore:
      # typescript-eslint accepts nothing later than 6.0.
      - dependency-name: typescript
        update-types: ['version-update:semver-major', 'version-update:semver-minor']
      # 27 drops the variables that name local tools, such as ELECTRON_BUILDER_7ZIP_PATH.
      - dependency-name: electron-builder
        update-types: ['version-update:semver-major']

  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
    groups:
      actions:
        patterns: ['*']
