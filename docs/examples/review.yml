# A GitHub workflow that posts what a pull request does to the rules.
name: Rules
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  review:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      RULES: rules/spyre/Spyre.td
    steps:
      - name: Install git and gh
        run: apt-get update && apt-get install -y git gh
      # This is a merge commit, whose first parent is the target branch.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - name: Install Stickler
        run: |
          git config --global --add safe.directory "$PWD"
          ./dev install /usr/local
      - name: Post the review
        env:
          GH_TOKEN: ${{ github.token }}
          PULL: ${{ github.event.pull_request.html_url }}
        run: |
          # A change is 1, and passes. An error or a missing proof is 2.
          stickler diff "$RULES" --against HEAD^ --require-proof \
            --format=markdown -o review.md || status=$?
          if [ -f review.md ]; then gh pr comment "$PULL" --body-file review.md; fi
          [ "${status:-0}" -le 1 ]
      - name: Lint and prove
        run: |
          stickler lint "$RULES" --require-proof --format=github
          stickler prove "$RULES" --require-proof --format=github
