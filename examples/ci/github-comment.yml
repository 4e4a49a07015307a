# .github/workflows/comment.yml: judges a pull request's source, and keeps one comment on it current.
name: comment
on: pull_request
permissions:
  contents: read
  pull-requests: write
# So that the run of an earlier push cannot write last.
concurrency:
  group: tfverdict-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - uses: YOUR-OWNER/tfverdict@REVISION
      - name: Install the modules
        run: |
          set -o pipefail
          tfverdict roots --format json | jq -r '.roots[].path' | while IFS= read -r root; do
            terraform -chdir="$root" get
          done
      - run: >
          tfverdict check . --format github --output -
          --format markdown --output "$RUNNER_TEMP/report.md"
      # The token of a pull request from a fork may not write.
      - name: Write the comment
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: |
          cd "$RUNNER_TEMP"
          # A run that could not judge leaves no report, and an earlier pass must not stand.
          [ -s report.md ] || echo '## tfverdict: could not judge; see the log' >report.md
          issues=repos/$GITHUB_REPOSITORY/issues
          ours='.user.login == "github-actions[bot]" and (.body | startswith("## tfverdict: "))'
          found=$(gh api --paginate "$issues/$NUMBER/comments" --jq ".[] | select($ours) | .id")
          if [ -n "$found" ]; then
            gh api --silent --method PATCH "$issues/comments/${found%%$'\n'*}" --field body=@report.md
          else
            gh api --silent "$issues/$NUMBER/comments" --field body=@report.md
          fi
