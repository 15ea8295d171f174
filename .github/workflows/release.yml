# Attaches the one file to a release. This runs on a tag, and so uses no Pages environment.
name: release
on:
  release:
    types: [published]
permissions:
  contents: write
jobs:
  attach:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python run.py site
      - run: gh release upload "$GITHUB_REF_NAME" dist/make24.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
