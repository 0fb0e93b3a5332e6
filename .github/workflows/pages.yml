name: Test and publish

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

# A push cancels the run before it, which could otherwise finish later and publish an older site.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: python3 run.py test
      - run: python3 run.py build dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: test
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
