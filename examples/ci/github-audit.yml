# .github/workflows/audit.yml: spreads an audit of the repository over four machines.
name: audit
on: workflow_dispatch
permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - uses: YOUR-OWNER/tfverdict@REVISION
      # Rules cannot see into a module that is not installed. This needs no provider or backend.
      - name: Install the modules
        run: |
          set -o pipefail
          tfverdict roots --format json | jq -r '.roots[].path' | while IFS= read -r root; do
            terraform -chdir="$root" get
          done
      # The exit code of the whole is for `merge` to give, so a report is all that counts here.
      - run: >
          tfverdict audit . --shard "$SHARD/4" --format json --output "shard-$SHARD.json"
          || test -f "shard-$SHARD.json"
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  merge:
    needs: shard
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: YOUR-OWNER/tfverdict@REVISION
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
      - run: >
          tfverdict merge shard-*.json
          --format markdown --output "$GITHUB_STEP_SUMMARY" --format text
