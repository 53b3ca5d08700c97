schemaVersion: 1
max-bits: 2800
fail-on: note
severity:
  menu-type: error
  core-type: off
ignore:
  - cck-meter
  - {rule: missing-parameter, parameters: [Eyes-b]}
exclude: [Backups]
external: [FT/*]
