# .github/workflows/apply.yml: plans, waits for an approval, and applies the plan that passed.
name: apply
on:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: production

jobs:
  plan:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_version: 1.15.5
          terraform_wrapper: false
      - uses: YOUR-OWNER/tfverdict@REVISION
      - run: terraform init -input=false
      - run: >
          tfverdict plan --out tfplan --verdict verdict.json --sign env://TFVERDICT_KEY
          --format github --output - --format markdown --output "$GITHUB_STEP_SUMMARY"
          -- -input=false
        env:
          TFVERDICT_KEY: ${{ secrets.TFVERDICT_KEY }}
      # A saved plan holds every secret of the state, and whoever can read the repository can
      # download an artifact.
      - run: |
          : "${TFPLAN_PASSWORD:?}"
          openssl enc -aes-256-cbc -pbkdf2 -pass env:TFPLAN_PASSWORD -in tfplan -out tfplan.enc
        env:
          TFPLAN_PASSWORD: ${{ secrets.TFPLAN_PASSWORD }}
      - uses: actions/upload-artifact@v7
        with:
          name: plan
          path: |
            tfplan.enc
            verdict.json
          retention-days: 1

  apply:
    needs: plan
    runs-on: ubuntu-24.04
    environment: production # give it required reviewers
    steps:
      - uses: actions/checkout@v7
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_version: 1.15.5
          terraform_wrapper: false
      - uses: YOUR-OWNER/tfverdict@REVISION
      - uses: actions/download-artifact@v8
        with:
          name: plan
      - run: openssl enc -aes-256-cbc -pbkdf2 -d -pass env:TFPLAN_PASSWORD -in tfplan.enc -out tfplan
        env:
          TFPLAN_PASSWORD: ${{ secrets.TFPLAN_PASSWORD }}
      - run: terraform init -input=false
      - run: tfverdict apply verdict.json tfplan --key ci.pub --max-age 24h -- -input=false
