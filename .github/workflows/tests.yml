name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.13"
      - run: uv sync --locked
      # These runners have OpenGL 1.1 alone. Windows looks beside python.exe for a driver first.
      - if: runner.os == 'Windows'
        id: msys2
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: mingw-w64-ucrt-x86_64-mesa
      - if: runner.os == 'Windows'
        name: Install Mesa
        env:
          MSYS2: ${{ steps.msys2.outputs.msys2-location }}
        run: |
          python_folder="$(uv run python -c 'import sys; print(sys.base_prefix, end="")')"
          cp --no-clobber "$(cygpath "$MSYS2")"/ucrt64/bin/*.dll "$python_folder"
          echo GALLIUM_DRIVER=llvmpipe >> "$GITHUB_ENV"
      - run: uv run gpu-puzzles doctor
      - run: uv run pytest -n 2 --dist loadfile
