# Publishes a release with the one file. This runs on a tag, and so uses no Pages environment.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Check the tag against the version
        run: |
          version=$(python run.py --version)
          if [ "$version" != "make24 ${GITHUB_REF_NAME#v}" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but 'python run.py --version' prints '$version'." \
              "Delete the tag, correct it or src/make24/__init__.py, and tag again."
            exit 1
          fi
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: python run.py site
      # An immutable release takes no file once it is published. Given the file here, gh makes a
      # draft, uploads to it, and only then publishes.
      - name: Publish the release
        run: |
          changelog="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md"
          gh release create "$GITHUB_REF_NAME" dist/make24.html --verify-tag \
            --title "make24 ${GITHUB_REF_NAME#v}" \
            --notes "See [CHANGELOG.md]($changelog) for what has changed."
        env:
          GH_TOKEN: ${{ github.token }}
