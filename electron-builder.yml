appId: app.critmap.desktop
icon: src-renderer/public/icon.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

# better-sqlite3 ships Node-API binaries, which load in Electron as they are, but not from inside an archive.
npmRebuild: false
asarUnpack: '**/*.node'
electronLanguages: [en-GB, en-US, en_GB, en]

files:
  - out/{main,preload,renderer}/**
  # Sources, browser bundles and what is already bundled into out/main: most of the size, and never loaded.
  - '!**/*.map'
  - '!node_modules/exceljs/dist'
  - '!node_modules/better-sqlite3/{deps,src}'
  - '!node_modules/zod'

linux:
  target: dir
  executableName: critmap
  category: Utility
win:
  target: nsis
mac:
  target: dmg
  category: public.app-category.utilities
