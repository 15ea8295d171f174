# Publishes the site on GitHub Pages. Its default environment takes only the default branch.
name: site
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: python run.py site
      - run: cp dist/make24.html dist/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: pages
        uses: actions/deploy-pages@v5
