# Set the variable TORCHKILN_REMOTE_CACHE, and the secret CACHE_NETRC in the environment
# `cache-writer`, which only main may use. docs/ci.md has the server's set-up.
name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:trixie
      options: --privileged # Bazel's sandbox needs namespaces.
    timeout-minutes: 120
    environment: ${{ github.event_name == 'push' && 'cache-writer' || '' }}
    env:
      CONFIG: ${{ github.event_name == 'push' && 'ci_write' || 'ci' }}
      TORCHKILN_CACHE: /tmp/torchkiln
      TORCHKILN_REMOTE_CACHE: ${{ vars.TORCHKILN_REMOTE_CACHE }}
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git python3 python3-pip
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: /tmp/torchkiln/downloads
          key: downloads-${{ hashFiles('third_party/lock.bzl') }}
          restore-keys: downloads-
      - name: Let this job write to the cache
        if: github.event_name == 'push'
        env:
          CACHE_NETRC: ${{ secrets.CACHE_NETRC }}
        run: umask 077 && printenv CACHE_NETRC > ~/.netrc
      - name: Test, and build the wheel
        run: >-
          tools/bazel test --config=lean --config="$CONFIG" --keep_going --build_tests_only
          --test_tag_filters=-slow //... &&
          tools/bazel build --config=lean --config="$CONFIG" //:wheel
      - run: git config --global --add safe.directory "$PWD" && tools/lint
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: bazel-bin/external/torchkiln_pytorch/*.whl
