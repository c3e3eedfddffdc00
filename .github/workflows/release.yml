name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  packages: write

jobs:
  build:
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v7
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Build the image, and take the executable out of it
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME-$ARCH"
          docker build --build-arg PROFILE=dist --tag "$image" .
          docker push "$image"
          docker cp "$(docker create "$image"):/usr/local/bin/garden-party" .
          tar -czf "garden-party-$GITHUB_REF_NAME-linux-$ARCH.tar.gz" garden-party garden-party.service LICENSE
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.arch }}
          path: "*.tar.gz"

  desktop:
    strategy:
      matrix:
        include:
          - { name: windows-amd64, runner: windows-2025, executable: garden-party.exe }
          - { name: macos-arm64, runner: macos-15, executable: garden-party }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      NAME: ${{ matrix.name }}
      EXECUTABLE: ${{ matrix.executable }}
    steps:
      - uses: actions/checkout@v7
      - run: |
          rustup default 1.95
          cargo build --profile dist --locked
          cp "target/dist/$EXECUTABLE" .
          tar -czf "garden-party-$GITHUB_REF_NAME-$NAME.tar.gz" "$EXECUTABLE" LICENSE
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: "*.tar.gz"

  publish:
    needs: [build, desktop]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Publish one image for both processors, and the executables
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          name="ghcr.io/${GITHUB_REPOSITORY,,}"
          image="$name:$GITHUB_REF_NAME"
          docker buildx imagetools create --tag "$image" --tag "$name:latest" "$image-amd64" "$image-arm64"
          sha256sum -- *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./*.tar.gz SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
