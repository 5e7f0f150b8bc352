name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - {runner: ubuntu-22.04, platform: linux-amd64, program: karmadm}
          - {runner: ubuntu-22.04-arm, platform: linux-arm64, program: karmadm}
          - {runner: macos-latest, platform: darwin-arm64, program: karmadm}
          - {runner: windows-latest, platform: windows-amd64, program: karmadm.exe}
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      # Windows runners have no assembler for the TLS library.
      AWS_LC_SYS_PREBUILT_NASM: "1"
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.100 --profile minimal && rustup default 1.100
      - run: cargo build --release --locked
      - run: tar czf "karmadm-${{ matrix.platform }}.tar.gz" LICENSE completions -C target/release ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: karmadm-*.tar.gz

  image:
    strategy:
      matrix:
        include:
          - {runner: ubuntu-latest, architecture: amd64}
          - {runner: ubuntu-24.04-arm, architecture: arm64}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag "karmadm:$GITHUB_REF_NAME" .
      - name: Check that the tag is the one that the CronJob asks for
        run: test "$(docker run --rm "karmadm:$GITHUB_REF_NAME" --version)" = "karmadm ${GITHUB_REF_NAME#v}"
      - run: docker save "karmadm:$GITHUB_REF_NAME" | gzip >"karmadm-image-${{ matrix.architecture }}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.architecture }}
          path: karmadm-*.tar.gz

  publish:
    needs: [build, image]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {path: dist, merge-multiple: true}
      - name: Fill in the krew manifest
        working-directory: dist
        run: |
          sha256sum karmadm-*.tar.gz >SHA256SUMS
          sed "s|@VERSION@|$GITHUB_REF_NAME|; s|@HOME@|$GITHUB_SERVER_URL/$GITHUB_REPOSITORY|" ../.github/krew.yaml >karmadm.yaml
          while read -r sum file; do sed -i "s|@$file@|$sum|" karmadm.yaml; done <SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/* --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
