# Copy this to .github/workflows/, and set CHALLENGES. It needs no secret and calls no model.
name: Review challenges

# Not pull_request_target: a stranger's branch must never run with a token that can write.
on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: review-challenges-${{ github.ref }}
  cancel-in-progress: true

env:
  CHALLENGES: generated

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # diff needs the base branch.
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"

      # List fqg-gen there, at the version that built your challenges.
      - name: Install
        run: python -m pip install --requirement requirements.txt

      - name: Describe the changes
        run: |
          fqg-gen diff --base "origin/$GITHUB_BASE_REF" "$CHALLENGES" --format markdown \
            | tee "$RUNNER_TEMP/comment.md" >> "$GITHUB_STEP_SUMMARY"
        shell: bash

      # A fork's token cannot comment, so its reviewers read the job's summary.
      - name: Comment
        if: github.event.pull_request.head.repo.full_name == github.repository
        continue-on-error: true
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: >-
          gh pr comment "$NUMBER" --repo "$GITHUB_REPOSITORY"
          --body-file "$RUNNER_TEMP/comment.md" --edit-last --create-if-none

      - name: Run the gates
        if: ${{ !cancelled() }}
        run: fqg-gen check "$CHALLENGES" --format github

      - name: Write the report
        if: ${{ !cancelled() }}
        run: fqg-gen report "$CHALLENGES" --out "$RUNNER_TEMP/report.html"

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: challenge-report
          path: ${{ runner.temp }}/report.html
