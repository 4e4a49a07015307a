# Any file can reach a root, through file() or a link, so both hooks see them all. pre-commit names
# no deleted file, so they always run and ask git for those.
- id: tfverdict
  name: tfverdict
  description: Check the roots and environments that a commit reaches, with the tfverdict on PATH.
  entry: tfverdict check --changed
  language: unsupported
  minimum_pre_commit_version: "4.4.0"
  types: []
  types_or: [file, symlink]
  always_run: true
  require_serial: true

- id: tfverdict-build
  name: tfverdict
  description: The same, with a tfverdict that is built from this revision on first use.
  entry: scripts/build-and-run check --changed
  language: unsupported_script
  minimum_pre_commit_version: "4.4.0"
  types: []
  types_or: [file, symlink]
  always_run: true
  require_serial: true
