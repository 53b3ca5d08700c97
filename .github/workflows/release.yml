name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: scripts/build-windows && scripts/test-windows
      - name: The tag names the version
        run: test "aaslint ${GITHUB_REF_NAME#v}" = "$(build/aaslint --version)"
      - run: |
          cpack --config build/CPackConfig.cmake -B build
          mkdir build/release
          cp build/*.deb build/*.tar.gz build-windows/*.zip build/release
          cd build/release && sha256sum -- * >../SHA256SUMS && mv ../SHA256SUMS .
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/release
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
