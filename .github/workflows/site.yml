# Publishes the site on GitHub Pages, and attaches the one file to the release.
name: site
on:
  release:
    types: [published]
permissions:
  contents: write
  pages: write
  id-token: write
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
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
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
      - id: pages
        uses: actions/deploy-pages@v4
