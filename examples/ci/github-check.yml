# .github/workflows/check.yml: judges the source of a pull request. It needs no credentials.
name: check
on: pull_request
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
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
      - run: >
          tfverdict check . --format github --output -
          --format markdown --output "$GITHUB_STEP_SUMMARY"
