# docs/offline.md, under "Publishing", explains this workflow and its settings.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # Somebody who only wants a copy of the site online need not wait for three browsers.
    if: github.event_name == 'pull_request' || !(github.event.repository.fork || vars.SKIP_TESTS == 'true')
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements-dev.txt
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      # WebKit's sandbox needs the user namespaces that Ubuntu restricts.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # This job builds the site itself, so a re-run needs no artifact of an earlier attempt, which may have expired.
  publish:
    needs: test
    if: >-
      !cancelled() && contains(fromJSON('["success", "skipped"]'), needs.test.result)
      && github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    concurrency:
      group: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      # Deploying fails if a run has two artifacts of one name, and those of earlier attempts are kept.
      ARTIFACT: github-pages-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - run: ./build.sh
        env:
          DIARYGAMES_URL: ${{ vars.SITE_URL || steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          name: ${{ env.ARTIFACT }}
          path: dist
      - name: Find the newest commit of main
        id: newest
        run: |
          sha=$(gh api "repos/$GITHUB_REPOSITORY/commits/heads/main" --jq .sha)
          echo "sha=$sha" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      # A slow run, or an old run that is started again, must not replace a newer site.
      - id: deploy
        if: steps.newest.outputs.sha == github.sha
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ env.ARTIFACT }}
